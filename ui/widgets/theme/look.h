#pragma once

#include <QtGlobal>

namespace bayesboard {

enum class Theme { Light, Dark, HighContrast };

/// What every widget draws by. Widgets take it when they are made, so the window is rebuilt when it changes.
struct Look {
    Theme theme = Theme::Light;
    qreal zoom = 1;
    bool animated = true;
    /// While a slide is being set: no small print.
    bool presentation = false;
};

const Look &look();
/// Returns the look that was in use.
Look useLook(const Look &wanted);

/// A length in the window, at the present zoom.
inline int px(qreal length) {
    return qRound(length * look().zoom);
}

} // namespace bayesboard
