#pragma once

#include <stage/scene.hpp>

namespace stage {

/// For tools: as `Scene::replace`, for a document whose layers, prefabs and imports are as the scene has them. It makes
/// no node anew. Whatever a load would refuse or skip is an error, in a lenient scene too, and changes nothing.
Result<> replace_tables(Scene scene, const Json& document);

} // namespace stage
