#include "model/io/fit_table.h"

namespace bayesboard {

OpenedSource readRowsFor(const Network &network, Origin origin, const Progress &progress) {
    ReadOptions &options = origin.options;
    QStringList markers = options.missing.value_or(usualUnknownMarkers());
    for (const Variable &variable : network.variables) {
        options.kinds[variable.name] = ColumnKind::Category;
        markers.removeIf(
            [&](const QString &marker) { return variable.states.contains(marker, Qt::CaseInsensitive); });
    }
    options.missing = markers;
    options.header = options.header.value_or(true);
    options.layout = TableLayout::Rows;
    options.classColumn = network.variables.value(0).name;
    return origin.read(progress);
}

} // namespace bayesboard
