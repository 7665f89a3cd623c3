#pragma once

#include <concepts>
#include <cstddef>
#include <type_traits>

namespace shoal::spatial {

/// Passes a query's results to a callback, and counts them.
///
/// A callback is any callable. It may omit trailing parameters, and may return false to stop the
/// query. If it has the members `start()` and `end(count)`, they are called before and after the
/// results, even if there are none.
template <class Callback>
class Reporter {
public:
    explicit Reporter(Callback& callback) : m_callback(callback) {
        if constexpr (requires { callback.start(); }) {
            callback.start();
        }
    }

    std::size_t count() const { return m_count; }

    /// Reports one result, and returns whether to continue.
    template <class First, class Second, class Third>
    bool report(const First& first, const Second& second, const Third& third) {
        ++m_count;
        if constexpr (std::invocable<Callback&, const First&, const Second&, const Third&>) {
            return call(first, second, third);
        } else if constexpr (std::invocable<Callback&, const First&, const Second&>) {
            return call(first, second);
        } else {
            return call(first);
        }
    }

    std::size_t finish() {
        if constexpr (requires { m_callback.end(m_count); }) {
            m_callback.end(m_count);
        }
        return m_count;
    }

private:
    template <class... Arguments>
    bool call(const Arguments&... arguments) {
        if constexpr (std::is_void_v<std::invoke_result_t<Callback&, const Arguments&...>>) {
            m_callback(arguments...);
            return true;
        } else {
            return m_callback(arguments...);
        }
    }

    Callback& m_callback;
    std::size_t m_count = 0;
};

} // namespace shoal::spatial
