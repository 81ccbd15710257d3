#include "model/bayes/derivation_notices.h"

#include "model/core/tr.h"
#include "model/table/names.h"

namespace bayesboard {
namespace {

Notices noDataNotices(const Derivation &derivation) {
    QStringList attributes;
    QStringList classes;
    for (qsizetype i = 0; i < derivation.evidence.size(); ++i) {
        QStringList without;
        for (const ClassWorking &working : derivation.classes) {
            if (working.tallies[i].n == 0) {
                without << working.label.text;
            }
        }
        if (!without.isEmpty()) {
            attributes << derivation.evidence[i].columnName;
            classes = without;
        }
    }
    if (attributes.isEmpty()) {
        return {};
    }
    const QString message =
        attributes.size() == 1
            ? Tr::tr("%1 is unknown in every row of %2, so there its values are taken as equally likely.")
                  .arg(shortened(attributes.first()), listed(classes))
            : Tr::tr("%1 attributes, such as %2, are unknown in every row of some class. There their values "
                     "are taken as equally likely.")
                  .arg(QString::number(attributes.size()), shortened(attributes.first()));
    return {{"no-data-for-class", message}};
}

} // namespace

Notices tableNotices(const Table &table, const Counts &counts) {
    Notices notices;
    if (counts.rowsWithoutClass > 0) {
        notices.append({"rows-without-class",
                        Tr::tr("%Ln row(s) have no %1 and are not counted.", nullptr, counts.rowsWithoutClass)
                            .arg(shortened(table.classColumn().name))});
    }
    QStringList leftOut;
    for (int index = 0; index < table.columnCount(); ++index) {
        if (const Column &column = table.column(index);
            column.switchedOn && column.kind != ColumnKind::Category) {
            leftOut << column.name;
        }
    }
    if (!leftOut.isEmpty()) {
        notices.append({"columns-left-out",
                        Tr::tr("Only categories are classified, so number and text columns are left out: %1.")
                            .arg(listed(leftOut))});
    }
    return notices;
}

Notice unseenValueNotice(const Column &column, const QList<Code> &knownValues, const QString &given) {
    QStringList known;
    for (const Code value : knownValues) {
        known << column.labels()[value].text;
    }
    if (known.isEmpty()) {
        return {"unseen-value", Tr::tr("No counted row has any value for %1, so %1 = %2 is left out.")
                                    .arg(shortened(column.name), shortened(given))};
    }
    return {"unseen-value",
            Tr::tr("No counted row has %1 = %2, so it is left out. The nearest value is “%3”.")
                .arg(shortened(column.name), shortened(given), shortened(nearestName(known, given)))};
}

Notice unusedPriorsNotice(const QString &problem) {
    //: %1 is a sentence that says why
    return {"priors-unused",
            Tr::tr("The priors come from the table instead of those set by hand. %1").arg(problem)};
}

Notices resultNotices(const Derivation &derivation) {
    Notices notices = noDataNotices(derivation);
    const Smoothing &smoothing = derivation.smoothing;
    if (smoothing.rule == ZeroRule::Epsilon && smoothing.strength >= Fraction(1, derivation.rowsUsed)) {
        notices.append({"epsilon-large", Tr::tr("ε is large enough to outweigh a value that was really seen. "
                                                "Keep it below 1/%1, one over the number of rows.")
                                             .arg(derivation.rowsUsed)});
    }
    if (derivation.outcome == Outcome::AllZero) {
        notices.append({"all-zero",
                        Tr::tr("Every score is 0, so there is no prediction. Smoothing removes the zeros.")});
    } else if (derivation.outcome == Outcome::Tie) {
        QStringList tied;
        for (const ClassWorking &working : derivation.classes) {
            if (working.predicted) {
                tied << working.label.text;
            }
        }
        notices.append({"tie", Tr::tr("These classes share the highest score: %1.").arg(listed(tied))});
    }
    return notices;
}

bool tellsOutcome(const Notice &notice) {
    return notice.code == u"tie" || notice.code == u"all-zero";
}

} // namespace bayesboard
