#include "ui/widgets/slides/slide_layout.h"

#include "model/base/names.h"
#include "model/explain/slides/folding.h"
#include "ui/widgets/slides/slide_body.h"
#include "ui/widgets/theme/colours.h"

namespace bayesboard {

namespace {

/// Shares a slide out among pages, which all have its title and its sentence.
class SlidePager {
public:
    SlidePager(Slide slide, QSizeF size)
        : m_frame{.size = size}, m_room(QRectF({}, size).adjusted(1.1 * em, 0.6 * em, -1.1 * em, -0.8 * em)) {
        addHead(slide);
        if (!slide.isQuestion) {
            addSentence(slide);
        }
        m_slide = std::move(slide);
    }

    QList<SlidePage> pages() && {
        Slide brief = m_slide;
        std::optional<Board> full;
        if (const std::optional<Board> less = folded(m_slide.board)) {
            brief.board = *less;
            // Finished products are worth their room only if a change has touched them.
            const bool isOpen = std::ranges::any_of(m_slide.board.headings, &FactorHeading::current) ||
                                std::ranges::any_of(m_slide.board.products, [](const Product &product) {
                                    return !product.result.before.isEmpty();
                                });
            full = isOpen ? std::optional(narrowed(m_slide.board)) : std::nullopt;
        }
        brief.board = narrowed(brief.board);
        add(brief, full);
        return m_pages;
    }

private:
    void addHead(const Slide &slide) {
        const SetPanel position =
            setSentence({{slide.position}}, Face::Sans, 1, m_room.width(), colours().quiet);
        const qreal beside = m_room.width() - position.width - em;
        m_frame.parts.append({position, m_room.topRight() - QPointF(position.width, 0)});
        if (!slide.heading.isEmpty()) {
            addAtTop(setSentence({{shortened(slide.heading, 100)}}, Face::Sans, 1, beside, colours().quiet),
                     0.3 * em);
        }
        addAtTop(setSentence({{shortened(slide.title, 120)}}, Face::SansBold, 1.6,
                             slide.heading.isEmpty() ? beside : m_room.width(), colours().ink),
                 0.7 * em);
        m_room.setTop(std::max(m_room.top(), 2.4 * em));
    }

    void addAtTop(const SetPanel &panel, qreal gap) {
        m_frame.parts.append({panel, m_room.topLeft()});
        m_room.setTop(m_room.top() + panel.size().height() + gap);
    }

    /// One that would leave no room for the rest becomes text, which can go on at further clicks.
    void addSentence(Slide &slide) {
        SetPanel words = setSentence(slide.sentence, Face::Sans, 1.25, m_room.width(), colours().ink);
        if (words.size().height() > 4.7 * em) {
            words = setSentence(slide.sentence, Face::Sans, 1.08, m_room.width(), colours().ink);
        }
        if (words.size().height() > 0.4 * m_room.height()) {
            slide.text << handout::Paragraph{std::exchange(slide.sentence, {})};
            return;
        }
        // Room for two lines at least, so that less moves from step to step.
        m_room.setBottom(m_room.bottom() - std::max(words.size().height(), words.width > 0 ? 2.9 * em : 0));
        m_frame.parts.append({words, m_room.bottomLeft()});
        m_room.setBottom(m_room.bottom() - 0.6 * em);
    }

    /// With its long terms in pieces, if that is what it takes.
    Board narrowed(const Board &board) const {
        const qreal width = m_room.width() / boardScale - 0.2 * em;
        Board narrow = board;
        for (const qreal share : {0.92, 0.7, 0.5}) {
            if (SetBoard(narrow).layOut(width).size.width() * boardScale <= m_room.width()) {
                break;
            }
            narrow = brokenUp(board,
                              [&](const Formula &formula) { return typeset(formula).width > share * width; });
        }
        return narrow;
    }

    void add(const Slide &slide, const std::optional<Board> &fullBoard = {}) {
        const SlideBody body(slide, fullBoard, m_room);
        if (body.fits() || !(addApartFromPanel(slide, fullBoard) || addInHalves(slide))) {
            body.addTo(m_pages.emplace_back(m_frame));
        }
    }

    /// The last panel that is needed gets a click of its own: rows before the working, and a picture after
    /// it.
    bool addApartFromPanel(Slide slide, const std::optional<Board> &fullBoard) {
        const auto needed = std::ranges::count_if(slide.panels, &Panel::isNeeded);
        const bool hasRest = !isEmpty(slide.board) || !slide.text.isEmpty();
        if (needed == 0 || (needed == 1 && !hasRest)) {
            return false;
        }
        Slide apart = slide;
        apart.board = {};
        apart.text.clear();
        apart.panels.clear();
        const bool areRows = std::holds_alternative<TitledTable>(slide.panels.first().forms.first());
        // With working they all go together, and without it half of them do.
        for (qsizetype place = 0; apart.panels.size() < (hasRest ? needed : needed / 2);) {
            if (slide.panels[place].isNeeded) {
                apart.panels << slide.panels.takeAt(place);
            } else {
                ++place;
            }
        }
        if (areRows || !hasRest) {
            add(apart);
            add(slide, fullBoard);
        } else {
            add(slide, fullBoard);
            add(apart);
        }
        return true;
    }

    bool addInHalves(const Slide &slide) {
        Slide first = slide;
        Slide second = slide;
        if (!slide.text.isEmpty() && !isEmpty(slide.board)) {
            first.text.clear();
            second.board = {};
        } else if (const std::optional<std::pair<handout::Blocks, handout::Blocks>> parts =
                       halved(slide.text)) {
            std::tie(first.text, second.text) = *parts;
        } else if (const auto boards =
                       halved(slide.board,
                              SetBoard(slide.board).layOut(m_room.width() / boardScale).bands.size() > 1)) {
            std::tie(first.board, second.board) = *boards;
        } else {
            return false;
        }
        add(first);
        add(second);
        return true;
    }

    SlidePage m_frame;
    QRectF m_room;
    Slide m_slide;
    QList<SlidePage> m_pages;
};

} // namespace

QList<SlidePage> layOutSlide(const Slide &slide, QSizeF screen, qreal zoom) {
    const ScopedLook forRoom({.theme = look().theme, .presentation = true});
    // A screen that stands upright gets the type of one that is as wide and 4:3.
    const qreal aspect = std::clamp(screen.width() / screen.height(), 0.3, 4.0);
    const qreal height = screenEms * em * std::max(1.0, 4.0 / 3 / aspect) / std::clamp(zoom, 1.0, 1.5);
    return SlidePager(slide, {height * aspect, height}).pages();
}

} // namespace bayesboard
