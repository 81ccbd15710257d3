#include "model/io/import/column_draft.h"

#include "model/base/names.h"
#include "model/io/common/cells.h"

#include <algorithm>
#include <numeric>

namespace bayesboard {
namespace {

/// Such a text is clean as it stands.
bool isTrimmedAscii(std::string_view text) {
    return !text.empty() && text != "?" && isVisibleAscii(text.front()) && isVisibleAscii(text.back()) &&
           std::ranges::all_of(text, [](char byte) { return byte == ' ' || isVisibleAscii(byte); });
}

} // namespace

QString importedName(std::string_view text) {
    return cleanName(fromUtf8(withoutSpaces(text)));
}

ColumnDraft::ColumnDraft(RawColumn raw, int firstRow, int declared)
    : m_rawCodes(std::move(raw.codes)), m_firstRow(firstRow), m_spellingOfRaw(raw.texts.size(), unknownCode) {
    std::vector<int> rows(raw.texts.size() + 1); // shifted by one, so that unknownCode has a place
    for (const QList<Code> &chunk : m_rawCodes.chunks()) {
        for (const Code code : chunk) {
            ++rows[code + 1];
        }
    }
    for (int row = 0; row < firstRow; ++row) {
        --rows[m_rawCodes[row] + 1];
    }
    m_spellings.reserve(raw.texts.size());
    bool distinct = true;
    for (Code code = 0; code < raw.texts.size(); ++code) {
        if (rows[code + 1] == 0 && code >= declared) {
            continue;
        }
        TextHandle handle = raw.texts.handle(code);
        if (!handle.isDecimal()) {
            const std::string_view written = raw.texts.wording(code);
            const bool isClean = isTrimmedAscii(written);
            const QString text = isClean ? fromUtf8(written) : cleanCell(importedName(written));
            if (text.isEmpty()) {
                continue;
            }
            distinct = distinct && (isClean || viewOf(text.toUtf8()) == written);
            handle = m_texts.add(text);
        }
        m_spellingOfRaw[code] = static_cast<Code>(m_spellings.size());
        m_spellings.push_back({handle, rows[code + 1]});
        m_declared += code < declared ? 1 : 0;
    }
    raw.texts = {};
    if (!distinct) {
        merge(std::identity());
    }
}

void ColumnDraft::discount(const QList<int> &rows) {
    for (const int row : rows) {
        if (const Code raw = m_rawCodes[m_firstRow + row];
            raw != unknownCode && m_spellingOfRaw[raw] != unknownCode) {
            --m_spellings[m_spellingOfRaw[raw]].rows;
        }
    }
}

int ColumnDraft::knownRows() const {
    int known = 0;
    for (const Stored &spelling : m_spellings) {
        known += spelling.rows;
    }
    return known;
}

QStringList ColumnDraft::forget(const QStringList &texts) {
    const bool anyDecimal = std::ranges::any_of(
        texts, [](const QString &text) { return static_cast<bool>(ShortDecimal::of(text)); });
    const auto isListed = [&](const Stored &each) {
        return each.text.isDecimal() ? anyDecimal && texts.contains(m_texts[each.text])
                                     : texts.contains(m_texts.wording(each.text));
    };
    QStringList found;
    if (std::ranges::none_of(m_spellings, isListed)) {
        return found;
    }
    std::vector<Code> newCodes(m_spellings.size(), unknownCode);
    Code kept = 0;
    for (size_t code = 0; code < m_spellings.size(); ++code) {
        if (isListed(m_spellings[code])) {
            found << m_texts[m_spellings[code].text];
        } else {
            newCodes[code] = kept;
            m_spellings[kept++] = m_spellings[code];
        }
    }
    m_spellings.resize(kept);
    renumber(newCodes);
    return found;
}

bool ColumnDraft::rewrite(const Rewrite &changed) {
    const TextStore before = std::exchange(m_texts, {});
    bool any = false;
    for (Stored &spelling : m_spellings) {
        const QString written = before[spelling.text];
        const QString text = changed(written);
        any = any || text != written;
        spelling.text = m_texts.add(text);
    }
    if (any) {
        merge(std::identity());
    }
    return any;
}

QList<std::pair<QString, QString>> ColumnDraft::merge(const Rewrite &keyOf) {
    const auto textOf = [this](size_t code) { return m_texts[m_spellings[code].text]; };
    StringPool keys;
    std::vector<Code> groupOf(m_spellings.size());
    std::vector<size_t> commonest;
    for (size_t code = 0; code < m_spellings.size(); ++code) {
        const Code group = groupOf[code] = keys.intern(viewOf(keyOf(textOf(code)).toUtf8()));
        if (group == std::ssize(commonest)) {
            commonest.push_back(code);
        } else if (m_spellings[code].rows > m_spellings[commonest[group]].rows) {
            commonest[group] = code;
        }
    }

    QList<std::pair<QString, QString>> lost;
    std::vector<Stored> merged(commonest.size());
    for (size_t code = 0; code < m_spellings.size(); ++code) {
        const size_t kept = commonest[groupOf[code]];
        Stored &group = merged[groupOf[code]];
        group = {m_spellings[kept].text, group.rows + m_spellings[code].rows};
        if (code != kept) {
            lost.append({textOf(code), textOf(kept)});
        }
    }
    m_spellings = std::move(merged);
    renumber(groupOf);
    return lost;
}

void ColumnDraft::renumber(const std::vector<Code> &newCodes) {
    // New codes are given in the order of the old, so the declared still come first.
    m_declared = std::accumulate(newCodes.begin(), newCodes.begin() + m_declared, 0,
                                 [](int count, Code code) { return std::max(count, code + 1); });
    for (Code &code : m_spellingOfRaw) {
        code = code == unknownCode ? unknownCode : newCodes[code];
    }
}

Column ColumnDraft::finish(const QString &name, ColumnKind kind) && {

    std::vector<Code> order;
    order.reserve(m_spellings.size());
    std::vector<Code> labelOf(m_spellings.size(), unknownCode);
    const auto label = [&](Code spelling) {
        labelOf[spelling] = static_cast<Code>(order.size());
        order.push_back(spelling);
        return labelOf[spelling];
    };
    for (Code code = 0; code < m_declared; ++code) {
        label(code);
    }
    auto codes = ChunkedList<Code>::generate(rowCount(), [&](int row) {
        const Code raw = m_rawCodes[m_firstRow + row];
        const Code spelling = raw == unknownCode ? unknownCode : m_spellingOfRaw[raw];
        if (spelling == unknownCode) {
            return unknownCode;
        }
        return labelOf[spelling] == unknownCode ? label(spelling) : labelOf[spelling];
    });
    m_rawCodes = {};
    auto labels = ChunkedList<LabelList::Entry>::generate(static_cast<int>(order.size()), [&](Code code) {
        return LabelList::Entry(m_spellings[order[code]].text, code, code < m_declared);
    });
    Column column({std::move(m_texts), std::move(labels)}, std::move(codes));
    *this = {};
    column.name = name;
    column.kind = kind;
    return column;
}

} // namespace bayesboard
