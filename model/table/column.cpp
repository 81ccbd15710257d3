#include "model/table/column.h"

#include "model/base/input_error.h"
#include "model/base/limits.h"
#include "model/base/names.h"
#include "model/base/tr.h"

#include <QHash>

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace bayesboard {
namespace {

QString checkedCell(const QString &text) {
    if (text.size() > limits::cellCharacters) {
        throw InputError(Tr::tr("A cell can hold at most %L1 characters.").arg(limits::cellCharacters));
    }
    return cleanCell(text);
}

QString checkedLabel(const QString &text) {
    QString label = checkedCell(text);
    if (label.isEmpty()) {
        throw InputError(Tr::tr("A value needs a name; an empty cell or “?” means unknown."));
    }
    return label;
}

} // namespace

Column::Column(LabelList labels, ChunkedList<Code> codes)
    : m_labels(std::move(labels)), m_codes(std::move(codes)) {
    dropUnusedLabels();
}

Treatment Column::treatment() const {
    if (kind == ColumnKind::Number) {
        return cuts.isEmpty() ? Treatment::BellCurve : Treatment::Ranges;
    }
    if (weighsRows()) {
        return Treatment::None;
    }
    return kind == ColumnKind::Text ? Treatment::Words : Treatment::Values;
}

QStringList Column::labelTexts() const {
    QStringList texts;
    texts.reserve(m_labels.size());
    for (Code code = 0; code < m_labels.size(); ++code) {
        texts << m_labels.text(code);
    }
    return texts;
}

QString Column::text(int row) const {
    return m_codes[row] == unknownCode ? QString() : m_labels.text(m_codes[row]);
}

void Column::write(const QList<CellText> &cells) {
    QStringList texts;
    texts.reserve(cells.size());
    for (const CellText &cell : cells) {
        texts << checkedCell(cell.text);
    }
    const QList<Code> newCodes = intern(texts);
    for (qsizetype i = 0; i < cells.size(); ++i) {
        m_codes.set(cells[i].row, newCodes[i]);
    }
    dropUnusedLabels();
}

void Column::declare(const QStringList &texts) {
    QStringList labels;
    std::ranges::transform(texts, std::back_inserter(labels), checkedLabel);
    for (const Code code : labels.isEmpty() ? QList<Code>() : intern(labels)) {
        m_labels.setDeclared(code, true);
    }
}

void Column::undeclare(Code code) {
    m_labels.setDeclared(code, false);
    dropUnusedLabels();
}

void Column::renameLabel(Code code, const QString &text) {
    const QString renamed = checkedLabel(text);
    const QString key = keyOf(renamed);
    const bool existsAsTyped = labelTexts().contains(renamed);
    for (Code other = 0; other < m_labels.size(); ++other) {
        if (other != code &&
            (existsAsTyped ? m_labels.text(other) == renamed : keyOf(m_labels[other].text) == key)) {
            QList<Code> merged(m_labels.size());
            std::iota(merged.begin(), merged.end(), 0);
            merged[code] = other;
            recode(merged);
            if (m_labels.isDeclared(code)) {
                m_labels.setDeclared(other, true);
            }
            undeclare(code);
            return;
        }
    }
    m_labels.rename(code, renamed);
}

void Column::mergeLabels(const QList<Code> &kept) {
    recode(kept);
    dropUnusedLabels();
}

void Column::appendBlankRows(int count) {
    for (int i = 0; i < count; ++i) {
        m_codes.append(unknownCode);
    }
}

void Column::arrangeRows(const Arrangement &order) {
    m_codes = order.applyTo(m_codes, unknownCode);
    dropUnusedLabels();
}

QString Column::keyOf(const QString &text) const {
    return kind == ColumnKind::Category ? categoryKey(text) : text;
}

QList<Code> Column::intern(const QStringList &texts) {
    // The index is of the few new texts, not of the labels, of which a text column has a million.
    QHash<QString, Code> codeOfKey;
    for (const QString &text : texts) {
        codeOfKey.insert(keyOf(text), unknownCode);
    }
    // A file may declare both "1.1" and "1.10".
    QHash<QString, Code> codeOfText;
    std::vector<bool> styleTaken(m_labels.size() + codeOfKey.size());
    // A single text, as from typing, is compared much faster than every label is hashed.
    const bool isSingle = codeOfKey.size() == 1 && kind != ColumnKind::Category;
    const Code same = isSingle ? m_labels.find(texts.first()) : unknownCode;
    for (Code code = 0; code < m_labels.size(); ++code) {
        if (!isSingle || code == same) {
            if (const auto found = codeOfKey.find(keyOf(m_labels[code].text)); found != codeOfKey.end()) {
                *found = code;
                codeOfText.insert(m_labels[code].text, code);
            }
        }
        if (std::cmp_less(m_labels.style(code), styleTaken.size())) {
            styleTaken[m_labels.style(code)] = true;
        }
    }

    QList<Code> result;
    result.reserve(texts.size());
    int freeStyle = 0;
    for (const QString &text : texts) {
        Code &code = codeOfKey[keyOf(text)];
        if (code == unknownCode && !text.isEmpty()) {
            while (styleTaken[freeStyle]) {
                ++freeStyle;
            }
            code = m_labels.size();
            m_labels.append({text, freeStyle++});
        }
        result << codeOfText.value(text, code);
    }
    return result;
}

void Column::recode(const QList<Code> &newCodes) {
    const auto recoded = [&](int row) {
        return m_codes[row] == unknownCode ? unknownCode : newCodes[m_codes[row]];
    };
    int row = 0;
    while (row < m_codes.size() && recoded(row) == m_codes[row]) {
        ++row;
    }
    // Codes that stay as they are stay shared with the undo steps.
    if (row < m_codes.size()) {
        m_codes = ChunkedList<Code>::generate(m_codes.size(), recoded);
    }
}

void Column::dropUnusedLabels() {
    std::vector<char> used(m_labels.size() + 1); // shifted by one, so that unknownCode has a place
    for (const QList<Code> &chunk : m_codes.chunks()) {
        for (const Code code : chunk) {
            used[code + 1] = 1;
        }
    }
    if (std::find(used.begin() + 1, used.end(), 0) == used.end()) {
        return;
    }
    QList<Code> newCodes(m_labels.size(), unknownCode);
    std::vector<Code> kept;
    kept.reserve(m_labels.size());
    for (Code code = 0; code < m_labels.size(); ++code) {
        if (used[code + 1] != 0 || m_labels.isDeclared(code)) {
            newCodes[code] = static_cast<Code>(kept.size());
            kept.push_back(code);
        }
    }
    if (std::ssize(kept) < m_labels.size()) {
        m_labels.keep(kept);
        recode(newCodes);
    }
}

} // namespace bayesboard
