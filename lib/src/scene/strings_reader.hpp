#pragma once

#include "scene/report.hpp"
#include "style/strings.hpp"

namespace stage {

/// Reads and checks an object of messages, which may be nested.
std::shared_ptr<const Table<std::string>> read_messages(const Document& document, const Json& json, Report& report);

} // namespace stage
