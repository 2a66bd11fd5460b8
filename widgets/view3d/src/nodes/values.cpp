#include "nodes/values.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace stage {
namespace view3d {
namespace {

bool is_bounded(double number) {
    return std::abs(number) <= limits::number;
}

bool is_number(const Json& json) {
    return json.is_number() && is_bounded(json.number());
}

Result<Vec3> read_point(const Json& json) {
    if (json.items().size() != 3 || !std::ranges::all_of(json.items(), is_number))
        return Error{"expected [x, y, z]: three numbers from -1e9 to 1e9"};
    const auto at = [&](std::size_t axis) { return static_cast<float>(json.items()[axis].number()); };
    return Vec3{at(0), at(1), at(2)};
}

Result<Vec3> read_size(const Json& json) {
    Result<Vec3> size = read_point(json.is_number() ? Json::Array{json, json, json} : json);
    if (size && std::min({size->x, size->y, size->z}) >= 0) return size;
    return Error{"expected a number from 0 to 1e9, or [x, y, z] of three"};
}

Result<> read_member(const Json::Member& member, Instance3d& instance) {
    const auto& [key, value, offset] = member;
    if (key == "center" || key == "model_scale") {
        const Result<Vec3> vector = key == "center" ? read_point(value) : read_size(value);
        if (!vector) return vector.error();
        (key == "center" ? instance.center : instance.scale) = *vector;
    } else if (key == "yaw" || key == "pitch" || key == "roll") {
        if (!is_number(value)) return Error{"expected a number of degrees"};
        (key == "yaw"     ? instance.yaw
         : key == "pitch" ? instance.pitch
                          : instance.roll) = static_cast<float>(value.number());
    } else if (key == "color") {
        const std::optional<Color> color = Color::parse(value.string());
        if (!color) return Error{"expected a colour"};
        instance.color = *color;
    } else {
        return Error{"a copy has only center, yaw, pitch, roll, model_scale and color"};
    }
    return {};
}

Error too_many() {
    return Error{fmt::format("a batch can have {} copies, and no more", limits::batch_instances)};
}

Result<Instances> read_copies(const Json& json) {
    if (!json.is_array()) return Error{"expected an array of copies, each [x, y, z] or an object with a center"};
    if (json.items().size() > limits::batch_instances) return too_many();
    Instances instances;
    for (const Json& copy : json.items()) {
        const Json::Member place{"center", copy.is_object() ? Json{} : copy};
        Instance3d& instance = instances.emplace_back();
        for (const Json::Member& member : copy.is_object() ? copy.members() : std::span{&place, 1}) {
            if (const Result<> read = read_member(member, instance); !read)
                return Error{fmt::format("{} of copy {}: {}", member.key, instances.size() - 1, read.error().text())};
        }
    }
    return instances;
}

} // namespace

PropertyInfo point_row(PropertyKey key, std::string help) {
    return json_row(key.name, load_json<Vec3, read_point>, std::move(help));
}

PropertyInfo size_row(PropertyKey key, std::string help) {
    return json_row(key.name, load_json<Vec3, read_size>, std::move(help));
}

PropertyInfo copies_row() {
    return json_row(prop::copies.name, load_json<Instances, read_copies>,
                    "Each is [x, y, z], or an object with any of center, yaw, pitch, roll, model_scale and color.");
}

PropertyInfo file_row(PropertyKey key, AssetLoader load, std::string help) {
    return {std::string{key.name}, String{}, std::move(help), {.use = StringUse::file, .load = load}};
}

Result<> check(std::span<const Instance3d> instances) {
    if (instances.size() > limits::batch_instances) return too_many();
    for (std::size_t i = 0; i < instances.size(); ++i) {
        const auto& [center, yaw, pitch, roll, scale, color] = instances[i];
        const std::array numbers{center.x, center.y, center.z, yaw, pitch, roll, scale.x, scale.y, scale.z};
        if (!std::ranges::all_of(numbers, is_bounded) || std::min({scale.x, scale.y, scale.z}) < 0)
            return Error{fmt::format("instance {} needs numbers from -1e9 to 1e9, and no negative scale", i)};
    }
    return {};
}

} // namespace view3d

std::optional<Vec3> Vec3::of(Node node, PropertyKey property) {
    // Any property may be asked for, so what its loader made is not taken on trust.
    const auto* vector = dynamic_cast<const Parsed<Vec3>*>(node.asset(property).get());
    return vector ? std::optional{vector->value} : std::nullopt;
}

Vec3::operator String() const {
    // What is not finite must be refused as a number is, and not as JSON.
    const auto held = [](float number) { return std::isfinite(number) ? number : 2 * limits::number; };
    return Json{Json::Array{held(x), held(y), held(z)}}.compact();
}

} // namespace stage
