#pragma once

#include "model/lesson/walkthrough.h"
#include "ui/common/card.h"

namespace bayesboard {

/// The likelihood tables, and the choice of how their numbers are written.
class LikelihoodCard : public Card {
    Q_OBJECT

public:
    explicit LikelihoodCard(Walkthrough &walkthrough, QWidget *parent = nullptr);
};

} // namespace bayesboard
