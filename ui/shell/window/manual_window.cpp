#include "ui/shell/window/manual_window.h"

#include "model/base/tr.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/look.h"
#include <QDir>
#include <QHBoxLayout>
#include <QListWidget>
#include <QRegularExpression>
#include <QScreen>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace bayesboard {

namespace {

/// Qt sets Markdown tight, with double rules round each cell.
void loosen(QTextDocument &page) {
    QTextCursor all(&page);
    all.beginEditBlock();
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        format.setTopMargin(format.headingLevel() > 0 ? px(16) : format.topMargin());
        format.setNonBreakableLines(false);
        cursor.setBlockFormat(format);
    }
    for (QTextFrame *frame : page.rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(colours().controlEdge);
            format.setCellPadding(px(4));
            format.setTopMargin(px(6));
            format.setBottomMargin(px(6));
            table->setFormat(format);
        }
    }
    all.endEditBlock();
}

/// Qt shows a picture at its own size, however narrow the page.
void fitPictures(QTextDocument &page, int width) {
    for (QTextCursor found = page.find(QString(QChar::ObjectReplacementCharacter)); !found.isNull();
         found = page.find(QString(QChar::ObjectReplacementCharacter), found)) {
        QTextImageFormat format = found.charFormat().toImageFormat();
        if (const QImage picture(":/docs/" + format.name()); picture.width() > width) {
            page.addResource(QTextDocument::ImageResource, format.name(),
                             picture.scaledToWidth(width, Qt::SmoothTransformation));
            format.setWidth(width);
            found.setCharFormat(format);
        }
    }
}

/// Markdown's headings have no anchors of their own.
void scrollToHeading(QTextBrowser &page, const QString &anchor) {
    static const QRegularExpression dropped(R"([^\w -])");
    for (QTextBlock block = page.document()->begin(); block.isValid() && !anchor.isEmpty();
         block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(dropped).replace(' ', '-') == anchor) {
            page.moveCursor(QTextCursor::End);
            page.setTextCursor(QTextCursor(block));
        }
    }
}

} // namespace

ManualWindow::ManualWindow(QWidget *parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Manual"));
    resize(QSize(px(1000), px(680)).boundedTo(screen()->availableSize() * 0.92));
    auto *contents = new QListWidget;
    auto *page = new QTextBrowser;
    contents->setAccessibleName(Tr::tr("Contents"));
    contents->setFixedWidth(px(200));
    contents->setWordWrap(true);
    contents->setSpacing(px(2));
    contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    page->setAccessibleName(windowTitle());
    page->setOpenExternalLinks(true);
    page->document()->setDocumentMargin(px(14));
    auto *row = new QHBoxLayout(this);
    row->addWidget(contents);
    row->addWidget(page, 1);

    // For teachers first, in the order of a course.
    QStringList files{"first-lecture.md", "guide.md",       "lectures.md",     "examples.md",
                      "questions.md",     "probability.md", "what-if.md",      "evaluation.md",
                      "networks.md",      "handouts.md",    "worksheets.md",   "mathematics.md",
                      "files.md",         "install.md",     "command-line.md", "json.md",
                      "lesson-format.md"};
    files << QDir(":/docs").entryList({"*.md"});
    files.removeDuplicates();
    for (const QString &name : std::as_const(files)) {
        QFile file(":/docs/" + name);
        contents->addItem(
            file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readLine()).sliced(2).trimmed() : name);
    }
    connect(contents, &QListWidget::currentRowChanged, page,
            [=](int place) { page->setSource(QUrl("qrc:/docs/" + files.value(place))); });
    connect(page, &QTextBrowser::sourceChanged, contents, [=, this](const QUrl &source) {
        const QSignalBlocker quiet(contents);
        contents->setCurrentRow(static_cast<int>(files.indexOf(page->source().fileName())));
        loosen(*page->document());
        fitPictures(*page->document(), width() - px(280));
        scrollToHeading(*page, source.fragment());
    });
    contents->setCurrentRow(0);
}

} // namespace bayesboard
