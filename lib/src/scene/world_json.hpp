#pragma once

// A scene's `views` and `lighting`, in and out.

#include "scene/report.hpp"
#include "style/tokens.hpp"
#include "world/views.hpp"

namespace stage {

/// Reads what the document has of them over `settings`. `is_import` says that the scene need not save it.
void read_world(const Document& document, bool is_import, const Tokens& tokens, Report& report,
                WorldSettings& settings);

void write_world(const WorldSettings& settings, const Tokens& tokens, Json& scene);

/// The definitions `view` and `lighting` of the schema.
void define_world(Json& definitions);

} // namespace stage
