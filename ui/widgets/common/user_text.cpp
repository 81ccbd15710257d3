#include "ui/widgets/common/user_text.h"

#include "model/base/names.h"
#include "model/explain/board/formula.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/fonts.h"

namespace bayesboard {

QString tooltipText(const QString &text) {
    constexpr int longest = 1000;
    constexpr int longestUnwrapped = 80;
    const QString wrapping = text.size() > longestUnwrapped ? "pre-wrap" : "pre";
    const QString shown = text.size() > longest ? shortened(text, longest) : text;
    return text.isEmpty() ? QString()
                          : QString("<p style='white-space:%1'>%2</p>").arg(wrapping, shown.toHtmlEscaped());
}

QString menuText(const QString &text) {
    return shortened(text).replace('&', "&&");
}

QString richText(const Sentence &sentence) {
    QString html;
    for (const auto &[text, classStyle] : sentence) {
        html += classStyle
                    ? QString("<span style='color:%1'><span style='font-family:\"%2\"; font-size:small'>"
                              "%3</span>&nbsp;<b>%4</b></span>")
                          .arg(colours().ofClass(*classStyle).name(), fonts::shapes(1).families().first(),
                               classShape(*classStyle), text.toHtmlEscaped())
                    : text.toHtmlEscaped();
    }
    // So that no line ends inside P(A | B), 1.2 × 10⁻⁶ or n − 1.
    return html.replace(" | ", "&nbsp;|&#8288;&nbsp;")
        .replace(" × 10", "&nbsp;×&nbsp;10")
        .replace(" − 1", "&nbsp;−&nbsp;1");
}

} // namespace bayesboard
