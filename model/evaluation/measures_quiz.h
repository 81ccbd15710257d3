#pragma once

#include "model/evaluation/evaluation.h"
#include "model/practice/quiz.h"

namespace bayesboard {

/// From a confusion matrix to the accuracy, and the first classes' precision, recall and F1.
Quiz measuresQuiz(const Evaluation &evaluation);

} // namespace bayesboard
