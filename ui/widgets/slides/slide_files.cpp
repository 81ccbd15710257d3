#include "ui/widgets/slides/slide_files.h"

#include "model/io/handouts/beamer_writer.h"
#include "ui/widgets/slides/clicker.h"
#include "ui/widgets/theme/colours.h"
#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>
#include <QPdfWriter>

namespace bayesboard {

QByteArray slidesOf(const Lecture &lecture, const QString &title, bool asPdf) {
    const ScopedLook onPaper;
    constexpr QSizeF points(960, 540);
    const QList<SlidePage> pages = allClicks(lecture, points);
    if (!asPdf) {
        QList<Slide> slides;
        std::ranges::transform(pages, std::back_inserter(slides), &SlidePage::shown);
        return handout::beamerOf(slides, title, {.classColours = colours().classes}).toUtf8();
    }
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter writer(&file);
    writer.setTitle(title);
    writer.setCreator(QCoreApplication::applicationName());
    writer.setPageLayout(
        {QPageSize(points, QPageSize::Point, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    QPainter painter(&writer);
    for (const SlidePage &page : pages) {
        if (&page != &pages.first()) {
            writer.newPage();
        }
        page.draw(painter, QRectF(0, 0, writer.width(), writer.height()));
    }
    painter.end();
    return file.data();
}

} // namespace bayesboard
