#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/io/common/read_errors.h"
#include "model/io/network/bif_identifiers.h"
#include "model/io/network/bif_tokens.h"
#include "model/io/network/network_draft.h"
#include "model/io/network/network_file.h"

#include "model/base/limits.h"
#include <QRegularExpression>

namespace bayesboard {

namespace {

class BifReader {
public:
    explicit BifReader(const QString &text) : m_tokens(text) {}

    LessonContent read() {
        LessonContent content;
        while (m_tokens.peek().kind != BifToken::Kind::End) {
            if (!m_tokens.takeIf(u"network")) {
                readVariableOrTable();
                continue;
            }
            const QString name = blockName();
            // Some programs put the whole network within its braces.
            content.title = titleOfNetwork(readBlock([this] { readVariableOrTable(); }).of("name", name));
        }
        content.network.own = withRealNames(m_draft.finish());
        return content;
    }

    /// Refuses tables that are too large by their headings alone, since reading their rows would take
    /// seconds.
    void checkSize() {
        double entries = 0;
        qint64 line = 1;
        try {
            while (m_tokens.peek().kind != BifToken::Kind::End && entries <= limits::typedEntries) {
                line = m_tokens.peek().line;
                if (m_tokens.takeIf(u"variable")) {
                    readVariable(line);
                    continue;
                }
                if (m_tokens.takeIf(u"probability")) {
                    QList<int> sizes;
                    for (const QString &name : tableHeading()) {
                        sizes << m_declared.value(cleanName(name));
                    }
                    entries += settingCount(sizes);
                }
                m_tokens.skipPast('}');
            }
        } catch (const InputError &) {
            return; // reading it in full tells what is wrong
        }
        try {
            checkEntryCount(entries);
        } catch (const InputError &error) {
            throw errorAtLine(line, error.message());
        }
    }

private:
    QString blockName() {
        return bifNames(m_tokens.takeTextBefore('{'), [](const QStringList &) { return true; }).join(' ');
    }

    /// From after its "{". Calls `readEntry` for all but the properties.
    RealNames readBlock(const std::function<void()> &readEntry, bool hasRows = false) {
        RealNames names;
        while (!m_tokens.takeIf(u"}")) {
            m_tokens.peek().is(u"property") ? names.readProperty(m_tokens.takeProperty(hasRows))
                                            : readEntry();
        }
        m_tokens.takeIf(u";");
        return names;
    }

    void readVariableOrTable() {
        const qint64 line = m_tokens.peek().line;
        if (m_tokens.takeIf(u"variable")) {
            readVariable(line);
        } else if (m_tokens.takeIf(u"probability")) {
            readTable(line);
        } else {
            m_tokens.refuse(Tr::tr("“variable” or “probability”"));
        }
    }

    void readVariable(qint64 line) {
        const QString name = blockName();
        QStringList states;
        m_realNames << readBlock([&] {
            const qint64 typeLine = m_tokens.peek().line;
            for (const QStringView word : {u"type", u"discrete", u"["}) {
                m_tokens.expect(word);
            }
            const QString count = m_tokens.takeName();
            m_tokens.expect(u"]");
            m_tokens.expect(u"{");
            states << bifNames(m_tokens.takeTextBefore('}'),
                               [&](const QStringList &names) { return names.size() == count.toLongLong(); });
            m_tokens.takeIf(u";");
            if (count.toLongLong() != states.size()) {
                throw errorAtLine(
                    typeLine,
                    Tr::tr("“%1” is said to have %2 states, but %3 are listed. Put commas between them.")
                        .arg(shortened(name), shortened(count), QString::number(states.size())));
            }
        });
        m_draft.addVariable(name, states, line);
        m_declared[cleanName(name)] = static_cast<int>(states.size());
    }

    Network withRealNames(Network network) const {
        QStringList names;
        for (Variable &variable : network.variables) {
            const RealNames &real = m_realNames[names.size()];
            for (QString &state : variable.states) {
                state = real.of("state", state);
            }
            const Variable checked = checkedVariable(real.of("name", variable.name), variable.states, names);
            names << (variable.name = checked.name);
            variable.states = checked.states;
        }
        return network;
    }

    /// The child, then its parents. A bar between them may be left out.
    QStringList tableHeading() {
        static const QRegularExpression bar(R"(^((?:[^"|]|"(?:[^"\\]|\\.)*+")*+)\|)");
        m_tokens.expect(u"(");
        const QString list = m_tokens.takeTextBefore(')').replace(bar, "\\1,");
        const QStringList names = bifNames(list, [this](const QStringList &each) {
            return std::ranges::all_of(
                each, [this](const QString &name) { return m_declared.contains(cleanName(name)); });
        });
        if (names.isEmpty()) {
            m_tokens.refuse(Tr::tr("a name"));
        }
        m_tokens.expect(u"{");
        return names;
    }

    void readTable(qint64 line) {
        const QStringList names = tableHeading();
        DraftTable table{
            .line = line, .child = names.first(), .parents = names.mid(1), .childIsSlowest = true};
        readBlock(
            [&] {
                DraftNumbers entry{m_tokens.peek().line};
                if (m_tokens.takeIf(u"(")) {
                    entry.labels = m_tokens.takeTextBefore(')');
                    table.rows << withNumbers(entry);
                } else if (!table.whole && m_tokens.takeIf(u"table")) {
                    table.whole = withNumbers(entry);
                } else if (!table.fallback && m_tokens.takeIf(u"default")) {
                    table.fallback = withNumbers(entry);
                } else {
                    m_tokens.refuse(Tr::tr("a row of probabilities or “}”"));
                }
            },
            true);
        m_draft.addTable(table);
    }

    DraftNumbers withNumbers(DraftNumbers entry) {
        do {
            if (!m_tokens.peek().isName()) {
                m_tokens.refuse(entry.numbers.isEmpty() ? Tr::tr("a number") : "“;”");
            }
            const BifToken number = m_tokens.take();
            entry.numbers << m_draft.readNumber(number.text, number.line);
        } while (!m_tokens.takeIf(u";"));
        return entry;
    }

    BifTokens m_tokens;
    NetworkDraft m_draft;
    /// With their numbers of states.
    QHash<QString, int> m_declared;
    /// By variable.
    QList<RealNames> m_realNames;
};

} // namespace

bool looksLikeBif(const QString &start) {
    static const QRegularExpression opening(
        R"(\A(?>\s+|//.*|/\*[\s\S]*?\*/)*+(network|variable)\b(\s*".*"|[^,;\t\n{]*)\s*\{)",
        QRegularExpression::CaseInsensitiveOption);
    return opening.match(start).hasMatch();
}

LessonContent readBif(const QString &text) {
    BifReader(text).checkSize();
    return BifReader(text).read();
}

} // namespace bayesboard
