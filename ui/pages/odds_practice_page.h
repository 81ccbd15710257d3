#pragma once

#include "model/lesson/walkthrough.h"
#include "model/practice/quiz.h"
#include "ui/common/preferences.h"

#include <QWidget>

namespace bayesboard {

/// The What If page for a student: from the likelihood tables to the odds.
class OddsPracticePage : public QWidget {
    Q_OBJECT

public:
    OddsPracticePage(Walkthrough &walkthrough, Preferences &preferences);

private:
    Quiz m_quiz;
};

} // namespace bayesboard
