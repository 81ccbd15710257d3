#pragma once

#include "model/lesson/lesson.h"

#include <QAction>

namespace bayesboard {

class TrainingView;

/// Commands on the selected rows, columns or values, for the menu bar and the context menus alike.
class TableCommands : public QObject {
    Q_OBJECT

public:
    const QList<QAction *> &actions() const { return m_actions; }

protected:
    explicit TableCommands(TrainingView &view);

    QAction *add(const QString &text, const QKeySequence &keys, const std::function<void()> &run);
    void addSeparator();
    /// Enables and ticks the actions for the present selection.
    virtual void refresh() = 0;

    TrainingView &view() const { return m_view; }
    Lesson &lesson() const;
    int currentRow() const;
    int currentColumn() const;

private:
    TrainingView &m_view;
    QList<QAction *> m_actions;
};

class RowCommands : public TableCommands {
    Q_OBJECT

public:
    explicit RowCommands(TrainingView &view);

private:
    void refresh() override;
    void move(int direction);

    QList<QAction *> m_needRows;
    QAction *m_switchedOn;
};

class ColumnCommands : public TableCommands {
    Q_OBJECT

public:
    explicit ColumnCommands(TrainingView &view);

    /// After the others, and before a class or counts at the right.
    void addAttribute();

private:
    void refresh() override;
    void insert(int before);
    void move(int direction);

    QAction *m_makeClass;
    QAction *m_switchedOn;
    /// In the order of ColumnKind.
    QList<QAction *> m_kinds;
    QAction *m_cut;
    QAction *m_uncut;
};

class ValueCommands : public TableCommands {
    Q_OBJECT

public:
    explicit ValueCommands(TrainingView &view);

    /// Those that need a column but no cell.
    QList<QAction *> columnActions() const { return {m_declare, m_undeclare}; }

private:
    void refresh() override;
    Code currentValue() const;
    void choose();
    void rename();
    void declare();
    void undeclare();

    QAction *m_choose;
    QAction *m_rename;
    QAction *m_declare;
    QAction *m_undeclare;
};

} // namespace bayesboard
