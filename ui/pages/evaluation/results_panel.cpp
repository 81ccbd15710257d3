#include "ui/pages/evaluation/results_panel.h"

#include "model/base/tr.h"
#include "ui/pages/evaluation/result_view.h"
#include "ui/widgets/charts/roc_plot.h"
#include "ui/widgets/common/card.h"
#include "ui/widgets/common/user_text.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/fonts.h"

#include "ui/widgets/board/board_card.h"
#include "ui/widgets/practice/practice_card.h"
#include <QHeaderView>
#include <QPushButton>

namespace bayesboard {
namespace {

constexpr int fractionRowHeight = 46;

QLabel *resultRemark(const QString &name, const QString &text) {
    QLabel *label = plainLabel(text, fonts::text(13), colours().quiet);
    label->setObjectName(name);
    label->setWordWrap(true);
    return label;
}

QWidget *accuracyCard(const Evaluation &evaluation) {
    auto *card = new Card(Tr::tr("Accuracy"));
    card->setSubtitle(Tr::tr("beside always naming the commonest class"));
    auto *view = new ResultView(Tr::tr("Accuracy"), ResultView::Picking::None, px(fractionRowHeight));
    view->setObjectName("accuracy");
    view->horizontalHeader()->hide();
    view->setGrid(results::accuracyGrid(evaluation));
    view->setFixedHeight((evaluation.withArcs ? 3 : 2) * px(fractionRowHeight) + 2);
    card->body().addWidget(view);
    card->body().addWidget(resultRemark("comparison", results::comparisonText(evaluation)));
    return card;
}

QWidget *measuresCard(const Evaluation &evaluation) {
    auto *card = new Card(Tr::tr("Class by class"));
    auto *view = new ResultView(Tr::tr("Class by class"), ResultView::Picking::None, px(fractionRowHeight));
    view->setObjectName("measures");
    view->setGrid(results::measuresGrid(evaluation));
    if (evaluation.roc) {
        view->setFixedHeight(px(26) + 2 * px(fractionRowHeight) + px(12));
    } else {
        view->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        view->setMinimumHeight(px(120));
    }
    card->body().addWidget(view, 1);
    card->body().addWidget(resultRemark("definitions", results::measuresText()));
    return card;
}

QWidget *rocCard(Review &review, const Roc &roc) {
    auto *card = new Card(Tr::tr("ROC curve"));
    auto *plot = new RocPlot;
    auto *swap = new QPushButton(Tr::tr("Swap the Classes"));
    swap->setFocusPolicy(Qt::TabFocus);
    QLabel *area = plainLabel(results::areaText(roc), fonts::text(15, QFont::Bold), colours().ink);
    area->setWordWrap(true);
    QLabel *about = sentenceLabel("rocSentence", fonts::text(13), 1);
    auto *words = new QVBoxLayout;
    words->addWidget(area);
    words->addWidget(about, 1);
    words->addWidget(swap, 0, Qt::AlignLeft);
    auto *line = new QHBoxLayout;
    line->setSpacing(px(12));
    line->addWidget(plot, 3);
    line->addLayout(words, 2);
    card->body().addLayout(line, 1);
    const auto show = [=, &review] {
        plot->setCurve(review.positive == 0 ? roc : roc.swapped(),
                       review.evaluation.classes[review.positive]);
        about->setText(richText(results::rocSentence(review.evaluation, review.positive)));
    };
    QObject::connect(swap, &QPushButton::clicked, plot, [show, &review] {
        review.positive = 1 - review.positive;
        show();
    });
    show();
    return card;
}

} // namespace

ResultsPanel::ResultsPanel(EvaluationTopic &topic, Mode mode)
    : m_review(topic.review()), m_practising(mode == Mode::Practise),
      m_matrix(new ResultView(Tr::tr("Confusion matrix"), ResultView::Picking::Cells,
                              px(m_review->evaluation.classes.size() > 5 ? 23 : 38))),
      m_list(new ResultView(Tr::tr("Rows in this cell"), ResultView::Picking::Rows, px(27))),
      m_listed(sentenceLabel("listed", fonts::text(15), 1)) {
    const Evaluation &evaluation = m_review->evaluation;
    auto *left = new QVBoxLayout;
    auto *right = new QVBoxLayout;
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(cardSpacing());
    layout->addLayout(left, evaluation.classes.size() > 5 ? 54 : 50);
    layout->addLayout(right, evaluation.classes.size() > 5 ? 46 : 50);
    left->addWidget(matrixCard());
    left->addWidget(rowsCard(), 1);
    m_panels = {m_matrix, m_list};
    if (mode == Mode::Lesson) {
        right->addWidget(measuresCard(evaluation), evaluation.roc ? 0 : 1);
    } else {
        m_panels << (m_practising ? static_cast<Card *>(new PracticeCard(topic))
                                  : new BoardCard(topic.player()));
        right->addWidget(m_panels.last(), 2);
    }
    setFocusProxy(mode == Mode::Lesson ? m_matrix : m_panels.last());
    if (m_practising) {
        return;
    }

    // The curve needs the height.
    QWidget *accuracy = accuracyCard(evaluation);
    (evaluation.roc ? left : right)->insertWidget(0, accuracy);
    const auto keepBack = [accuracy, &player = topic.player()] {
        accuracy->setVisible(player.mayShow("accuracy"));
    };
    connect(&topic.player(), &StepPlayer::stepped, accuracy, keepBack);
    keepBack();
    if (evaluation.roc) {
        right->addWidget(rocCard(*m_review, *evaluation.roc), 1);
    }
}

ResultsPanel::~ResultsPanel() {
    // The cards go before the review that they show.
    qDeleteAll(findChildren<Card *>(Qt::FindDirectChildrenOnly));
}

void ResultsPanel::startInRows() {
    setFocusProxy(m_list);
}

void ResultsPanel::resizeEvent(QResizeEvent *) {
    m_matrix->setMaximumHeight(std::max(px(70), std::min(height(), window()->height()) * 58 / 100));
}

QWidget *ResultsPanel::matrixCard() {
    auto *card = new Card(m_matrix->accessibleName());
    card->setSubtitle(Tr::tr("actual class down, prediction across"));
    m_matrix->setObjectName("matrix");
    m_matrix->setGrid(results::matrixGrid(m_review->evaluation));
    m_matrix->setCurrentIndex(m_matrix->model()->index(m_review->actual, m_review->predicted));
    connect(m_matrix->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex &cell) {
                m_review->listPlace = 0;
                listRows(cell.row(), cell.column());
            });
    card->body().addWidget(m_matrix);
    card->body().addWidget(resultRemark("method", results::methodText(m_review->evaluation)));
    return card;
}

QWidget *ResultsPanel::rowsCard() {
    auto *card = new Card(m_list->accessibleName());
    card->setSubtitle(m_practising ? Tr::tr("click one to practise its working")
                                   : Tr::tr("click one for its working"));
    m_list->setObjectName("cellRows");
    m_list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_list->setMinimumHeight(px(60));
    card->body().addWidget(m_listed);
    card->body().addWidget(m_list, 1);
    connect(m_list, &ResultView::picked, this, [this](int place) {
        m_review->listPlace = place;
        emit rowPicked(m_rows.at(place));
    });
    listRows(m_review->actual, m_review->predicted);
    return card;
}

void ResultsPanel::listRows(int actual, int predicted) {
    const Evaluation &evaluation = m_review->evaluation;
    const int undecided = evaluation.confusion.classCount();
    const bool isTotal = actual < 0 || actual == undecided || predicted > undecided;
    m_rows = evaluation.rowsIn(actual, predicted);
    if (!isTotal) {
        m_review->actual = actual;
        m_review->predicted = predicted;
    }
    const Sentence sentence = isTotal ? say(Tr::tr("This is a total. Choose a cell inside the matrix."))
                                      : results::cellSentence(evaluation, actual, predicted);
    m_listed->setText(richText(sentence));
    m_list->setGrid(results::rowsGrid(evaluation, m_rows, !m_practising && predicted < undecided));
    m_list->setCurrentIndex(m_list->model()->index(m_review->listPlace, 0));
}

} // namespace bayesboard
