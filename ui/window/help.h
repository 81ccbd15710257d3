#pragma once

class QWidget;

namespace bayesboard {

/// The keys that no menu shows.
void showKeys(QWidget *parent);
void showAbout(QWidget *parent);

} // namespace bayesboard
