#pragma once

#include "model/lesson/walkthrough.h"
#include "model/working/likelihoods.h"
#include "ui/common/card.h"

namespace bayesboard {

/// The likelihood tables, and the choice of how their numbers are written.
class LikelihoodCard : public Card {
    Q_OBJECT

public:
    /// `chosen` is the preference that it shows and sets.
    LikelihoodCard(Walkthrough &walkthrough, NumberStyle &chosen, QWidget *parent = nullptr);

signals:
    void vocabularyRequested();
};

} // namespace bayesboard
