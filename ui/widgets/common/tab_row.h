#pragma once

#include <QWidget>

class QButtonGroup;

namespace bayesboard {

/// A few words side by side, of which the chosen one is underlined.
class TabRow : public QWidget {
    Q_OBJECT

public:
    explicit TabRow(const QStringList &titles);

    void setCurrent(int index);
    void setTitle(int index, const QString &title);
    void setOffered(int index, bool offered);

signals:
    void chosen(int index);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QButtonGroup *m_tabs;
    int m_current = 0;
};

} // namespace bayesboard
