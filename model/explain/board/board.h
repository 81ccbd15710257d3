#pragma once

#include "model/explain/board/formula.h"
#include "model/table/row_condition.h"

#include <QSet>

namespace bayesboard {

enum class Stage {
    Hidden,  ///< keeps its place, so that nothing moves when it appears
    Pending, ///< a question mark in its place
    Current,
    Settled,
    Blank,   ///< a box to be filled in
    Culprit, ///< a zero that made its score 0
};

/// A formula that is revealed, pointed at and marked as one.
struct Term {
    Formula formula = Formula();
    Stage stage = Stage::Settled;
    /// Names the quantity across edits, so that a change in it can be marked. Empty for mere notation.
    QString key;
    std::optional<RowCondition> source;
    /// Shown in the formula's place, and in its room, while the answer is kept back.
    std::optional<Formula> placeholder;
    /// The same in fewer figures, for the back row.
    std::optional<Formula> brief;
    /// What it was before a change, in words, to stand under it.
    QString before;
    /// The keys of the numbers that it comes from, which light up while it is pointed at.
    QStringList origins;

    bool isShown() const { return stage != Stage::Hidden && stage != Stage::Pending && !placeholder; }
};

/// A term that is only notation.
Term termOf(std::vector<Formula> parts);

/// Mathematics that may wrap between its terms.
struct Line {
    enum class Role {
        Reminder,  ///< small and quiet
        Statement, ///< continues an equation: the leads of such lines are aligned
        List,      ///< independent terms, side by side while they fit
    };

    Role role = Role::Statement;
    Formula lead = Formula();
    QList<Term> terms;
};

struct FactorHeading {
    QString name;
    QString value;
    bool current = false;
    /// Its factors are wider at their own step (0/3 → ε), and no column should move for that.
    bool widens = false;
};

struct Product {
    Formula lead = Formula();
    /// In place of the lead on the further lines of a long product.
    Formula owner = Formula();
    QList<Term> factors;
    Term result = Term();
    /// The product of the factors before the current ones, or of them all, for a board that folds them.
    std::optional<Formula> soFar;
    /// Under the board's keyHeadings, in place of the lead.
    QList<Formula> keys;
};

/// Everything on the board at one step: lines, then products with aligned factors, then lines.
struct Board {
    QList<Line> above;
    QList<FactorHeading> headings;
    QList<Product> products;
    /// After a product's lead, and between its factors.
    std::pair<QString, QString> signs;
    /// For this step only, in the room that `below` keeps while it is hidden.
    QList<Line> aside;
    QList<Line> below;
    /// With these the products are the rows of a table, each named by its keys.
    QStringList keyHeadings;
    QString resultHeading;
};

/// Every term, in reading order.
QList<Term *> termsOf(Board &board);

/// What is showing, a line of text for each line, for a screen reader.
QString plainText(const Board &board);

/// The keys of the numbers that are showing, and are new or different.
QSet<QString> changedKeys(const Board &before, const Board &after);

/// Takes away what only keeps a place.
void dropHidden(Board &board);
/// With question marks and earlier values written into the formulas, for an output that knows no stages.
Board asShown(Board board);

} // namespace bayesboard
