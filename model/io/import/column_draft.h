#pragma once

#include "model/io/import/string_pool.h"

#include <functional>
#include <ranges>

namespace bayesboard {

/// A column as it is read: each cell a code into the distinct texts, exactly as written.
struct RawColumn {
    StringPool texts;
    ChunkedList<Code> codes;

    void append(std::string_view cell) { codes.append(cell.empty() ? unknownCode : texts.intern(cell)); }
    std::string text(int row) const { return codes[row] == unknownCode ? std::string() : texts[codes[row]]; }
};

struct Spelling {
    ShortDecimal decimal;
    /// Any other text. Valid until the draft changes.
    QStringView wording;
    int rows = 0;

    QString text() const { return decimal ? QString::fromStdString(decimal.text()) : wording.toString(); }
};

/// A column between reading and the table. Tidying works on its distinct spellings, not on its rows.
class ColumnDraft {
public:
    using Rewrite = std::function<QString(const QString &)>;

    ColumnDraft() = default;
    /// Starts at `firstRow`, with the texts cleaned. The first `declared` texts are declared values.
    explicit ColumnDraft(RawColumn raw, int firstRow = 0, int declared = 0);

    int rowCount() const { return m_rawCodes.size() - m_firstRow; }
    int knownRows() const;
    /// Distinct and not empty.
    auto spellings() const {
        return m_spellings | std::views::transform([this](const Stored &each) {
                   return Spelling{each.text.decimal(), m_texts.wording(each.text), each.rows};
               });
    }

    /// Leaves these rows out of the counts that guesses go by. A spelling may then have no rows.
    void discount(const QList<int> &rows);
    /// Makes the cells with these texts unknown. Returns the texts that it found.
    QStringList forget(const QStringList &texts);
    /// Changes every spelling. Returns whether any changed.
    bool rewrite(const Rewrite &changed);
    /// Merges spellings with equal keys into the commonest. Returns the pairs of lost and kept spelling.
    QList<std::pair<QString, QString>> merge(const Rewrite &keyOf);

    /// The labels come in declared order, then in order of first appearance.
    Column finish(const QString &name, ColumnKind kind) &&;

private:
    struct Stored {
        TextHandle text;
        int rows = 0;
    };

    /// Makes the cells of each spelling those of its new code, or unknown.
    void renumber(const std::vector<Code> &newCodes);

    ChunkedList<Code> m_rawCodes;
    int m_firstRow = 0;
    std::vector<Code> m_spellingOfRaw;
    TextStore m_texts;
    std::vector<Stored> m_spellings;
    /// How many of the first spellings are declared.
    int m_declared = 0;
};

/// A name or cell as it is stored, from the UTF-8 of a file.
QString importedName(std::string_view text);

} // namespace bayesboard
