#include "ui/shell/present/live_menu.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "ui/widgets/common/form_dialog.h"
#include "ui/widgets/common/user_text.h"
#include "ui/widgets/slides/slide_page.h"
#include "ui/widgets/theme/fonts.h"
#include <QLineEdit>

namespace bayesboard {

namespace {

QFont roomFont(const QWidget &slide) {
    QFont font = fonts::text();
    font.setPixelSize(std::max(font.pixelSize(), qCeil(slide.height() / screenEms)));
    return font;
}

void askForText(const LiveEdit &edit, Lesson &lesson, QWidget &slide) {
    auto *dialog = new FormDialog(Tr::tr("Change"), edit.name, &slide);
    QLineEdit *field = dialog->addText(Tr::tr("Value"), edit.text);
    for (QWidget *widget : dialog->findChildren<QWidget *>()) {
        widget->setFont(roomFont(slide));
    }
    dialog->ask([=, &lesson] { lesson.apply(edit.set(field->text())); });
}

} // namespace

QMenu &newRoomMenu(QWidget &slide) {
    auto *menu = new QMenu(&slide);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setFont(roomFont(slide));
    return *menu;
}

void offerLiveEdit(const LiveEdit &edit, Lesson &lesson, QWidget &slide, QPoint globalPosition) {
    QMenu &menu = newRoomMenu(slide);
    menu.addAction(menuText(edit.name))->setEnabled(false);
    for (const QString &value : edit.values) {
        QAction *action =
            menu.addAction(value.isEmpty() ? Tr::tr("unknown") : menuText(shortened(value)), &lesson,
                           [&lesson, set = edit.set, value] { lesson.attempt(set(value)); });
        action->setCheckable(true);
        action->setChecked(value == edit.text);
    }
    if (edit.takesTyping) {
        menu.addAction(Tr::tr("Type a Value…"), &lesson,
                       [=, &lesson, &slide] { askForText(edit, lesson, slide); });
    }
    menu.popup(globalPosition);
}

} // namespace bayesboard
