#include "ui/shell/page/page.h"

namespace bayesboard {

void Page::setShown(std::optional<Mode> mode) {
    Topic *next = mode ? &topic(*mode) : nullptr;
    if (m_inUse && m_inUse != next) {
        m_inUse->setUse(Topic::Use::None);
    }
    m_inUse = next;
    if (next) {
        next->setUse(mode == Mode::Practise ? Topic::Use::Practising : Topic::Use::Showing);
    }
}

} // namespace bayesboard
