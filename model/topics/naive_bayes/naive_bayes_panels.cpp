#include "model/topics/naive_bayes/naive_bayes_panels.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/handout/curve_drawing.h"
#include "model/explain/handout/lesson_blocks.h"
#include "model/explain/slides/table_panels.h"
#include "model/topics/naive_bayes/bell_curves.h"
#include "model/topics/naive_bayes/likelihoods.h"

namespace bayesboard {

namespace {

class PanelWriter {
public:
    PanelWriter(const StepPlayer &player, StepPlace place)
        : m_player(player), m_lesson(player.lesson()), m_derivation(m_lesson.derivation()), m_place(place),
          m_likelihoods(m_lesson.table(), m_lesson.counts(), m_derivation) {}

    QList<Panel> panels() const {
        using enum StepKind;
        if (m_player.kind() == u"likelihoods") {
            return likelihoodTables(m_place.attribute);
        }
        switch (m_place.kind) {
        case Question:
            return {rowsPanel(m_player, true)};
        case Prior:
            return QList{rowsPanel(m_player)} + chart(Product);
        case Moments:
            return {ifRoom(rowsPanel(m_player))};
        case Factor:
            return factorPanels();
        case Product:
            return chart(Product) + pointedRows();
        case Normalise:
            return chart(Normalise) + pointedRows();
        case Decision:
            return m_player.kind() == u"risk" || m_derivation.outcome == Outcome::AllZero
                       ? pointedRows()
                       : QList{posteriors()} + pointedRows();
        default:
            return {};
        }
    }

private:
    QList<Panel> pointedRows() const {
        return m_player.pointed() ? QList{rowsPanel(m_player)} : QList<Panel>();
    }

    /// None while it would answer what the room is yet to be asked.
    QList<Panel> chart(StepKind kind) const {
        if (m_player.withheld() > 0 || !m_player.mayShow(kindName(kind))) {
            return {};
        }
        return {ifRoom(
            kind == StepKind::Normalise
                ? posteriors()
                : chartPanel({m_place.kind < StepKind::Product ? Tr::tr("Score so far") : Tr::tr("Score"),
                              scoreBars(classScoresAt(m_derivation, m_place), Scale::Linear)}))};
    }

    Panel posteriors() const { return chartPanel(posteriorChart(m_derivation)); }

    QList<Panel> factorPanels() const {
        const Evidence &evidence = firstPieceOf(m_derivation, m_place.attribute);
        if (evidence.kind == Evidence::Kind::Number) {
            return QList{bell(evidence.column)} + chart(StepKind::Product);
        }
        QList<Panel> all{rowsPanel(m_player)};
        if (m_derivation.basis != Basis::Probabilities) {
            all << likelihoodTable(evidence.column, m_player.withheld() > 0);
        }
        return all + chart(StepKind::Product);
    }

    Panel bell(int column) const {
        Curves curves = bellCurves(m_lesson.content(), m_lesson.counts(), column);
        for (Curve &curve : curves.curves) {
            curve.description = shortened(curve.label.text, 12);
        }
        return {{handout::figureOf({}, curves)}};
    }

    QList<Panel> likelihoodTables(int lastAttribute) const {
        constexpr int mostTables = 8;
        QList<Panel> all;
        for (int attribute = 0; attribute <= std::min(lastAttribute, mostTables - 1); ++attribute) {
            all << likelihoodTable(firstPieceOf(m_derivation, attribute).column, false);
        }
        return all;
    }

    /// A line for each class and a column for each value: all the values, then ever fewer about the case's.
    Panel likelihoodTable(int column, bool isKeptBack) const {
        constexpr int mostValues = 8;
        QList<int> rows;
        qsizetype inCase = 0;
        const Column &counted = m_lesson.table().column(column);
        const bool isText = counted.kind == ColumnKind::Text;
        const bool isCurrent = m_player.kind() != u"likelihoods";
        for (int row = 1; row < m_likelihoods.rowCount(); ++row) {
            if (m_likelihoods.sourceAt(row, 0).column == column &&
                (!isText || !isCurrent || !m_place.word || rows.size() <= *m_place.word)) {
                inCase = m_likelihoods.isInCase(row) ? rows.size() : inCase;
                rows << row;
            }
        }
        Panel panel;
        for (const qsizetype most : {mostValues, 5, 3, 1}) {
            const QList<int> shown = rows.mid(std::max<qsizetype>(0, inCase + 1 - most), most);
            const QString name = shortened(counted.name, 24);
            panel.forms << TitledTable{counted.treatment() == Treatment::BellCurve
                                           ? name
                                           : "P(" + (isText ? Tr::tr("word") : name) + " | C)",
                                       tableOf(shown, isText ? rows.value(inCase) : -1, isKeptBack)};
        }
        return panel;
    }

    /// `word` is the row of a text's latest word, which alone is lit.
    handout::Tabular tableOf(const QList<int> &rows, int word, bool isKeptBack) const {
        constexpr int mostClasses = 6;
        handout::Tabular table{.headings = {handout::textCell({})}, .centred = true};
        for (const int row : rows) {
            table.headings << handout::textCell(m_likelihoods.labelAt(row));
        }
        for (int place = 0; place < std::min(m_likelihoods.classCount(), mostClasses); ++place) {
            const Label &label = m_likelihoods.classLabel(place);
            handout::TabularRow line{
                .cells = {handout::classCell(label)}, .lights = {Light::None}, .classStyle = label.style};
            for (const int row : rows) {
                const bool isLit = word < 0
                                       ? m_likelihoods.isInCase(row)
                                       : m_place.word && row == word && m_player.kind() != u"likelihoods";
                const bool isOpen = isKeptBack && (word < 0 || !m_place.word || row == word);
                line.cells << (isOpen ? maths::upright("?")
                                      : m_likelihoods.formulaAt(row, place, NumberStyle::Fractions, false));
                line.lights << (isLit ? Light::Numerator : Light::None);
            }
            table.rows << line;
        }
        return table;
    }

    const StepPlayer &m_player;
    const Lesson &m_lesson;
    const Derivation &m_derivation;
    StepPlace m_place;
    Likelihoods m_likelihoods;
};

} // namespace

QList<Panel> naiveBayesPanels(const StepPlayer &player, StepPlace place) {
    return PanelWriter(player, place).panels();
}

} // namespace bayesboard
