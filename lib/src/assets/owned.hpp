#pragma once

#include <memory>

namespace stage {

template <auto release>
struct Releaser {
    void operator()(auto* object) const { release(object); }
};

/// Owns an object of a C library: `Owned<hb_set_t, hb_set_destroy>`.
template <class T, auto release>
using Owned = std::unique_ptr<T, Releaser<release>>;

} // namespace stage
