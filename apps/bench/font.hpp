#pragma once

#include "common/data_file.hpp"

namespace bench {

/// The file of DejaVu Sans, in which Stage and its peers set their text.
inline std::string font_file() {
    return stage::app::data_file("bench.ttf");
}

} // namespace bench
