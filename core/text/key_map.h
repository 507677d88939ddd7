#pragma once

#include <QStringView>

#include <bit>
#include <cstdint>
#include <vector>

namespace tl {

/// A hash of a text exactly as it is written. Unlike qHash, it is the same on every machine.
inline std::uint64_t hashText(QStringView text)
{
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const QChar c : text)
        hash = (hash ^ c.unicode()) * 0x9e3779b97f4a7c15 + (hash >> 32);
    return hash;
}

/// A table whose keys are hashes already, for the inner loops of parsing and mining. The key 0 is never found.
template <typename Value>
class KeyMap {
public:
    explicit KeyMap(std::size_t expected = 8) : m_slots(std::bit_ceil(expected * 2 + 2)) {}

    const Value* find(std::uint64_t key) const
    {
        const Slot& slot = m_slots[placeOf(key)];
        return slot.key != 0 ? &slot.value : nullptr;
    }

    Value value(std::uint64_t key, Value fallback = {}) const
    {
        const Value* found = find(key);
        return found ? *found : fallback;
    }

    /// The key's value, which is `initial` if the key is new. The next insertion may move it.
    Value& insert(std::uint64_t key, Value initial = {})
    {
        if (m_size * 2 + 2 > m_slots.size())
            grow();
        Slot& slot = m_slots[placeOf(key)];
        if (slot.key == 0) {
            slot = {key, initial};
            ++m_size;
        }
        return slot.value;
    }

    /// As insert(), and says whether the key was new.
    bool add(std::uint64_t key, Value value = {})
    {
        const std::size_t before = m_size;
        insert(key, value);
        return m_size > before;
    }

    std::size_t size() const { return m_size; }

private:
    struct Slot {
        std::uint64_t key = 0;
        Value value = {};
    };

    std::size_t placeOf(std::uint64_t key) const
    {
        std::size_t place = ((key ^ (key >> 29)) * 0xbf58476d1ce4e5b9) >> (std::countl_zero(m_slots.size()) + 1);
        while (m_slots[place].key != 0 && m_slots[place].key != key)
            place = (place + 1) & (m_slots.size() - 1);
        return place;
    }

    void grow()
    {
        std::vector<Slot> old(m_slots.size() * 2);
        old.swap(m_slots);
        for (const Slot& slot : old) {
            if (slot.key != 0)
                m_slots[placeOf(slot.key)] = slot;
        }
    }

    std::vector<Slot> m_slots;
    std::size_t m_size = 0;
};

} // namespace tl
