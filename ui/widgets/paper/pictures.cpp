#include "ui/widgets/paper/pictures.h"

#include "ui/widgets/paper/block_strips.h"
#include "ui/widgets/theme/colours.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

#include <cmath>

namespace bayesboard::handout {
namespace {

class Picture {
public:
    explicit Picture(const Blocks &blocks) : m_strips(stripsOf(blocks, 36 * em)) {}

    QSizeF size() const {
        qreal width = 0;
        for (const Strip &strip : m_strips) {
            width = std::max(width, strip.rightEdge());
        }
        return {width + 2 * margin, heightOf(m_strips) + 2 * margin};
    }

    void draw(QPaintDevice &device, qreal scale) const {
        QPainter painter(&device);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(scale, scale);
        painter.fillRect(QRectF({}, size()), colours().paper);
        painter.translate(margin, margin);
        drawStrips(painter, m_strips);
    }

private:
    static constexpr qreal margin = 0.8 * em;

    /// First, so that it is held while the strips are set.
    ScopedLook m_onPaper;
    Strips m_strips;
};

} // namespace

QImage pictureOf(const Blocks &blocks) {
    constexpr qreal mostPixels = 16e6;
    const Picture picture(blocks);
    const QSizeF size = picture.size();
    const qreal scale = std::min(3.0, std::sqrt(mostPixels / (size.width() * size.height())));
    QImage image((size * scale).toSize(), QImage::Format_RGB32);
    image.fill(colours().paper);
    picture.draw(image, scale);
    // So that a slide program pastes it with 18-point text.
    const int dotsPerMetre = qRound(scale * em / 18 * 72 / 0.0254);
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    return image;
}

QByteArray pngOf(const Blocks &blocks) {
    QBuffer file;
    pictureOf(blocks).save(&file, "PNG");
    return file.data();
}

QByteArray svgOf(const Blocks &blocks) {
    const Picture picture(blocks);
    QBuffer file;
    QSvgGenerator generator;
    generator.setOutputDevice(&file);
    generator.setSize(picture.size().toSize());
    generator.setViewBox(QRectF({}, picture.size()));
    // Or the picture would be titled “Qt SVG Document”.
    generator.setTitle({});
    generator.setDescription({});
    picture.draw(generator, 1);
    return file.data();
}

} // namespace bayesboard::handout
