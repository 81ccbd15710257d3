#pragma once

#include <QList>
#include <QString>

namespace bayesboard {

enum class Concept { Prior, Likelihood, Evidence, Score, Posterior, Smoothing };

struct Definition {
    QString term;
    QString meaning;
};

/// Those of Concept first, in its order. In another language each term has the English beside it.
QList<Definition> glossary();
/// Those that the text uses.
QList<Definition> termsIn(const QString &text);
QString meaningOf(Concept idea);

} // namespace bayesboard
