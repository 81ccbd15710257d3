#include "ui/widgets/case/estimates_menu.h"

#include "model/base/tr.h"
#include "model/explain/board/numbers.h"
#include "model/lesson/case_edits.h"
#include "model/topics/naive_bayes/bell_curves.h"
#include "model/topics/naive_bayes/vocabulary.h"
#include "ui/widgets/common/form_dialog.h"

#include "model/explain/board/estimate_notation.h"
#include "model/inference/naive_bayes/risk.h"
#include "model/lesson/given_edits.h"
#include "ui/widgets/case/losses_dialog.h"
#include <QActionGroup>

namespace bayesboard {

EstimatesMenu::EstimatesMenu(Lesson &lesson, QWidget *parent)
    : QMenu(Tr::tr("&Estimates"), parent), m_lesson(lesson) {
    auto *group = new QActionGroup(this);
    for (const QString &name : {Tr::tr("&Keep the Zeros"), Tr::tr("&Replace a Zero by ε"),
                                Tr::tr("&Laplace Smoothing"), Tr::tr("&m-Estimate")}) {
        const auto rule = static_cast<ZeroRule>(m_rules.size());
        m_rules << addAction(name, this, [this, rule] {
            if (rule != m_lesson.content().settings.smoothing.rule) {
                m_lesson.attempt(edits::setSmoothing(Smoothing::usual(rule)));
            }
        });
        group->addAction(m_rules.last())->setCheckable(true);
    }
    m_strength = addAction({}, this, &EstimatesMenu::askStrength);
    addSeparator();
    m_smoothPrior = addAction(Tr::tr("Smooth the Priors &Too"), this,
                              [this](bool on) { m_lesson.attempt(edits::smoothPrior(on)); });
    m_smoothPrior->setCheckable(true);
    m_handPriors = addAction(Tr::tr("Set the &Priors by Hand…"), this, &EstimatesMenu::askPriors);
    m_tablePriors = addAction({}, this, [this] { m_lesson.attempt(edits::setPriors({})); });
    m_losses = addAction(Tr::tr("Choose by Least Loss (R&isk)…"), this,
                         [this] { askForLosses(m_lesson, parentWidget()); });
    m_noLosses =
        addAction(Tr::tr("Do &Not Weigh Losses"), this, [this] { m_lesson.attempt(edits::setLosses({})); });
    m_give = addAction(Tr::tr("Turn into &Given Probabilities"), this,
                       [this] { m_lesson.attempt(edits::takeProbabilities()); });
    addModelChoices();
    connect(&lesson, &Lesson::changed, this, &EstimatesMenu::refresh);
    refresh();
}

void EstimatesMenu::addModelChoices() {
    const auto addChoices = [this](const QList<std::pair<QString, Edit>> &choices) {
        addSeparator();
        auto *group = new QActionGroup(this);
        for (const auto &[text, edit] : choices) {
            group->addAction(addAction(text, this, [this, chosen = edit] { m_lesson.attempt(chosen); }))
                ->setCheckable(true);
        }
        return group->actions();
    };
    m_variances =
        addChoices({{Tr::tr("Sample &Deviation (n − 1)"), edits::setVariance(Variance::Sample)},
                    {Tr::tr("Pop&ulation Deviation (n)"), edits::setVariance(Variance::Population)},
                    {Tr::tr("Deviation as in sci&kit-learn"), edits::setVariance(Variance::Padded)}});
    m_wordModels =
        addChoices({{Tr::tr("&Word Counts (Multinomial)"), edits::setWordModel(WordModel::Counts)},
                    {Tr::tr("Word Presence (&Bernoulli)"), edits::setWordModel(WordModel::Presence)},
                    {Tr::tr("Each Word &Once (Binary)"), edits::setWordModel(WordModel::Binary)}});
    addSeparator();
    m_logarithms = addAction(Tr::tr("&Add Logarithms Instead of Multiplying"), this,
                             [this](bool on) { m_lesson.attempt(edits::showLogarithms(on)); });
    m_logarithms->setCheckable(true);
}

QString EstimatesMenu::summary() const {
    return ruleSummary(m_lesson.content().settings.smoothing);
}

QMenu *EstimatesMenu::withoutDeviations() {
    auto *menu = new QMenu(parentWidget());
    QList<QAction *> rest = actions();
    rest.removeIf([this](QAction *action) { return m_variances.contains(action); });
    menu->addActions(rest);
    return menu;
}

void EstimatesMenu::refresh() {
    const Settings &settings = m_lesson.content().settings;
    const ZeroRule rule = settings.smoothing.rule;
    const Table &table = m_lesson.table();
    const bool isGiven = table.basis() == Basis::Probabilities;
    const qsizetype classes = m_lesson.derivation().classes.size();
    m_rules[static_cast<int>(rule)]->setChecked(true);
    m_rules.first()->actionGroup()->setEnabled(!table.holdsProbabilities());
    m_losses->setEnabled(classes > 1 && classes <= mostClassesWithLosses);
    m_noLosses->setVisible(!settings.losses.isEmpty());
    m_give->setVisible(!isGiven);
    m_give->setEnabled(classes > 0);
    m_tablePriors->setText(isGiven ? Tr::tr("Ba&ck to the Given Priors")
                                   : Tr::tr("&Count the Priors from the Table"));
    m_strength->setVisible(rule != ZeroRule::None);
    m_strength->setText(rule == ZeroRule::Epsilon ? Tr::tr("&Set ε…") : Tr::tr("&Set the Strength…"));
    m_smoothPrior->setChecked(settings.smoothPrior);
    m_smoothPrior->setEnabled(settings.priors.isEmpty() && settings.smoothing.addsCounts());
    m_handPriors->setEnabled(!m_lesson.derivation().classes.isEmpty());
    m_tablePriors->setVisible(!settings.priors.isEmpty());
    m_variances[static_cast<int>(settings.variance)]->setChecked(true);
    m_variances.first()->actionGroup()->setVisible(!isGiven && !curveColumns(m_lesson).isEmpty());
    m_wordModels[static_cast<int>(settings.wordModel)]->setChecked(true);
    m_wordModels.first()->actionGroup()->setVisible(!textColumns(m_lesson).isEmpty());
    m_logarithms->setChecked(settings.logarithms || m_lesson.derivation().inLogarithms);
    m_logarithms->setEnabled(settings.logarithms || !m_lesson.derivation().inLogarithms);
}

void EstimatesMenu::askStrength() {
    const Smoothing smoothing = m_lesson.content().settings.smoothing;
    QString label = "ε";
    QString explanation =
        Tr::tr("ε stands in for a probability of zero. Keep it below one over the number of rows.");
    if (smoothing.rule == ZeroRule::Laplace) {
        label = Tr::tr("Added count");
        explanation = Tr::tr("This much is added to the count of every value, in every class.");
    } else if (smoothing.rule == ZeroRule::MEstimate) {
        label = "m";
        explanation = Tr::tr("Each class gets m imaginary rows, shared evenly among the values.");
    }
    auto *dialog = new FormDialog(Tr::tr("Zero Counts"), explanation, parentWidget());
    QLineEdit *strength = dialog->addText(label, typedForm(smoothing.strength));
    dialog->ask([=, this] {
        m_lesson.apply(edits::setSmoothing(Smoothing::withStrength(smoothing.rule, strength->text())));
    });
}

void EstimatesMenu::askPriors() {
    auto *dialog = new FormDialog(
        Tr::tr("Priors"), Tr::tr("Type each class’s prior as 0.25, 1/4 or 25%. They must add up to 1."),
        parentWidget());
    QMap<QString, QLineEdit *> fields;
    for (const ClassWorking &working : m_lesson.derivation().classes) {
        const Fraction prior = m_lesson.content().settings.priors.value(working.label.text, working.prior);
        fields[working.label.text] = dialog->addText(working.label.text, typedForm(prior));
    }
    dialog->ask([=, this] {
        QMap<QString, QString> typed;
        for (const auto &[name, field] : fields.asKeyValueRange()) {
            typed[name] = field->text();
        }
        m_lesson.apply(edits::setPriors(typed));
    });
}

} // namespace bayesboard
