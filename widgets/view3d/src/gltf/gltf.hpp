#pragma once

#include <stage/asset.hpp>

namespace stage::view3d {

/// Reads a .glb or .gltf file as a `Mesh`: its default scene, at rest, with a part for each material.
Result<std::shared_ptr<const Asset>> load_gltf(const std::string& path, AssetSource& source);

} // namespace stage::view3d
