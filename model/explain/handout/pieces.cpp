#include "model/explain/handout/pieces.h"

#include "model/base/names.h"

namespace bayesboard::handout {
namespace {

using Kind = Formula::Kind;

void gatherAtoms(const Formula &formula, QList<Formula> &atoms) {
    if (formula.kind != Kind::Row) {
        atoms << formula;
        return;
    }
    for (const Formula &part : formula.parts) {
        gatherAtoms(part, atoms);
    }
}

bool isAtom(const Formula &atom, Kind kind, QStringView text) {
    return atom.kind == kind && atom.text == text;
}

bool startsPiece(const Formula &before, const Formula &atom, const Formula &after, bool inBrackets) {
    if (atom.kind == Kind::Gap) {
        // A sum stays with the factor that follows it.
        const bool isFactor = isAtom(after, Kind::Symbol, u"P") || after.kind == Kind::Index;
        return isAtom(before, Kind::Upright, u",") ||
               (!inBrackets && isFactor &&
                (before.kind != Kind::Index || before.parts[0].kind == Kind::Symbol));
    }
    // 2.67 × 10⁻⁸ is one number, and so is 0/3 → ε.
    const bool scales =
        atom.text == u"×" && after.kind == Kind::Power && after.parts[0].kind == Kind::Upright;
    return atom.kind == Kind::Operator && !inBrackets && !scales && atom.text != u"→";
}

} // namespace

Formula blank(int ems) {
    return maths::upright(QString(2LL * ems, '_'));
}

int blankWidth(const Formula &formula) {
    // A user's underscores are in a Name, never in Upright.
    const bool isBlank = formula.kind == Kind::Upright && formula.text.startsWith('_');
    return isBlank ? static_cast<int>(formula.text.size() / 2) : 0;
}

bool isText(const Formula &formula) {
    return formula.kind == Kind::Name || formula.kind == Kind::Class;
}

QList<Formula> piecesOf(const Formula &line) {
    QList<Formula> atoms;
    gatherAtoms(line, atoms);
    QList<Formula> pieces(1);
    int brackets = 0;
    bool isApplied = false;
    for (qsizetype i = 0; i < atoms.size(); ++i) {
        // P(a, b) stays whole unless it is long.
        constexpr int longestWhole = 32;
        if (i > 0 && startsPiece(atoms[i - 1], atoms[i], atoms.value(i + 1), brackets > 0) &&
            (brackets == 0 || !isApplied || plainText(pieces.last()).size() > longestWhole)) {
            pieces.emplaceBack();
        }
        if (brackets == 0) {
            isApplied = i > 0 && (atoms[i - 1].kind == Kind::Symbol || atoms[i - 1].kind == Kind::Index);
        }
        brackets += isAtom(atoms[i], Kind::Upright, u"(") ? 1 : 0;
        brackets -= isAtom(atoms[i], Kind::Upright, u")") ? 1 : 0;
        pieces.last().parts.push_back(atoms[i]);
    }
    return pieces;
}

Formula abridged(const QList<Formula> &pieces, qsizetype kept) {
    constexpr qsizetype keptAtEnd = 4;
    Formula line;
    line.parts.assign(pieces.begin(), pieces.begin() + kept - keptAtEnd);
    line.parts.push_back(maths::row({line.parts.back().parts.front(), maths::upright("⋯")}));
    line.parts.insert(line.parts.end(), pieces.end() - keptAtEnd, pieces.end());
    return line;
}

QString nameInFormula(const Formula &name) {
    constexpr int longest = 28;
    return shortened(name.text, longest);
}

QString printable(const QString &text) {
    QString shown;
    for (const QChar character : text) {
        if (character.isSpace()) {
            shown += ' ';
        } else if (character.category() != QChar::Other_Control) {
            shown += character;
        }
    }
    return shown;
}

} // namespace bayesboard::handout
