#pragma once

#include <QString>

class QMenuBar;
class QWidget;

namespace bayesboard {

void addHelpMenu(QMenuBar &menus, QWidget &window);

} // namespace bayesboard
