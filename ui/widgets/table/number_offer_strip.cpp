#include "ui/widgets/table/number_offer_strip.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/lesson/table_edits.h"
#include "model/table/number_offer.h"
#include <QPushButton>

namespace bayesboard {

NumberOfferStrip::NumberOfferStrip(StepPlayer &player)
    : NoticeStrip(Tone::Notice), m_lesson(player.lesson()), m_seen(m_lesson.table()) {
    setObjectName("numberOffer");
    connect(addButton([] { return Tr::tr("Use as Numbers"); }), &QPushButton::clicked, this, [this] {
        if (const auto column = static_cast<int>(m_lesson.table().columnNames().indexOf(m_column));
            column >= 0) {
            m_lesson.attempt(edits::setColumnKind(column, ColumnKind::Number));
        }
    });
    addDismissButton();
    connect(&player, &StepPlayer::lessonChanged, this, &NumberOfferStrip::follow);
}

void NumberOfferStrip::follow(Change change) {
    const Table &table = m_lesson.table();
    const Table before = std::exchange(m_seen, table);
    const auto offered = static_cast<int>(table.columnNames().indexOf(m_column));
    const std::optional<int> column =
        change == Change::Edited ? columnOfTypedNumbers(table, before) : std::nullopt;
    if (column && column != offered) {
        m_column = table.column(*column).name;
        setMessages({Tr::tr("“%1” holds only numbers, and each now counts as a category.")
                         .arg(shortened(m_column, 24))});
    } else if (change == Change::Replaced || offered < 0 || !looksMeasured(table, offered)) {
        m_column.clear();
        setMessages({});
    }
}

} // namespace bayesboard
