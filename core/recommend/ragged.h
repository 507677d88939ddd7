#pragma once

#include <span>
#include <utility>
#include <vector>

namespace tl {

/// Rows of differing lengths in one block of memory. A row that was never added reads as empty.
template <typename Item>
class Ragged {
public:
    /// Puts each item in the row that it names, keeping their order.
    static Ragged grouped(const std::vector<std::pair<int, Item>>& entries)
    {
        Ragged rows;
        for (const auto& [row, item] : entries) {
            if (row >= rows.size())
                rows.m_starts.resize(row + 2);
            ++rows.m_starts[row + 1];
        }
        for (int row = 0; row < rows.size(); ++row)
            rows.m_starts[row + 1] += rows.m_starts[row];
        rows.m_items.resize(entries.size());
        std::vector<int> next = rows.m_starts;
        for (const auto& [row, item] : entries)
            rows.m_items[next[row]++] = item;
        return rows;
    }

    void addRow(std::span<const Item> items)
    {
        m_items.insert(m_items.end(), items.begin(), items.end());
        m_starts.push_back(static_cast<int>(m_items.size()));
    }

    int size() const { return static_cast<int>(m_starts.size()) - 1; }
    // These are in every inner loop, and in a unity build the compiler runs out of its allowance for inlining.
    [[gnu::always_inline]] int lengthOf(int row) const { return has(row) ? m_starts[row + 1] - m_starts[row] : 0; }
    [[gnu::always_inline]] std::span<const Item> operator[](int row) const
    {
        return {m_items.data() + (has(row) ? m_starts[row] : 0), static_cast<std::size_t>(lengthOf(row))};
    }
    [[gnu::always_inline]] std::span<Item> operator[](int row)
    {
        return {m_items.data() + (has(row) ? m_starts[row] : 0), static_cast<std::size_t>(lengthOf(row))};
    }

private:
    [[gnu::always_inline]] bool has(int row) const { return row >= 0 && row + 1 < static_cast<int>(m_starts.size()); }

    std::vector<int> m_starts = {0};
    std::vector<Item> m_items;
};

/// For each number that the rows hold, the rows that hold it, in order.
inline Ragged<int> transposed(const Ragged<int>& rows)
{
    std::vector<std::pair<int, int>> entries;
    for (int row = 0; row < rows.size(); ++row) {
        for (const int item : rows[row])
            entries.emplace_back(item, row);
    }
    return Ragged<int>::grouped(entries);
}

/// Adds up values under small whole numbers. Reading and emptying it cost only as much as was added.
template <typename Value>
class SparseSums {
public:
    explicit SparseSums(std::size_t size) : m_values(size), m_isUsed(size) {}

    Value& operator[](int key)
    {
        if (m_isUsed[key] == 0) {
            m_isUsed[key] = 1;
            m_keys.push_back(key);
        }
        return m_values[key];
    }

    /// Calls take(key, sum) for each key in the order of first use, and starts again.
    template <typename Take>
    void drain(Take take)
    {
        for (const int key : m_keys) {
            take(key, std::exchange(m_values[key], {}));
            m_isUsed[key] = 0;
        }
        m_keys.clear();
    }

private:
    std::vector<Value> m_values;
    std::vector<char> m_isUsed;
    std::vector<int> m_keys;
};

} // namespace tl
