#pragma once

// The properties that hold JSON.

#include <stage/property_rows.hpp>
#include <stage/view3d.hpp>

namespace stage::view3d {

using Instances = std::vector<Instance3d>;

PropertyInfo point_row(PropertyKey key, std::string help);
/// It also takes one number for all three, and none that is negative.
PropertyInfo size_row(PropertyKey key, std::string help);
PropertyInfo copies_row();
PropertyInfo file_row(PropertyKey key, AssetLoader load, std::string help);

Result<> check(std::span<const Instance3d> instances);

template <class T>
std::shared_ptr<const T> asset_of(Node node, PropertyKey key) {
    return std::static_pointer_cast<const T>(node.asset(key));
}

} // namespace stage::view3d
