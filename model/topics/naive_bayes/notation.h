#pragma once

#include "model/explain/board/formula.h"
#include "model/explain/board/sentence.h"
#include "model/inference/naive_bayes/derivation.h"
#include "model/table/row_condition.h"
#include "model/topics/naive_bayes/factor_notation.h"
#include <limits>

/// The formulas of naive Bayes, shared by the board and by the list of steps.
namespace bayesboard::notation {

/// The key of P(x) on the board.
constexpr auto totalKey = "total";

// For the slots of a sentence.
Sentence named(const ClassWorking &working);

Formula classOf(const ClassWorking &working);

/// P(C | x)
Formula posterior();
/// P(Flu | x)
Formula posteriorOf(const ClassWorking &working);
/// P(Flu | x) = ?
Formula openQuestion(const ClassWorking &working);
/// = (Headache = severe, Sore = no), in pieces that a line may break between.
/// Of more than `most` pieces, these two write the first few and the last.
std::vector<Formula> theCase(const Derivation &derivation, qsizetype most = std::numeric_limits<int>::max());

/// = P(C) P(x | C) / P(x)
Formula bayesRule();
/// ∝ P(C) P(x | C)
Formula proportional();
/// P(C), P(Headache = severe | C), P(Sore = no | C)
std::vector<Formula> naiveProduct(const Derivation &derivation,
                                  qsizetype most = std::numeric_limits<int>::max());
/// The same without the values, and with the middle of a long product left out.
std::vector<Formula> briefNaiveProduct(const Derivation &derivation);

Formula prior(const Derivation &derivation, const ClassWorking &working);
RowCondition priorSource(const Derivation &derivation, const ClassWorking &working);

/// What the product is of: P(Flu | x), or in logarithms, ln score(Flu).
Formula productLead(const Derivation &derivation, const ClassWorking &working);
/// A prior or factor as the board writes it: with ln before it if need be.
Formula productTerm(const Derivation &derivation, const Formula &factor);
/// = 4/15 ε ≈ 0.267 ε, or ≈ −17.44
Formula productResult(const Derivation &derivation, const ClassWorking &working);
/// As a fraction, or as a decimal if the numbers were given so.
Formula scoreOf(const Derivation &derivation, const EpsilonMultiple &score);
/// The same, but a fraction only if every class's can be sized up at a glance.
Formula roughScore(const Derivation &derivation, const EpsilonMultiple &score);
/// The signs after the lead and between the terms.
std::pair<QString, QString> productSigns(const Derivation &derivation);

/// The sum of the scores, where it needs a line of its own.
std::optional<Formula> total(const Derivation &derivation);
/// P(Flu | x) = score / sum = 8/11 ≈ 72.7%. Not for a derivation whose scores are all 0.
Formula normalised(const Derivation &derivation, const ClassWorking &working);
/// The same with long fractions as decimals.
Formula brieflyNormalised(const Derivation &derivation, const ClassWorking &working);
/// = 4/15 ε, or ≈ 0.0206
Formula briefScore(const Derivation &derivation, const ClassWorking &working);
/// 4/15 ε > 1/10 ε ⇒ Flu
Formula verdict(const Derivation &derivation);

} // namespace bayesboard::notation
