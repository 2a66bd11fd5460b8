#pragma once

#include "support/support.hpp"

namespace stage::test {

inline Json json_of(std::string_view text) {
    return must(Json::parse(text));
}

} // namespace stage::test
