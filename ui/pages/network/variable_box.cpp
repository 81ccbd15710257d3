#include "ui/pages/network/variable_box.h"

#include "model/base/names.h"
#include "ui/widgets/theme/look.h"

namespace bayesboard {

VariableBox::VariableBox(const QString &name) {
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    setToolTip(name);
    setMinimumWidth(px(80));
    setMaximumWidth(px(170));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon); // or it measures every name
    connect(this, &QComboBox::activated, this, [this](int index) { emit chosen(m_names.value(index)); });
}

void VariableBox::showVariables(const QStringList &names, std::optional<int> current) {
    if (std::exchange(m_names, names) != names) {
        QStringList shown = names;
        std::ranges::transform(shown, shown.begin(), [](const QString &name) { return shortened(name); });
        clear();
        addItems(shown);
    }
    setCurrentIndex(current.value_or(-1));
    setEnabled(current.has_value());
}

} // namespace bayesboard
