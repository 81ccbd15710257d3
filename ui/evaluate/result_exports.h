#pragma once

#include "model/evaluation/evaluator.h"
#include "ui/handout/outputs.h"

namespace bayesboard {

/// The outputs of the Evaluate page, which work while there is a current result.
Outputs *resultOutputs(Evaluator &evaluator, Document &document, QWidget &window, QObject *parent);

} // namespace bayesboard
