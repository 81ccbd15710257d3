#include "ui/shell/files/gallery.h"

#include "model/base/tr.h"
#include "ui/widgets/common/action_button.h"
#include "ui/widgets/common/card.h"
#include "ui/widgets/theme/fonts.h"

#include "model/io/course/course.h"
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QScreen>
#include <QTreeWidget>

namespace bayesboard {

Gallery::Gallery(const QString &openSource, QWidget *parent)
    : QDialog(parent), m_list(new QTreeWidget), m_citation(plainLabel({}, fonts::text(13), colours().quiet)) {
    setWindowTitle(Tr::tr("Examples"));
    setAttribute(Qt::WA_DeleteOnClose);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);

    m_list->setAccessibleName(windowTitle());
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setIndentation(0);
    m_list->setAllColumnsShowFocus(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFont(fonts::text());
    fillList(openSource);
    m_list->setColumnWidth(0, static_cast<QAbstractItemView *>(m_list)->sizeHintForColumn(0) + px(24));

    m_citation->setObjectName("citation");
    m_citation->setWordWrap(true);
    m_citation->setMinimumHeight(2 * m_citation->fontMetrics().lineSpacing());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton *open = buttons->addButton(Tr::tr("Open", "an example"), QDialogButtonBox::AcceptRole);
    makeProminent(*open);

    auto *foot = new QHBoxLayout;
    foot->setSpacing(px(24));
    foot->addWidget(m_citation, 1);
    foot->addWidget(buttons);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(px(20), px(4), px(20), px(14));
    layout->addWidget(m_list, 1);
    layout->addLayout(foot);
    open->setDefault(true); // only holds once the button is in the dialog
    resize(QSize(px(820), px(640)).boundedTo(screen()->availableSize() * 0.92));

    connect(buttons, &QDialogButtonBox::accepted, this, &Gallery::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &Gallery::reject);
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, [this](const QTreeWidgetItem *item) {
        if (item == m_list->currentItem()) {
            accept();
        }
    });
    connect(m_list, &QTreeWidget::currentItemChanged, this, &Gallery::showCitation);
    showCitation();
    m_list->setFocus();
}

void Gallery::accept() {
    QDialog::accept();
    emit chosen(currentExample().source());
}

void Gallery::fillList(const QString &openSource) {
    // The course stands near the top, after the examples to start with.
    const qsizetype starters = std::ranges::count(m_examples, ExampleGroup::Start, &Example::group);
    m_examples = m_examples.first(starters) + courseLectures() + m_examples.sliced(starters);
    for (int i = 0; i < m_examples.size(); ++i) {
        const Example &example = m_examples[i];
        if (i == 0 || example.group != m_examples[i - 1].group) {
            addHeading(example.group);
        }
        auto *item = new QTreeWidgetItem(m_list, {example.title, example.teaches});
        item->setData(0, Qt::UserRole, i);
        item->setData(0, Qt::AccessibleDescriptionRole, example.teaches + ' ' + example.citation);
        item->setForeground(1, colours().quiet);
        item->setSizeHint(1, {0, px(25)});
        if (i == 0 || example.source() == openSource) {
            m_list->setCurrentItem(item);
        }
    }
}

void Gallery::addHeading(ExampleGroup group) {
    auto *heading = new QTreeWidgetItem(m_list, {groupTitle(group)});
    heading->setFlags(Qt::NoItemFlags); // so the keys pass over it
    heading->setFont(0, fonts::text(14, QFont::Bold));
    heading->setForeground(0, colours().ink);
    heading->setTextAlignment(0, Qt::AlignLeft | Qt::AlignBottom);
    heading->setSizeHint(1, {0, px(36)});
}

const Example &Gallery::currentExample() const {
    return m_examples[m_list->currentIndex().siblingAtColumn(0).data(Qt::UserRole).toInt()];
}

void Gallery::showCitation() {
    const QString &citation = currentExample().citation;
    m_citation->setText(citation.isEmpty() ? Tr::tr("The table is made up for this lesson.") : citation);
}

} // namespace bayesboard
