#include "model/base/input_error.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/inference/network/table_network.h"
#include "model/io/network/network_file.h"
#include <QIODevice>
#include <QLocale>

namespace bayesboard {

namespace {

Network networkToWrite(const LessonContent &content, Notices &notices) {
    if (content.network.own && !content.network.isFitted) {
        return *content.network.own;
    }
    const Counts counts = count(content.table);
    const Query query = poseQuery(content.table, content.network, counts,
                                  derive(content.table, counts, {}, content.settings));
    if (!query.problem.isEmpty()) {
        throw InputError(query.problem);
    }
    QStringList leftOut;
    for (const Node &node : query.nodes) {
        if (node.role == Node::Role::NumberOrText) {
            leftOut << node.name;
        }
    }
    if (!leftOut.isEmpty()) {
        notices.append(
            {"columns-not-kept",
             Tr::tr("A network’s file holds no numbers or texts, so these columns were left out: %1.")
                 .arg(listed(leftOut))});
    }
    return writtenOut(query, notices);
}

/// Returns whether any was rounded.
bool addDecimals(WrittenNetwork &network, int index) {
    const Variable &variable = std::as_const(network).variables[index];
    QList<QStringList> &rows = network.decimals.emplaceBack();
    bool hasRounded = false;
    for (qint64 row = 0; row < variable.rowCount(); ++row) {
        if (const std::optional<QString> problem = network.rowProblem(index, row)) {
            throw InputError(*problem);
        }
        QStringList &numbers = rows.emplaceBack();
        // Other programs refuse a row that misses 1.
        const Fraction sum = variable.rowSum(row);
        for (const Fraction &typed :
             variable.table.mid(row * variable.states.size(), variable.states.size())) {
            const Fraction entry = sum == 1 ? typed : typed / sum;
            numbers << QString::number(entry.toDouble(), 'g', QLocale::FloatingPointShortest);
            hasRounded |= Fraction::parse(numbers.last()) != entry;
        }
    }
    return hasRounded;
}

} // namespace

Notices writeNetwork(const LessonContent &content, QString (*textOf)(const WrittenNetwork &),
                     QIODevice &device) {
    Notices notices;
    WrittenNetwork network{networkToWrite(content, notices),
                           content.title.isEmpty() ? "unknown" : content.title};
    if (network.variables.isEmpty()) {
        throw InputError(Tr::tr("The network has no variables to write."));
    }
    bool hasRounded = false;
    for (int variable = 0; variable < network.variables.size(); ++variable) {
        hasRounded |= addDecimals(network, variable);
    }
    device.write(textOf(network).toUtf8());
    if (hasRounded) {
        notices.append({"fractions-rounded", Tr::tr("A network’s file holds decimals, so fractions such as "
                                                    "1/3 were rounded to about 16 digits.")});
    }
    if (content.table.rowCount() > 0 || !content.network.observed.isEmpty() || !content.note.isEmpty()) {
        notices.append({"network-only", Tr::tr("Only the network was written. A .bayes file also keeps the "
                                               "table, the evidence and the note.")});
    }
    return notices;
}

} // namespace bayesboard
