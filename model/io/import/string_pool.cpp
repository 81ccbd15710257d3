#include "model/io/import/string_pool.h"

#include "model/io/import/short_bytes.h"

#include <array>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace bayesboard {

namespace {

Q_ALWAYS_INLINE quint32 poolHash(ShortDecimal decimal, std::string_view wording) {
    const quint64 bits = decimal.bits();
    return static_cast<quint32>(decimal ? XXH3_64bits(&bits, sizeof bits)
                                        : XXH3_64bits(wording.data(), wording.size()));
}

void fetchSoon([[maybe_unused]] const void *address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace

Q_ALWAYS_INLINE StringPool::Key StringPool::keyOf(std::string_view text) {
    const ShortDecimal decimal = ShortDecimal::of(text);
    return {decimal, poolHash(decimal, text)};
}

std::string_view StringPool::wordingOf(TextHandle handle) const {
    return handle.isDecimal() ? std::string_view()
                              : std::string_view(m_bytes.data() + handle.start(), handle.length());
}

Q_ALWAYS_INLINE size_t StringPool::slotOf(std::string_view text, Key key) const {
    const auto isKey = [&](TextHandle other) {
        return key.decimal || other.isDecimal() ? TextHandle(key.decimal) == other
                                                : sameBytes(text, wordingOf(other));
    };
    size_t slot = key.hash & mask();
    while (m_slots[slot] != 0 &&
           ((m_slots[slot] ^ key.hash) > mask() || !isKey(m_handles[codeIn(m_slots[slot])]))) {
        slot = (slot + 1) & mask();
    }
    return slot;
}

Code StringPool::find(std::string_view text) const {
    return codeIn(m_slots[slotOf(text, keyOf(text))]);
}

Code StringPool::intern(std::string_view text) {
    const Key key = keyOf(text);
    const size_t slot = slotOf(text, key);
    return m_slots[slot] != 0 ? codeIn(m_slots[slot]) : add(text, key, slot);
}

void StringPool::internAll(std::span<const std::string_view> texts, std::span<Code> codes) {
    std::array<Key, groupSize> keys;
    for (size_t i = 0; i < texts.size(); ++i) {
        keys[i] = keyOf(texts[i]);
        fetchSoon(&m_slots[keys[i].hash & mask()]);
    }
    for (size_t i = 0; i < texts.size(); ++i) {
        const size_t slot = slotOf(texts[i], keys[i]);
        codes[i] = texts[i].empty()     ? unknownCode
                   : m_slots[slot] != 0 ? codeIn(m_slots[slot])
                                        : add(texts[i], keys[i], slot);
    }
}

std::string StringPool::operator[](Code code) const {
    const ShortDecimal decimal = m_handles[code].decimal();
    return decimal ? decimal.text() : std::string(wording(code));
}

Code StringPool::add(std::string_view text, Key key, size_t slot) {
    const Code code = size();
    if (key.decimal) {
        m_handles.emplace_back(key.decimal);
    } else {
        m_handles.emplace_back(m_bytes.size(), text.size());
        m_bytes += text;
    }
    m_slots[slot] = slotFor(key.hash, code);
    if (size_t{2} * size() > m_slots.size()) {
        grow();
    }
    return code;
}

void StringPool::grow() {
    // Each growth hashes every text again, so there are few of them until the memory matters.
    constexpr size_t fewSlots = 1 << 20;
    m_slots = std::vector<quint32>(m_slots.size() * (m_slots.size() < fewSlots ? 4 : 2));
    std::array<quint32, groupSize> hashes{};
    for (Code first = 0; first < size(); first += groupSize) {
        const int count = std::min<int>(groupSize, size() - first);
        for (int i = 0; i < count; ++i) {
            hashes[i] = poolHash(m_handles[first + i].decimal(), wording(first + i));
            fetchSoon(&m_slots[hashes[i] & mask()]);
        }
        for (int i = 0; i < count; ++i) {
            size_t slot = hashes[i] & mask();
            while (m_slots[slot] != 0) {
                slot = (slot + 1) & mask();
            }
            m_slots[slot] = slotFor(hashes[i], first + i);
        }
    }
}

} // namespace bayesboard
