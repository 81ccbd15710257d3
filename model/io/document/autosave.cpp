#include "model/io/document/autosave.h"

#include "model/base/tr.h"

namespace bayesboard {

Autosave::Autosave(Document &document, QObject *parent) : QObject(parent), m_document(document) {

    m_delay.setSingleShot(true);
    m_delay.setInterval(500);
    connect(&document, &Document::changed, this, &Autosave::follow);
    connect(&m_delay, &QTimer::timeout, this, &Autosave::write);
}

Autosave::~Autosave() {
    blockSignals(true);
    m_disk.wait();
}

void Autosave::adopt(std::unique_ptr<RecoveryCopy> copy) {
    discard();
    m_disk.wait();
    m_copy = std::move(copy);
}

void Autosave::discard() {
    m_delay.stop();
    if (m_copy) {
        m_disk.start(
            TaskLength::Long,
            [copy = m_copy](const Progress &) {
                copy->erase();
                return false;
            },
            [] {});
    }
}

void Autosave::follow() {
    // Not restarted by each edit, or steady typing would put the copy off for ever.
    if (!m_delay.isActive()) {
        m_delay.start();
    }
}

void Autosave::write() {
    if (m_disk.isRunning()) {
        m_delay.start();
        return;
    }
    if (!m_document.isModified()) {
        discard();
        return;
    }
    if (!m_copy) {
        m_copy = RecoveryCopy::create();
    }
    m_disk.start(
        TaskLength::Long,
        [copy = m_copy, content = m_document.lecture().latest(), name = m_document.name(),
         file = m_document.file()](const Progress &) {
            copy->write(content, name, file);
            return true;
        },
        [this] { finishWriting(); });
}

void Autosave::finishWriting() {
    const QString reason = m_disk.problem();
    const bool wasFailing = std::exchange(m_failing, !reason.isEmpty());
    if (!m_failing) {
        emit written();
    } else if (!wasFailing) {
        //: %1 is a sentence that says why
        emit failed(Tr::tr("Unsaved changes would not survive a crash, so save them soon. %1").arg(reason));
    }
}

} // namespace bayesboard
