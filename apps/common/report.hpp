#pragma once

#include <stage/error.hpp>

#include <cstdio>

namespace stage::app {

/// Prints the error to standard error, and gives the exit status that goes with it.
inline int report(const Error& error) {
    std::fprintf(stderr, "%s\n", error.text().c_str());
    return 1;
}

} // namespace stage::app
