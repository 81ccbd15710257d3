#pragma once

#include <QWidget>

class QMenu;
class QLabel;
class QPushButton;
class QHBoxLayout;

namespace bayesboard {

/// The strip under the menus: a few everyday buttons, and the lesson's name, which a click edits.
class TitleBar : public QWidget {
    Q_OBJECT

public:
    enum class Side { Left, Right };

    explicit TitleBar(QWidget *parent = nullptr);

    void addButton(QAction *action, Side side = Side::Left);
    void addMenuButton(QMenu &menu, Side side);
    void addTab(QAction *action, bool current);
    /// For an action whose text changes, as Undo's does.
    void addSymbolButton(QAction *action, const QString &symbol);
    void setName(const QString &name, const QString &file, bool modified);
    QSize minimumSizeHint() const override;

signals:
    void nameClicked();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void fit();
    QHBoxLayout *m_buttons;
    QHBoxLayout *m_tabs;
    QHBoxLayout *m_rightButtons;
    QWidget *m_currentTab = nullptr;
    QPushButton *m_name;
    /// The file's name, and whether it is edited.
    QLabel *m_state;
};

} // namespace bayesboard
