#include "ui/widgets/theme/fonts.h"

#include "ui/widgets/theme/look.h"

#include <QFontDatabase>
#include <QStringList>

namespace bayesboard::fonts {
namespace {

QFont fontOf(const QStringList &families, int pixels) {
    // Named, or the system may fall back on a brush face for Chinese.
    QFont font(families + QStringList{"WenQuanYi Micro Hei"});
    font.setPixelSize(px(pixels));
    return font;
}

} // namespace

QFont text(int pixels, QFont::Weight weight) {
    static const QStringList families{
        "Noto Sans", QFontDatabase::systemFont(QFontDatabase::GeneralFont).family(), "DejaVu Sans"};
    QFont font = fontOf(families, pixels);
    font.setWeight(weight);
    return font;
}

QFont caption() {
    return text(12);
}

QFont heading() {
    return text(14, QFont::Bold);
}

QFont cell(bool emphasised) {
    return text(15, emphasised ? QFont::Bold : QFont::Normal);
}

QFont shapes(int pixels) {
    return fontOf({"DejaVu Sans", "Segoe UI Symbol", "Apple Symbols"}, pixels);
}

QFont maths(int pixels, bool italic) {
    QFont font = fontOf({"Noto Serif", "DejaVu Serif", "Cambria", "Times New Roman", "DejaVu Sans"}, pixels);
    font.setStyleHint(QFont::Serif);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setItalic(italic);
    return font;
}

} // namespace bayesboard::fonts
