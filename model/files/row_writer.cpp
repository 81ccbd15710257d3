#include "model/files/row_writer.h"

namespace bayesboard {

RowWriter::RowWriter(const Table &table, const std::function<QByteArray(const QString &)> &spell,
                     QByteArray unknown, QByteArray separator)
    : m_table(table), m_unknown(std::move(unknown)), m_separator(std::move(separator)) {
    for (int column = 0; column < table.columnCount(); ++column) {
        QByteArrayList &spellings = m_spellings.emplace_back();
        for (const QString &text : table.column(column).labelTexts()) {
            spellings << spell(text);
        }
    }
}

QByteArray RowWriter::row(int index) const {
    QByteArray line;
    for (int column = 0; column < m_table.columnCount(); ++column) {
        if (column > 0) {
            line.append(QByteArrayView(m_separator));
        }
        const Code code = m_table.column(column).codes()[index];
        line.append(QByteArrayView(code == unknownCode ? m_unknown : m_spellings[column][code]));
    }
    return line;
}

} // namespace bayesboard
