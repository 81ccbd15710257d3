#include "ui/widgets/slides/slide_body.h"

#include "model/explain/slides/folding.h"
#include "ui/widgets/paper/block_strips.h"
#include "ui/widgets/theme/colours.h"

namespace bayesboard {

namespace {

constexpr qreal partGap = 1.1 * em;

/// Large, in the colour of the blank that it asks for.
SetPanel setQuestion(const Sentence &question, qreal width) {
    constexpr qreal scale = 1.45;
    constexpr qreal padding = 0.35 * em;
    SetPanel panel = setSentence(question, Face::SansBold, scale, width - 2 * padding * scale, colours().ink);
    for (handout::Strip::Writing &writing : panel.strip.writings) {
        writing.origin += {padding, padding};
    }
    panel.width += 2 * padding;
    panel.strip.rule(0, 0, panel.width, panel.strip.height + 2 * padding, colours().current);
    return panel;
}

/// In rows from the left, each spread over the width. Returns how far down they reach.
qreal addShelves(QList<SlidePage::Part> &parts, const QList<SetPanel> &panels, qreal left, qreal top,
                 qreal width) {
    qreal bottom = top - partGap;
    for (qsizetype first = 0, end = 0; first < panels.size(); first = end) {
        qreal used = 0;
        for (; end < panels.size() && (end == first || used + panels[end].size().width() <= width); ++end) {
            used += panels[end].size().width() + partGap;
        }
        const qreal spare = std::max(0.0, width - used + partGap) / static_cast<qreal>(end - first + 1);
        QPointF corner(left + spare, bottom + partGap);
        for (const SetPanel &panel : panels.sliced(first, end - first)) {
            parts.append({panel, corner});
            corner.rx() += panel.size().width() + partGap + spare;
            bottom = std::max(bottom, corner.y() + panel.size().height());
        }
    }
    return bottom;
}

} // namespace

SlideBody::SlideBody(const Slide &slide, const std::optional<Board> &fullBoard, const QRectF &room)
    : m_slide(slide), m_fullBoard(fullBoard),
      m_boards{SetBoard(slide.board), SetBoard(fullBoard.value_or(Board()))}, m_room(room) {
    for (const Panel &panel : slide.panels) {
        std::ranges::transform(panel.forms, std::back_inserter(m_panels.emplace_back()), setPanel);
        m_choice.forms << (panel.isNeeded ? std::optional(panel.forms.size() - 1) : std::nullopt);
    }
    m_mayWrap = !arranged(m_choice, 1);
    m_fits = arranged(m_choice, 1).has_value();
    if (m_fits) {
        choose();
    }
}

void SlideBody::choose() {
    const auto takeIfItFits = [this](const Choice &choice) {
        return arranged(choice, 1) && (m_choice = choice, true);
    };
    const auto improve = [&](bool needed, qsizetype fullest) {
        for (qsizetype place = 0; place < m_panels.size(); ++place) {
            Choice better = m_choice;
            const qsizetype worst =
                m_choice.forms[place].value_or(std::min<qsizetype>(m_panels[place].size(), 2));
            for (qsizetype form = fullest; m_slide.panels[place].isNeeded == needed && form < worst; ++form) {
                better.forms[place] = form;
                if (takeIfItFits(better)) {
                    break;
                }
            }
        }
    };
    // A panel's first form has more than the step is about, and so comes last.
    improve(true, 1);
    if (m_fullBoard && m_boards[1].layOut(m_room.width() / boardScale).bands.size() == 1) {
        takeIfItFits({true, m_choice.forms});
    }
    improve(false, 0);
    improve(true, 0);
}

std::optional<SlideBody::Arranged> SlideBody::arranged(const Choice &choice, qreal scale) const {
    for (const qsizetype beside : {0, 3, 2, 1}) {
        if (beside > m_panels.size()) {
            continue;
        }
        Arranged body = stacked(choice, scale, beside);
        if ((body.size * scale).expandedTo(m_room.size()) == m_room.size() &&
            (!body.isWrapped || (m_mayWrap && scale == 1))) {
            return body;
        }
    }
    return std::nullopt;
}

SlideBody::Arranged SlideBody::stacked(const Choice &choice, qreal scale, qsizetype beside) const {
    QList<SetPanel> panels;
    for (qsizetype place = 0; place < m_panels.size(); ++place) {
        if (const std::optional<qsizetype> form = choice.forms[place]) {
            panels << m_panels[place][*form];
        }
    }
    Arranged body{.size = {0, 0}, .scale = scale};
    qreal left = 0;
    for (qreal top = 0; body.parts.size() < beside && !panels.isEmpty();) {
        const QSizeF size = panels.first().size();
        body.parts.append({panels.takeFirst(), QPointF(0, top)});
        top += size.height() + partGap;
        left = std::max(left, size.width() + 1.3 * partGap);
    }
    const qreal width = std::max(8 * em, m_room.width() / scale - left);
    addColumn(body, choice.isFull, left, width);
    addShelves(body.parts, panels, left, body.size.height() > 0 ? body.size.height() + partGap : 0, width);
    for (const SlidePage::Part &part : std::as_const(body.parts)) {
        body.size = body.size.expandedTo(part.panel.size() + QSizeF(part.corner.x(), part.corner.y()));
    }
    return body;
}

void SlideBody::addColumn(Arranged &body, bool isFull, qreal left, qreal width) const {
    qreal top = 0;
    for (const handout::Strip &strip : handout::stripsOf(m_slide.text, width / boardScale)) {
        top += top > 0 ? strip.spaceAbove * (strip.spaceAbove > em / 2 ? 1.6 : 1) * boardScale : 0;
        body.parts.append({SetPanel{strip, strip.rightEdge(), boardScale}, QPointF(left, top)});
        top += strip.height * boardScale;
    }
    const SetBoard &board = m_boards.at(isFull ? 1 : 0);
    body.sheet = board.layOut(width / boardScale - 0.2 * em);
    body.boardCorner = {left, top};
    const Sheet widest = board.layOut(m_room.width() / boardScale - 0.2 * em);
    body.isWrapped = body.sheet.bands.size() > widest.bands.size() ||
                     body.sheet.size.height() > 1.45 * widest.size.height();
    top += body.sheet.size.height() * boardScale;
    if (m_slide.isQuestion) {
        body.parts.append(
            {setQuestion(m_slide.sentence, width), QPointF(left, top + (top > 0 ? partGap / 2 : 0))});
        top = body.parts.last().corner.y() + body.parts.last().panel.size().height();
    }
    body.size = {left + body.sheet.size.width() * boardScale, top};
}

void SlideBody::addTo(SlidePage &page) const {
    std::optional<Arranged> largest;
    const bool isOnlyPanels = m_slide.text.isEmpty() && isEmpty(m_slide.board);
    const qreal most = isOnlyPanels ? 2 : m_slide.text.isEmpty() ? 1.6 : 1.35;
    for (const qreal scale : {2.0, 1.6, 1.35, 1.15, 1.0}) {
        largest = largest || scale > most ? largest : arranged(m_choice, scale);
    }
    const Arranged body = largest ? *largest : stacked(m_choice, 1, 0);
    const qreal scale =
        largest ? body.scale
                : std::min({1.0, m_room.width() / body.size.width(), m_room.height() / body.size.height()});
    // A board stays near the top, where the next step goes on with it.
    const qreal spare = m_room.height() - body.size.height() * scale;
    const QPointF corner =
        m_room.topLeft() + QPointF(0, isEmpty(m_slide.board) ? 0.4 * spare : std::min(2 * em, spare / 3));
    for (SlidePage::Part part : body.parts) {
        part.corner = corner + part.corner * scale;
        part.panel.scale *= scale;
        page.parts << part;
    }
    const QPointF boardCorner = corner + body.boardCorner * scale;
    page.sheet = body.sheet;
    page.toBoard = QTransform::fromTranslate(boardCorner.x(), boardCorner.y())
                       .scale(scale * boardScale, scale * boardScale);
    page.shown = m_slide;
    page.shown.board = m_choice.isFull ? m_fullBoard.value_or(Board()) : m_slide.board;
    page.shown.panels.clear();
    for (qsizetype place = 0; place < m_panels.size(); ++place) {
        if (const std::optional<qsizetype> form = m_choice.forms[place]) {
            page.shown.panels << Panel{{m_slide.panels[place].forms[*form]}};
        }
    }
}

} // namespace bayesboard
