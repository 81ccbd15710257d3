#pragma once

#include "model/base/dice.h"
#include "model/inference/naive_bayes/counts.h"
#include "model/inference/naive_bayes/settings.h"

namespace bayesboard {

/// Makes other tables of one shape and story, and cases that suit them. Each row starts from a row of its
/// class, so what the columns have to do with one another lasts. Some values are changed, numbers move a
/// little, texts are joined, and counts are scaled.
class RowVariation {
public:
    /// The tables have these attributes, the class and any counts. A long table stands for itself by an even
    /// sample of `mostLines`.
    RowVariation(const Table &table, const Counts &counts, const QList<int> &attributes, int mostLines);

    /// It may have up to `extraRows` more rows. With `keepsRowsWhole` only how often each comes is changed.
    Table drawTable(Dice &dice, int extraRows, bool keepsRowsWhole) const;
    /// A value for each attribute, between those of two rows. A text is one of the table's or `ownCase`'s, or
    /// a stretch of it.
    NewCase drawCase(Dice &dice, const NewCase &ownCase) const;

private:
    struct Model {
        /// Empty, with its values declared.
        Column column = Column();
        /// By line.
        QStringList cells;
        /// The first column that has the same information, as a copy has.
        int twin = 0;
        /// Of a number column within a class, on average.
        double spread = 0;
        /// Whether its texts are sentences, which must stay whole, and not just bags of words.
        bool isProse = false;
    };

    void addModel(const Column &column, const QList<int> &lines);
    QList<int> drawDonors(Dice &dice, int extraRows, bool withRepeats) const;
    QString variedCell(const Model &model, int donor, Dice &dice) const;
    QStringList variedWeights(const Model &model, Dice &dice) const;

    /// The attributes, the class and any counts.
    QList<Model> m_models;
    int m_classIndex;
    /// The lines of each class.
    QMap<QString, QList<int>> m_classes;
};

/// Whether the case is a row of the table, or for a text a part of one.
bool isAmongRows(const NewCase &newCase, const Table &table);

} // namespace bayesboard
