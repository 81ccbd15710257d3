#pragma once

#include <QStringList>

#include <functional>

namespace bayesboard {

struct BifToken {
    enum class Kind { Word, Quoted, Sign, End };

    Kind kind = Kind::End;
    QString text;
    qint64 line = 1;

    bool isName() const { return kind == Kind::Word || kind == Kind::Quoted; }
    /// A keyword in any letter case, or a sign.
    bool is(QStringView word) const {
        return kind != Kind::Quoted && text.compare(word, Qt::CaseInsensitive) == 0;
    }
};

/// The words, quoted names and signs of a BIF or Hugin file, without its comments and commas.
class BifTokens {
public:
    /// In Hugin's, "=" is a sign and "%" starts a comment.
    enum class Dialect { Bif, Hugin };

    explicit BifTokens(QString text, Dialect dialect = Dialect::Bif);

    const BifToken &peek() const { return m_next; }
    BifToken take();
    bool takeIf(QStringView word);
    /// Each throws an InputError that says what was expected, and where.
    void expect(QStringView word);
    QString takeName();
    [[noreturn]] void refuse(const QString &expected) const;

    /// With "property" next, takes it and returns its free text. Where rows may follow, a line that starts
    /// with "(" is one.
    QString takeProperty(bool amongRows);
    /// The text as it is written, without comments, up to a "{" or a "}", or up to the last ")" of a list.
    /// Unquoted names may hold spaces and brackets, so only the number of names tells how such a text is
    /// split.
    QString takeTextBefore(QChar closer);

    /// Goes on after the next such sign, wherever it stands.
    void skipPast(QChar sign);

private:
    bool isSign(QChar letter) const;
    bool startsComment(QStringView rest) const;
    void advance();
    void skipBlanks();
    void skipComment();
    void moveTo(qsizetype position);
    QString readQuoted();

    QString m_text;
    Dialect m_dialect;
    qsizetype m_position = 0;
    qint64 m_line = 1;
    BifToken m_next;
    qsizetype m_nextStart = 0;
};

/// The names in a list, split in whichever way gives `isRight`. If none does, it is split at its commas.
QStringList bifNames(const QString &list, const std::function<bool(const QStringList &)> &isRight);

} // namespace bayesboard
