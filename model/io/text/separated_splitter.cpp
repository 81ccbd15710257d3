#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/io/common/read_errors.h"
#include "model/io/text/splitter.h"

#include <csv.h>

#include <QtEndian>
#include <algorithm>
#include <bit>
#include <new>
#include <string>

namespace bayesboard {
namespace {

class SeparatedSplitter final : public Splitter {
public:
    explicit SeparatedSplitter(QChar separator) : m_separator(QString(separator).toStdString()) {
        csv_init(&m_parser, CSV_STRICT);
        csv_set_delim(&m_parser, m_separator.size() == 1 ? m_separator.front() : standIn);
        csv_set_blk_size(&m_parser, 1 << 16);
    }
    ~SeparatedSplitter() override { csv_free(&m_parser); }
    Q_DISABLE_COPY_MOVE(SeparatedSplitter)

    bool split(std::string_view line, Cells &cells) override {
        cells.clear();
        const bool continued = m_rowOpen;
        if (!continued && m_separator == "," && line.find('\'') != std::string_view::npos &&
            splitAsWeka(line, cells)) {
            return true;
        }
        if (!continued && line.find('"') == std::string_view::npos) {
            splitIgnoringQuotes(line, cells);
            return true;
        }
        if (!continued) {
            m_text.clear();
            m_ends.clear();
        }
        m_rowOpen = true;
        if (!parse(forParser(line))) {
            splitWithLiteralQuotes(line, cells, continued);
            return true;
        }
        if (m_rowOpen) {
            return false;
        }
        size_t begin = 0;
        for (const size_t end : m_ends) {
            cells.push_back(std::string_view(m_text).substr(begin, end - begin));
            begin = end;
        }
        return true;
    }

private:
    // libcsv splits at one byte, so a longer separator is replaced by a byte that UTF-8 never uses.
    static constexpr char standIn = '\xFF';

    void splitIgnoringQuotes(std::string_view line, Cells &cells) const {
        const char first = m_separator.front();
        const size_t length = m_separator.size();
        size_t begin = 0;
        const auto cutAt = [&](size_t at) {
            if (length == 1 || line.substr(at).starts_with(m_separator)) {
                cells.emplace_back(line.data() + begin, at - begin);
                begin = at + length;
            }
        };
        size_t at = 0;
        // Eight bytes at a time: those that equal the separator's first become zero, and then a high bit.
        for (constexpr quint64 ones = 0x0101'0101'0101'0101; at + 8 <= line.size(); at += 8) {
            constexpr quint64 low = 0x7F * ones;
            const quint64 word =
                qFromLittleEndian<quint64>(line.data() + at) ^ (static_cast<quint8>(first) * ones);
            for (quint64 found = ~(((word & low) + low) | word | low); found != 0; found &= found - 1) {
                cutAt(at + std::countr_zero(found) / 8);
            }
            if (cells.size() > limits::columns) {
                checkRowLength(cells.size());
            }
        }
        for (; at < line.size(); ++at) {
            if (line[at] == first) {
                cutAt(at);
            }
        }
        cells.emplace_back(line.data() + begin, line.size() - begin);
    }

    /// Weka puts a cell in single quotes, and a backslash before a quote within it. False if no cell is like
    /// that.
    bool splitAsWeka(std::string_view line, Cells &cells) {
        m_text.clear();
        m_text.reserve(line.size()); // the cells point into it
        bool anyQuoted = false;
        for (size_t begin = 0; begin <= line.size() && !withoutSpaces(line.substr(begin)).starts_with('"');) {
            const size_t start = m_text.size();
            size_t end = takeSingleQuoted(line, begin);
            if (end > 0) {
                anyQuoted = true;
                cells.push_back(std::string_view(m_text).substr(start));
            } else {
                end = std::min(line.find(',', begin), line.size());
                cells.push_back(line.substr(begin, end - begin));
            }
            checkRowLength(cells.size());
            if (end == line.size() && anyQuoted) {
                return true;
            }
            begin = end + 1;
        }
        cells.clear();
        return false;
    }

    /// Adds the cell's text to m_text and returns where the cell ends, or 0 if it is not wholly in single
    /// quotes.
    size_t takeSingleQuoted(std::string_view line, size_t begin) {
        const size_t start = m_text.size();
        for (size_t at = begin + 1; at < line.size() && line[begin] == '\''; ++at) {
            if (line[at] == '\'') {
                if (at + 1 == line.size() || line[at + 1] == ',') {
                    return at + 1;
                }
                break;
            }
            const size_t escape = line[at] == '\\' && at + 1 < line.size()
                                      ? std::string_view("\\'\"%nrt").find(line[at + 1])
                                      : std::string_view::npos;
            m_text += escape == std::string_view::npos ? line[at] : "\\'\"%\n\r\t"[escape];
            at += escape == std::string_view::npos ? 0 : 1;
        }
        m_text.resize(start);
        return 0;
    }

    /// For a cell such as `"Hello" she said`, whose quotes belong to the text.
    void splitWithLiteralQuotes(std::string_view line, Cells &cells, bool continued) {
        splitIgnoringQuotes(line, cells);
        const auto hasStructuralQuote = [](std::string_view cell) {
            const std::string_view text = withoutSpaces(cell);
            const auto quotes = std::ranges::count(text, '"');
            return quotes % 2 != 0 || (quotes == 2 && text.starts_with('"') && text.ends_with('"'));
        };
        if (continued || std::ranges::any_of(cells, hasStructuralQuote)) {
            throw InputError(unclosedQuoteMessage());
        }
        csv_fini(&m_parser, nullptr, nullptr, nullptr);
        m_rowOpen = false;
    }

    std::string_view forParser(std::string_view line) {
        m_line.assign(line).push_back('\n');
        if (m_separator.size() > 1) {
            m_line =
                QByteArray::fromStdString(m_line).replace(m_separator.c_str(), {&standIn, 1}).toStdString();
        }
        return m_line;
    }

    /// False if a quoted cell goes on after its closing quote.
    bool parse(std::string_view text) {
        constexpr size_t pieceBytes = 1 << 16;
        while (!text.empty()) {
            const std::string_view piece = text.substr(0, pieceBytes);
            // Exceptions must not cross the C library, so its callbacks never need to allocate.
            m_text.reserve(m_text.size() + 3 * (m_parser.entry_pos + piece.size()));
            m_ends.reserve(m_ends.size() + piece.size() + 1);
            size_t used = feed(piece);
            if (used < piece.size()) {
                if (csv_error(&m_parser) != CSV_EPARSE) {
                    throw std::bad_alloc();
                }
                if (m_parser.quoted != 0) {
                    return false;
                }
                // Strict mode also refuses the harmless quote of `5" pipe`.
                csv_set_opts(&m_parser, 0);
                used += feed(piece.substr(used, 1));
                csv_set_opts(&m_parser, CSV_STRICT);
            }
            text.remove_prefix(used);
            checkRowLength(m_ends.size());
            if (m_parser.entry_pos > size_t{4} * limits::cellCharacters) {
                throw InputError(Tr::tr("A quote is never closed, or a cell has more than the %L1 characters "
                                        "that it can hold.")
                                     .arg(limits::cellCharacters));
            }
        }
        return true;
    }

    size_t feed(std::string_view text) {
        const auto onCell = [](void *bytes, size_t size, void *self) {
            static_cast<SeparatedSplitter *>(self)->addCell({static_cast<const char *>(bytes), size});
        };
        const auto onRow = [](int, void *self) { static_cast<SeparatedSplitter *>(self)->m_rowOpen = false; };
        return csv_parse(&m_parser, text.data(), text.size(), onCell, onRow, this);
    }

    void addCell(std::string_view cell) {
        for (size_t at = cell.find(standIn); at != std::string_view::npos; at = cell.find(standIn)) {
            m_text.append(cell.substr(0, at)).append(m_separator);
            cell.remove_prefix(at + 1);
        }
        m_text += cell;
        m_ends.push_back(m_text.size());
    }

    std::string m_separator;
    csv_parser m_parser{};
    bool m_rowOpen = false;
    std::string m_line;
    /// The cells of the row so far, end to end.
    std::string m_text;
    std::vector<size_t> m_ends;
};

} // namespace

std::unique_ptr<Splitter> separatedSplitter(QChar separator) {
    return std::make_unique<SeparatedSplitter>(separator);
}

QString unclosedQuoteMessage() {
    return Tr::tr("A cell opens with a quote (\") that is not closed where the cell ends. Close it or remove "
                  "it; inside quotes, write a quote twice.");
}

} // namespace bayesboard
