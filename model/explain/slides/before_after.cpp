#include "model/explain/slides/before_after.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/board/estimate_notation.h"
#include "model/explain/board/numbers.h"
#include "model/explain/handout/pieces.h"
#include "model/inference/naive_bayes/given.h"
#include "model/lesson/story.h"

namespace bayesboard {

namespace {

/// A fraction turns into a decimal to stand beside one.
QString wasText(const QString &number, const QString &now) {
    const std::optional<Fraction> fraction = number.contains('/') && now.contains('.') && !now.contains('/')
                                                 ? Fraction::parse(number)
                                                 : std::nullopt;
    //: Under a number that has changed: "was 72.7%"
    return Tr::tr("was %1").arg(fraction ? plainText(decimalOf({*fraction})) : number);
}

/// What a term ends in, without its sign: 72.7% for "= 8/11 ≈ 72.7%".
QString endOf(const Formula &formula) {
    Formula last = handout::piecesOf(formula).last();
    if (last.parts.size() > 1 && last.parts.front().kind == Formula::Kind::Operator &&
        last.parts.front().text != u">") {
        last.parts.erase(last.parts.begin());
    }
    return plainText(last).trimmed();
}

/// The terms that hold a number of their own, by their lines' leads and their keys. A line's other terms are
/// its working.
QHash<QString, Term *> numbersOn(Board &board) {
    QHash<QString, Term *> numbers;
    const auto add = [&](const Formula &lead, Term &term) {
        if (!term.key.isEmpty() && term.stage != Stage::Hidden && term.stage != Stage::Pending) {
            numbers[plainText(lead) + term.key] = &term;
        }
    };
    for (QList<Line> *lines : {&board.above, &board.below}) {
        for (Line &line : *lines) {
            for (Term &term : line.terms) {
                if (line.role == Line::Role::List || &term == &line.terms.last() || term.placeholder) {
                    add(line.lead, term);
                }
            }
        }
    }
    for (Product &product : board.products) {
        for (Term &factor : product.factors) {
            add(product.lead, factor);
        }
        add(product.lead, product.result);
    }
    return numbers;
}

void addBefore(handout::Chart &chart, const handout::Chart &before) {
    const bool sharesAxis =
        std::ranges::equal(chart.bars.ticks, before.bars.ticks, {}, &Tick::text, &Tick::text);
    for (Bar &bar : chart.bars.bars) {
        const auto old = std::ranges::find(before.bars.bars, bar.label.text,
                                           [](const Bar &each) { return each.label.text; });
        if (old != before.bars.bars.end() && old->text != bar.text) {
            bar.textBefore = wasText(old->text, bar.text);
            bar.lengthBefore = sharesAxis ? std::optional(old->length) : std::nullopt;
        }
    }
}

/// Lists what differs between two lessons, as far as it can be put in a line each.
class ChangeList {
public:
    ChangeList(const LessonContent &before, const LessonContent &now) {
        add(Tr::tr("Zero counts"), ruleSummary(before.settings.smoothing),
            ruleSummary(now.settings.smoothing));
        addMaps(before.newCase, now.newCase);
        addMaps(before.network.observed, now.network.observed);
        add(Tr::tr("Samples"), QString::number(before.network.samples.count),
            QString::number(now.network.samples.count));
        for (const auto &[name, prior] : now.settings.priors.asKeyValueRange()) {
            if (before.settings.priors.value(name, 2) != prior) {
                m_lines << "P(" + shortened(name) + ") = " + plainText(decimalOf({prior}));
            }
        }
        addTables(before.table, now.table);
        if (!now.table.isGiven() && before.probability.story != now.probability.story) {
            addTables(storyOf(before).table, storyOf(now).table);
        }
    }

    const QStringList &lines() const { return m_lines; }

private:
    void add(const QString &name, const QString &before, const QString &now) {
        const auto shown = [](const QString &text) { return text.isEmpty() ? "?" : shortened(text, 40); };
        if (before != now) {
            m_lines << Tr::tr("%1: %2").arg(shortened(name), shown(before) + " → " + shown(now));
        }
    }

    void addMaps(const QMap<QString, QString> &before, const QMap<QString, QString> &now) {
        QStringList names = before.keys() + now.keys();
        names.removeDuplicates();
        for (const QString &name : std::as_const(names)) {
            add(name, before.value(name), now.value(name));
        }
    }

    void addTables(const Table &before, const Table &now) {
        constexpr int mostCompared = 1000;
        const auto inUse = [](const Table &table, const QString &name) {
            return table.columnNames().contains(name) && table.column(table.columnNamed(name)).switchedOn;
        };
        add(Tr::tr("Rows"), QString::number(before.rowCount()), QString::number(now.rowCount()));
        for (const QString &name : before.columnNames().mid(0, mostCompared)) {
            if (inUse(before, name) && !inUse(now, name)) {
                m_lines << Tr::tr("“%1” is left out").arg(shortened(name));
            }
        }
        for (int index = 0; index < std::min(now.columnCount(), mostCompared); ++index) {
            const Column &column = now.column(index);
            if (!inUse(before, column.name)) {
                m_lines << (column.switchedOn
                                ? QStringList{Tr::tr("“%1” is added").arg(shortened(column.name))}
                                : QStringList());
                continue;
            }
            const Column &old = before.column(before.columnNamed(column.name));
            for (const auto &[names, text] : column.given.asKeyValueRange()) {
                add(entryName(now, index, names.first, names.second), old.given.value(names), text);
            }
            for (int row = 0; before.rowCount() == now.rowCount() && column != old &&
                              row < std::min(now.rowCount(), mostCompared);
                 ++row) {
                add(Tr::tr("%1, row %2").arg(shortened(column.name), QString::number(row + 1)), old.text(row),
                    column.text(row));
            }
        }
    }

    QStringList m_lines;
};

} // namespace

void addBefore(Slide &slide, const Slide &before) {
    constexpr int longest = 28;
    Board earlier = before.board;
    const QHash<QString, Term *> old = numbersOn(earlier);
    const QHash<QString, Term *> now = numbersOn(slide.board);
    for (const auto &[key, term] : now.asKeyValueRange()) {
        const QString was = old.contains(key) ? endOf(old[key]->formula) : QString();
        if (!was.isEmpty() && was.size() <= longest && (term->placeholder || was != endOf(term->formula))) {
            term->before = wasText(was, term->placeholder ? QString() : endOf(term->formula));
        }
    }
    for (Panel &panel : slide.panels) {
        auto *chart = std::get_if<handout::Chart>(&panel.forms.first());
        for (const Panel &other : chart ? before.panels : QList<Panel>()) {
            if (const auto *its = std::get_if<handout::Chart>(&other.forms.first());
                its && its->title == chart->title) {
                addBefore(*chart, *its);
            }
        }
    }
}

handout::Chart guessChart(const handout::Chart &before) {
    handout::Chart chart = before;
    for (Bar &bar : chart.bars.bars) {
        bar = {bar.label, 0, "?"};
    }
    addBefore(chart, before);
    return chart;
}

handout::Blocks changesBetween(const LessonContent &before, const LessonContent &now) {
    constexpr int mostLines = 4;
    handout::Blocks blocks;
    const ChangeList changes(before, now);
    for (const QString &line : changes.lines().mid(0, mostLines)) {
        blocks << handout::Paragraph{{{line}}};
    }
    return blocks;
}

} // namespace bayesboard
