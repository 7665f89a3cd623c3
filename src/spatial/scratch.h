#pragma once

#include <utility>
#include <vector>

namespace shoal::spatial {

/// An empty vector that is borrowed from a thread-local pool. It saves a query from allocating,
/// while still letting queries run on many threads or inside each other's callbacks.
template <class T>
class Scratch {
public:
    Scratch() {
        if (!pool().empty()) {
            m_items = std::move(pool().back());
            pool().pop_back();
            m_items.clear();
        }
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() {
        if (m_items.capacity() * sizeof(T) <= mostKeptBytes) {
            pool().push_back(std::move(m_items));
        }
    }

    std::vector<T>& operator*() { return m_items; }
    std::vector<T>* operator->() { return &m_items; }

private:
    static constexpr std::size_t mostKeptBytes = std::size_t{32} << 20;

    static std::vector<std::vector<T>>& pool() {
        thread_local std::vector<std::vector<T>> vectors;
        return vectors;
    }

    std::vector<T> m_items;
};

} // namespace shoal::spatial
