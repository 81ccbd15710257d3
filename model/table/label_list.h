#pragma once

#include "model/table/chunked_list.h"
#include "model/table/text_store.h"

#include <optional>
#include <vector>

namespace bayesboard {

/// A cell: the place of its label in the column's list.
using Code = qint32;
constexpr Code unknownCode = -1;

struct Label {
    QString text;
    /// Picks the colour and shape when the column is the class. Unique in the column, and kept through edits.
    int style = 0;
    /// A declared label stays when no row uses it.
    bool declared = false;

    bool operator==(const Label &) const = default;
};

/// A column's labels, by code. The versions that undo keeps share their texts.
class LabelList {
public:
    struct Entry {
        TextHandle text;
        quint32 style : 31 = 0;
        quint32 declared : 1 = 0;

        Entry() = default;
        Entry(TextHandle handle, int styleNumber, bool isDeclared)
            : text(handle), style(styleNumber), declared(isDeclared ? 1 : 0) {}

        bool operator==(const Entry &) const = default;
    };

    LabelList() = default;
    LabelList(std::initializer_list<Label> labels);
    LabelList(TextStore texts, ChunkedList<Entry> entries)
        : m_texts(std::move(texts)), m_entries(std::move(entries)) {}

    int size() const { return m_entries.size(); }
    bool isEmpty() const { return m_entries.isEmpty(); }

    Label operator[](Code code) const { return {text(code), style(code), isDeclared(code)}; }
    QString text(Code code) const { return m_texts[m_entries[code].text]; }
    /// Null for any other text.
    ShortDecimal decimal(Code code) const { return m_entries[code].text.decimal(); }
    bool areAllDecimals() const;
    /// As plainNumber() reads the text.
    std::optional<double> number(Code code) const;
    int style(Code code) const { return static_cast<int>(m_entries[code].style); }
    bool isDeclared(Code code) const { return m_entries[code].declared != 0; }
    /// unknownCode if no label has this very text.
    Code find(QStringView text) const;

    void append(const Label &label);
    void rename(Code code, const QString &text);
    void setDeclared(Code code, bool declared);
    /// Keeps the labels listed, in that order.
    void keep(const std::vector<Code> &codes);

    /// For each label, the code of the one with its style in the other list. unknownCode if there is none,
    /// and perhaps for others.
    std::vector<Code> codesByStyleIn(const LabelList &other) const;
    /// For each label, the code that its text had before an edit, so that it need not be read again.
    /// unknownCode for a new text, and perhaps for others.
    std::vector<Code> codesIn(const LabelList &before) const;

    /// Compares the labels, wherever their texts are stored.
    bool operator==(const LabelList &other) const;

private:
    friend class TablePatch;

    bool hasText(Code code, TextHandle handle, QStringView wording) const;

    TextStore m_texts;
    ChunkedList<Entry> m_entries;
};

} // namespace bayesboard
