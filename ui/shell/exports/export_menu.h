#pragma once

#include "ui/shell/exports/exporter.h"
#include <QMenu>

namespace bayesboard {

/// What a page exports.
struct ExportSpec {
    /// Some pictures, or a file in one more format.
    struct Item {
        /// Starts its actions' object names.
        QString code;
        /// As a menu calls it: "Score Chart".
        QString subject;
        /// Of its file's name.
        QString ending;
        /// Drawn as PNG and as SVG.
        std::function<handout::Blocks()> picture;
        /// In place of a picture: "json" for the solution's report, or a format that the lesson is written
        /// in.
        QString suffix;
        /// Absent for an item that is always offered.
        std::function<bool()> isOffered;
    };

    /// A table for the clipboard.
    struct CopiedTable {
        QString code;
        QString text;
        std::function<handout::Tabular()> make;
    };

    Topic &topic;
    // Of the handout, as for an item.
    QString subject;
    QString ending;
    QList<Item> items;
    /// If the handout is not just that of the topic's solution.
    std::function<Solution()> solution;
    QList<CopiedTable> tables;
};

/// The Export menu of the page that shows, with its commands for the other menus. They work while the topic
/// has steps.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    ExportMenu(Exporter &exporter, const ExportSpec &spec, QWidget *parent);

    QAction *printAction() const { return m_print; }
    const QList<QAction *> &copyActions() const { return m_copies; }

private:
    void addHandouts(const ExportSpec &spec);
    void addItem(const ExportSpec::Item &item);
    void addCopies();
    void addCopy(const ExportSpec::CopiedTable &table);
    QAction *command(const QString &name, const QString &text, const std::function<void()> &work);
    /// Calls it now, and after each change of the lesson.
    void keepUp(const std::function<void()> &update);

    Exporter &m_exporter;
    Topic &m_topic;
    QAction *m_print = nullptr;
    QList<QAction *> m_copies;
    QMenu *m_pictures = nullptr;
};

} // namespace bayesboard
