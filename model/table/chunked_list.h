#pragma once

#include <QList>

#include <algorithm>
#include <initializer_list>
#include <span>

namespace bayesboard {

/// A list that is copied on write one chunk at a time. Editing a cell of a million-row table then copies one
/// chunk, and comparing two versions skips the rest.
template <typename T>
class ChunkedList {
public:
    ChunkedList() = default;
    ChunkedList(std::initializer_list<T> items) {
        for (const T &item : items) {
            append(item);
        }
    }

    /// Of itemAt(0), itemAt(1)…, called in that order. Several times faster than appending them.
    template <typename ItemAt>
    static ChunkedList generate(int size, ItemAt itemAt) {
        ChunkedList list;
        for (int index = 0; index < size; list.m_size = index) {
            for (T &item : list.extend(size - index)) {
                item = itemAt(index++);
            }
        }
        return list;
    }

    int size() const { return m_size; }
    bool isEmpty() const { return m_size == 0; }
    const T &operator[](int index) const {
        // Without a sign, the division is a shift.
        const auto place = static_cast<unsigned>(index);
        return m_chunks.at(place / chunkSize).at(place % chunkSize);
    }

    /// For loops that must be fast. Two lists of one size are cut at the same places.
    const QList<QList<T>> &chunks() const { return m_chunks; }

    void set(int index, T item) {
        if ((*this)[index] != item) {
            m_chunks[index / chunkSize][index % chunkSize] = std::move(item);
        }
    }

    void append(T item) {
        if (m_size % chunkSize == 0) {
            m_chunks.emplace_back().reserve(m_size == 0 ? 0 : chunkSize);
        }
        m_chunks.last().append(std::move(item));
        ++m_size;
    }

    void append(std::span<const T> items) {
        while (!items.empty()) {
            const std::span<T> room = extend(static_cast<int>(items.size()));
            std::copy_n(items.begin(), room.size(), room.begin());
            m_size += room.size();
            items = items.subspan(room.size());
        }
    }

    /// Appends `length` items of the other list, sharing the chunks that stay in their places.
    void append(const ChunkedList &other, int from, int length) {
        for (const int end = from + length; from < end;) {
            const QList<T> &chunk = other.m_chunks.at(from / chunkSize);
            const int start = from % chunkSize;
            const int wanted = std::min<int>(end - from, chunk.size() - start);
            if (wanted == chunk.size() && m_size % chunkSize == 0) {
                m_chunks << chunk;
                m_size += wanted;
                from += wanted;
                continue;
            }
            append(std::span(chunk.constData() + start, wanted));
            from += wanted;
        }
    }

    bool operator==(const ChunkedList &) const = default;

private:
    static constexpr int chunkSize = 8192;

    /// Room for up to so many more items in the last chunk, or in a new one. The caller adds them to m_size.
    std::span<T> extend(int most) {
        const int used = m_size % chunkSize;
        const int count = std::min(most, chunkSize - used);
        if (used == 0) {
            // Not QList(count), which in Qt 6.4 crashes when the memory runs out.
            m_chunks.emplace_back().reserve(m_size == 0 ? count : chunkSize);
        }
        m_chunks.last().resize(used + count);
        return {m_chunks.last().data() + used, static_cast<size_t>(count)};
    }

    int m_size = 0;
    QList<QList<T>> m_chunks;
};

} // namespace bayesboard
