#pragma once

#include "ui/shell/exports/export_menu.h"
#include "ui/shell/page/mode.h"
#include "ui/shell/page/page_view.h"
#include "ui/widgets/common/preferences.h"
#include <QPointer>

namespace bayesboard {

/// One tab of the window. It lasts as long as the window and holds its topic, while its views come and go.
class Page : public QObject {
    Q_OBJECT

public:
    /// How much of a lesson is for this page.
    enum class Share { None, Some, All };

    /// The one that its view shows in this mode.
    virtual Topic &topic(Mode mode) = 0;
    virtual PageView *makeView(Mode mode) = 0;
    virtual ExportSpec exports() = 0;
    /// A lesson that is all for one page opens there. The next one, if it has nothing for that page, goes
    /// back.
    virtual Share shareOf(const LessonContent &) const { return Share::Some; }

    /// The code of the page whose kind of working it shows for now, if that is not its own.
    virtual QString shownAs() const { return {}; }
    /// Puts its topic to use, or without a mode lets it rest.
    virtual void setShown(std::optional<Mode> mode);

signals:
    /// It now has another view to show.
    void viewChanged();

protected:
    explicit Page(Preferences &preferences) : m_preferences(preferences) {}

    Preferences &preferences() const { return m_preferences; }

private:
    Preferences &m_preferences;
    QPointer<Topic> m_inUse;
};

/// An entry in the window's list of pages.
struct PageType {
    /// For --page.
    QString code;
    std::function<QString()> title;
    std::function<std::unique_ptr<Page>(Lesson &, Preferences &)> make;
    /// The window opens on it.
    bool isFirst = false;
};

} // namespace bayesboard
