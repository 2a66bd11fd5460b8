#pragma once

#include <string>
#include <string_view>

namespace stage::app {

/// The path of a file or folder that is installed with the programs, wherever they have been moved to.
std::string data_file(std::string_view name);

} // namespace stage::app
