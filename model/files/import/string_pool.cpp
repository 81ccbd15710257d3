#include "model/files/import/string_pool.h"

namespace bayesboard {

size_t StringPool::slotOf(std::string_view text) const {
    const size_t mask = m_slots.size() - 1;
    size_t slot = std::hash<std::string_view>()(text) & mask;
    while (m_slots[slot] != unknownCode && (*this)[m_slots[slot]] != text) {
        slot = (slot + 1) & mask;
    }
    return slot;
}

Code StringPool::intern(std::string_view text) {
    const size_t slot = slotOf(text);
    if (m_slots[slot] != unknownCode) {
        return m_slots[slot];
    }
    const Code added = size();
    m_bytes += text;
    m_starts.push_back(m_bytes.size());
    m_slots[slot] = added;
    if (2 * m_starts.size() > m_slots.size()) {
        m_slots.assign(2 * m_slots.size(), unknownCode);
        for (Code code = 0; code < size(); ++code) {
            m_slots[slotOf((*this)[code])] = code;
        }
    }
    return added;
}

} // namespace bayesboard
