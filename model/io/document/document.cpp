#include "model/io/document/document.h"

#include "model/base/tr.h"
#include "model/io/common/file_stamp.h"
#include "model/io/save.h"
#include "model/lesson/case_edits.h"
#include "model/lesson/structure_edits.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace bayesboard {

Document::Document(Lesson &lesson, QObject *parent)
    : QObject(parent), m_lesson(lesson), m_original(Lecture{lesson.content()}) {
    connect(&m_lecture, &OpenLecture::changed, this, &Document::changed);
    connect(&lesson, &Lesson::counting, this, &Document::changed);
    connect(&lesson, &Lesson::changed, this, &Document::changed);
    connect(&lesson.undoStack(), &QUndoStack::cleanChanged, this, &Document::changed);
}

Document::~Document() {
    blockSignals(true);
    m_writing.wait();
}

QString Document::name() const {
    const bool isLecture = m_lecture.hasScenes();
    if (const QString &title = isLecture ? m_lecture.title() : m_lesson.latest().title; !title.isEmpty()) {
        return title;
    }
    if (isLecture && (m_file.path.isEmpty() || needsNewFile())) {
        return Tr::tr("Lecture");
    }
    return m_file.path.isEmpty() ? Tr::tr("Untitled") : QFileInfo(m_file.path).fileName();
}

bool Document::needsNewFile() const {
    if (!m_original || (m_original->hasScenes() && m_lecture.hasScenes())) {
        return false;
    }
    return m_original->hasScenes() || m_lecture.hasScenes() ||
           (m_original->draft.table.rowCount() > 0 && m_lesson.latest().table.isGiven());
}

bool Document::hasLooseDraft() const {
    const Lecture now = m_lecture.latest();
    return now.draft != m_freshDraft && std::ranges::count(now.scenes, now.draft, &Scene::lesson) == 0;
}

bool Document::isChangedOnDisk() const {
    if (const QString stamp = fileStamp(m_file.savePath); stamp.isEmpty() || stamp == m_file.stamp) {
        return false;
    }
    // A backup or a synchronised folder changes the stamp and nothing else.
    try {
        return !m_isBasedOnOriginal || openSource(m_file.savePath).lecture() != m_original;
    } catch (const InputError &) {
        return true;
    }
}

QString Document::pathForCopy() const {
    const QFileInfo file(m_file.savePath);
    for (int number = 2;; ++number) {
        const QString path =
            file.dir().filePath(file.completeBaseName() + ' ' + QString::number(number) + ".bayes");
        if (!QFileInfo::exists(path)) {
            return path;
        }
    }
}

QString Document::suggestedPath(const QString &suffix) const {
    const QFileInfo file(m_file.path);
    if (!m_file.path.isEmpty() && !(m_lecture.hasScenes() && needsNewFile())) {
        return file.dir().filePath(file.completeBaseName() + '.' + suffix);
    }
    static const QRegularExpression notInFileNames(R"([\\/:*?"<>|\x00-\x1f])");
    return (m_file.path.isEmpty() ? QDir(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
                                  : file.dir())
        .filePath(name().remove(notInFileNames).left(60).trimmed() + '.' + suffix);
}

void Document::startEmpty(Start from) {
    keepsLecture() ? takeDraft(emptyLesson(from)) : start({emptyLesson(from)}, {});
}

void Document::closeLecture() {
    start({m_lesson.latest()}, {});
}

void Document::takeDraft(const LessonContent &content) {
    m_freshDraft = content;
    m_lecture.replaceDraft(content);
}

void Document::open(const Origin &origin, const OpenedSource &source) {
    if (keepsLecture() && source.scenes.isEmpty()) {
        takeDraft(source.content);
        return;
    }
    const QString file = origin.isFile() ? QFileInfo(origin.source).absoluteFilePath() : QString();
    const bool savable = source.kind == SourceKind::Lesson && !origin.options.scene &&
                         file.endsWith(u".bayes", Qt::CaseInsensitive);
    start(source.lecture(), {file, savable ? file : QString(), source.stamp});
    m_source = origin.source;
}

void Document::paste(const LessonContent &pasted) {
    if (pasted.network.own) {
        m_lesson.attempt(edits::useOwnNetwork(pasted.network.own));
        return;
    }
    // An example's title and note are about the table that goes.
    const LessonContent &content = m_lesson.latest();
    const bool describesExample =
        m_source.startsWith(u"example:") && m_file.path.isEmpty() && !content.network.own && m_original &&
        content.title == m_original->draft.title && content.note == m_original->draft.note;
    m_lesson.attempt(edits::replaceTable(pasted.table, pasted.newCase, !describesExample));
}

void Document::restore(const Lecture &content, const DocumentFile &file) {
    start(content, file);
    m_isBasedOnOriginal = fileStamp(file.savePath) == file.stamp;
    try {
        m_original = openSource(file.savePath).lecture();
    } catch (const InputError &) {
        m_original.reset(); // never saved, or gone since: there is nothing to revert to
    }
    m_lesson.undoStack().resetClean();
}

void Document::saveTo(const QString &path) {
    const Lecture content = m_lecture.latest();
    write(content, path, [this, path, content](const Written &result) {
        m_file = {path, path, result.stamp};
        m_isBasedOnOriginal = true;
        m_original = content;
        if (m_lecture.latest() == content) {
            m_lesson.undoStack().setClean();
        } else {
            m_lesson.undoStack().resetClean();
        }
        emit changed();
        emit saved(path);
    });
}

void Document::exportTo(const QString &path) {
    write({m_lesson.latest()}, path,
          [this, path](const Written &result) { emit exported(path, result.notices); });
}

bool Document::finishWriting() {
    const bool wasWriting = m_writing.isRunning();
    m_writing.wait();
    return !wasWriting || m_writing.result();
}

void Document::revert() {
    finishWriting();
    if (m_original) {
        const int lastScene = static_cast<int>(m_original->scenes.size()) - 1;
        if (m_original->hasScenes() || m_lecture.hasScenes()) {
            m_lecture.apply(Tr::tr("Revert"), *m_original, std::min(m_lecture.selected(), lastScene));
        } else {
            m_lesson.apply(edits::replaceContent(Tr::tr("Revert"), m_original->draft));
        }
        m_lesson.undoStack().setClean();
    }
}

void Document::write(const Lecture &content, const QString &path,
                     const std::function<void(const Written &)> &done) {
    constexpr qint64 mostCellsAtOnce = 20'000;
    finishWriting();
    const auto cellsOf = [](const Table &table) { return qint64{table.rowCount()} * table.columnCount(); };
    qint64 cells = cellsOf(content.draft.table);
    for (const Scene &scene : content.scenes) {
        cells += scene.lesson ? cellsOf(scene.lesson->table) : 0;
    }
    m_writing.start(
        cells <= mostCellsAtOnce ? TaskLength::Short : TaskLength::Long,
        [content, path](const Progress &) { return Written{saveLecture(content, path), fileStamp(path)}; },
        [this, done] {
            m_writing.result() ? done(*m_writing.result()) : emit writeFailed(m_writing.problem());
        });
}

void Document::start(const Lecture &content, const DocumentFile &file) {
    finishWriting();
    m_source.clear();
    m_file = file;
    m_isBasedOnOriginal = true;
    m_original = content;
    m_freshDraft = content.draft;
    m_lecture.replace(content);
}

} // namespace bayesboard
