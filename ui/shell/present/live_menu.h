#pragma once

#include "model/explain/handout/live_edit.h"
#include "model/lesson/lesson.h"
#include <QMenu>

namespace bayesboard {

/// A menu over a slide, in type that the room can read. It deletes itself when it closes.
QMenu &newRoomMenu(QWidget &slide);
/// Offers the values of a cell. Nothing is typed into a slide itself, so that no key of a clicker can be.
void offerLiveEdit(const LiveEdit &edit, Lesson &lesson, QWidget &slide, QPoint globalPosition);

} // namespace bayesboard
