#pragma once

#include "model/table/table.h"

#include <QByteArrayList>

#include <functional>

namespace bayesboard {

/// Spells the rows of a table in a file format, working out each label's spelling only once.
class RowWriter {
public:
    RowWriter(const Table &table, const std::function<QByteArray(const QString &)> &spell, QByteArray unknown,
              QByteArray separator);

    QByteArray row(int index) const;

private:
    const Table &m_table;
    QByteArray m_unknown;
    QByteArray m_separator;
    QList<QByteArrayList> m_spellings;
};

} // namespace bayesboard
