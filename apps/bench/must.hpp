#pragma once

#include <stage/error.hpp>

#include <stdexcept>

namespace bench {

/// A workload that did not run must not be timed as if it had.
template <class T>
T must(stage::Result<T>&& result) {
    if (!result) throw std::runtime_error{result.error().text()};
    if constexpr (!std::is_void_v<T>) return *std::move(result);
}

} // namespace bench
