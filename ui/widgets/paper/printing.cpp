#include "ui/widgets/paper/printing.h"

#include "model/base/input_error.h"
#include "model/base/tr.h"
#include "ui/widgets/paper/block_strips.h"
#include "ui/widgets/paper/boxes.h"
#include "ui/widgets/paper/pages.h"
#include "ui/widgets/theme/colours.h"

#include <QBuffer>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>
#include <QPrinter>
#include <QSettings>

namespace bayesboard::handout {
namespace {

/// The part of a page that holds the text, in the typesetter's units.
struct TextArea {
    explicit TextArea(const QPageLayout &layout) {
        const QSizeF paper = layout.fullRect(QPageLayout::Point).size();
        // Paper narrower than Letter and A4 gets the same lines in smaller type.
        pointsPerUnit = std::min(1.0, paper.width() / 595) * 10 / em;
        rect = QRectF({}, paper / pointsPerUnit).adjusted(5.6 * em, 4.6 * em, -5.6 * em, -5.4 * em);
    }

    qreal pointsPerUnit = 0;
    QRectF rect;
};

QList<Page> pagesFor(const Handout &document, const TextArea &area) {
    return paginate(stripsOf(document.blocks, area.rect.width()), area.rect.height());
}

Strip footerStrip(const Page &page, qreal width) {
    constexpr qreal scale = 0.78;
    Strip strip;
    strip.write(shrunkTo(scaled(typesetText(page.footer, Face::Sans), scale), 0.8 * width), 0, 0,
                colours().quiet);
    if (page.ofPages > 1) {
        const QString text =
            Tr::tr("Page %1 of %2").arg(QString::number(page.number), QString::number(page.ofPages));
        const Box number = scaled(typesetText(text, Face::Sans), scale);
        strip.write(number, width - number.width, 0, colours().quiet);
    }
    return strip;
}

/// The device's origin is at the corner of its paper.
bool drawPages(const QList<Page> &pages, const TextArea &area, QPagedPaintDevice &device) {
    QPainter painter;
    if (!painter.begin(&device)) {
        return false;
    }
    const qreal scale = area.pointsPerUnit / 72;
    for (const Page &page : pages) {
        if (&page != &pages.first() && !device.newPage()) {
            return false;
        }
        painter.setTransform(QTransform::fromScale(scale * device.logicalDpiX(), scale * device.logicalDpiY())
                                 .translate(area.rect.left(), area.rect.top()));
        drawStrips(painter, page.strips);
        drawStrip(painter, footerStrip(page, area.rect.width()), area.rect.height() + 1.4 * em);
    }
    return painter.end();
}

} // namespace

QPageSize pageSizeOf(Paper paper) {
    return {paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter};
}

Paper usualPaper() {
    const QList usingLetter{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico, QLocale::Philippines};
    const bool isLetterHere = usingLetter.contains(QLocale::system().territory());
    return QSettings().value("letterPaper", isLetterHere).toBool() ? Paper::Letter : Paper::A4;
}

void rememberPaper(Paper paper) {
    QSettings().setValue("letterPaper", paper == Paper::Letter);
}

QByteArray pdfOf(const Handout &document, Paper paper) {
    const ScopedLook onPaper;
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter writer(&file);
    writer.setTitle(document.title);
    writer.setCreator(QCoreApplication::applicationName());
    writer.setPageLayout({pageSizeOf(paper), QPageLayout::Portrait, {}});
    const TextArea area(writer.pageLayout());
    drawPages(pagesFor(document, area), area, writer);
    return file.data();
}

void print(const Handout &document, QPrinter &printer) {
    const ScopedLook onPaper;
    printer.setFullPage(true);
    const TextArea area(printer.pageLayout());
    const QList<Page> all = pagesFor(document, area);
    const QPageRanges ranges = printer.pageRanges();
    QList<Page> chosen;
    for (int place = 0; place < all.size(); ++place) {
        if (ranges.isEmpty() || ranges.contains(place + 1)) {
            chosen << all[place];
        }
    }
    if (chosen.isEmpty()) {
        throw InputError(Tr::tr("Nothing was printed, because the last page is page %1.").arg(all.size()));
    }
    if (printer.pageOrder() == QPrinter::LastPageFirst) {
        std::ranges::reverse(chosen);
    }
    if (!drawPages(chosen, area, printer)) {
        throw InputError(
            Tr::tr("The pages could not be printed. Check the printer, or export a PDF instead."));
    }
}

} // namespace bayesboard::handout
