#include "model/table/label_list.h"

#include "model/table/number_spelling.h"
#include <utility>

namespace bayesboard {

LabelList::LabelList(std::initializer_list<Label> labels) {
    for (const Label &label : labels) {
        append(label);
    }
}

bool LabelList::areAllDecimals() const {
    return std::ranges::all_of(m_entries.chunks(), [](const QList<Entry> &chunk) {
        return std::ranges::all_of(chunk, &TextHandle::isDecimal, &Entry::text);
    });
}

std::optional<double> LabelList::number(Code code) const {
    const TextHandle handle = m_entries[code].text;
    const ShortDecimal decimal = handle.decimal();
    return decimal ? decimal.value() : plainNumber(m_texts.wording(handle));
}

/// The handle counts if it is a short decimal, and else the wording.
bool LabelList::hasText(Code code, TextHandle handle, QStringView wording) const {
    const TextHandle own = m_entries[code].text;
    return own.isDecimal() || handle.isDecimal() ? own == handle : m_texts.wording(own) == wording;
}

Code LabelList::find(QStringView text) const {
    const TextHandle handle = TextStore().add(text);
    for (Code code = 0; code < size(); ++code) {
        if (hasText(code, handle, text)) {
            return code;
        }
    }
    return unknownCode;
}

void LabelList::append(const Label &label) {
    m_entries.append({m_texts.add(label.text), label.style, label.declared});
}

void LabelList::rename(Code code, const QString &text) {
    m_entries.set(code, {m_texts.add(text), style(code), isDeclared(code)});
}

void LabelList::setDeclared(Code code, bool declared) {
    m_entries.set(code, {m_entries[code].text, style(code), declared});
}

void LabelList::keep(const std::vector<Code> &codes) {
    m_entries = ChunkedList<Entry>::generate(static_cast<int>(codes.size()),
                                             [&](int kept) { return m_entries[codes[kept]]; });
}

std::vector<Code> LabelList::codesByStyleIn(const LabelList &other) const {
    // An edit shifts the codes but keeps the styles, which are small unless a file has set them.
    std::vector<Code> codeOfStyle(other.isEmpty() ? 0 : 2 * (size() + other.size()), unknownCode);
    for (Code code = 0; code < other.size(); ++code) {
        if (std::cmp_less(other.style(code), codeOfStyle.size())) {
            codeOfStyle[other.style(code)] = code;
        }
    }
    std::vector<Code> codes(size());
    for (Code code = 0; code < size(); ++code) {
        codes[code] = std::cmp_less(style(code), codeOfStyle.size()) ? codeOfStyle[style(code)] : unknownCode;
    }
    return codes;
}

std::vector<Code> LabelList::codesIn(const LabelList &before) const {
    std::vector<Code> codes = codesByStyleIn(before);
    for (Code code = 0; code < size(); ++code) {
        if (codes[code] == unknownCode) {
            continue;
        }
        const TextHandle own = m_entries[code].text;
        const TextHandle earlier = before.m_entries[codes[code]].text;
        if (own != earlier || m_texts.wording(own).data() != before.m_texts.wording(earlier).data()) {
            codes[code] = unknownCode;
        }
    }
    return codes;
}

bool LabelList::operator==(const LabelList &other) const {
    if (size() != other.size()) {
        return false;
    }
    if (m_entries == other.m_entries && m_texts == other.m_texts) {
        return true;
    }
    for (Code code = 0; code < size(); ++code) {
        const TextHandle theirs = other.m_entries[code].text;
        if (style(code) != other.style(code) || isDeclared(code) != other.isDeclared(code) ||
            !hasText(code, theirs, other.m_texts.wording(theirs))) {
            return false;
        }
    }
    return true;
}

} // namespace bayesboard
