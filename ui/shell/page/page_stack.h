#pragma once

#include "ui/shell/page/page.h"
#include <QWidget>
#include <map>

namespace bayesboard {

/// The window's pages, of which one shows. A page keeps its view while another shows, and so its scroll
/// places and its selection.
class PageStack : public QWidget {
    Q_OBJECT

public:
    PageStack(QList<PageType> types, Lesson &lesson, Preferences &preferences);
    ~PageStack() override;

    const QList<PageType> &types() const { return m_types; }
    const QString &firstCode() const;
    /// The code is one of the types'.
    Page &page(const QString &code) const { return *m_pages.at(code).page; }

    /// Makes the view if the page has none. All the views that are kept must be of one mode.
    PageView &showPage(const QString &code, Mode mode);
    void dropView(const QString &code);

signals:

    void tablePasted(const QString &text);
    /// The page that shows has another view to show.
    void viewChanged();

private:
    struct Entry {
        std::unique_ptr<Page> page;
        PageView *view = nullptr;
        QWidget *scroller = nullptr;
    };

    /// A widget that lost the focus as it was deleted would signal to its half-deleted card.
    void releaseFocus();

    QList<PageType> m_types;
    std::map<QString, Entry> m_pages;
};

} // namespace bayesboard
