#pragma once

#include "model/explain/board/glossary.h"
#include "ui/widgets/theme/look.h"

#include <QBoxLayout>
#include <QLabel>

namespace bayesboard {

/// A white panel on the desk, with a title line that can also hold a control or two.
class Card : public QWidget {
    Q_OBJECT

public:
    /// Without a title there is no title line.
    explicit Card(const QString &title = {}, QWidget *parent = nullptr);

    QVBoxLayout &body() { return *m_body; }

    // For a card that has a title line.
    void setTitle(const QString &title);
    void setSubtitle(const QString &text) { m_subtitle->setText(text); }
    void addToTitleLine(QWidget *control) { m_titleLine->addWidget(control); }
    /// Gives the title a tooltip from the glossary.
    void explainTitle(Concept idea);
    /// For a card inside another: it loses its edge, its margins and its title line.
    void embed();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QVBoxLayout *m_body;
    QHBoxLayout *m_titleLine = nullptr;
    QLabel *m_title = nullptr;
    QLabel *m_subtitle = nullptr;
    bool m_isEmbedded = false;
};

inline int cardSpacing() {
    return px(10);
}

/// The cards that have a stretch share the spare room. Their widths never follow their contents.
QWidget *stackedCards(QBoxLayout::Direction direction, const QList<std::pair<QWidget *, int>> &cards);

/// A label for richText(), as tall as this many lines, so that what is around it keeps still.
QLabel *sentenceLabel(const QString &name, const QFont &font, int lines);

/// A label that never takes its text for markup.
QLabel *plainLabel(const QString &text, const QFont &font, const QColor &colour);

} // namespace bayesboard
