#pragma once

#include "support/json_of.hpp"
#include "support/support.hpp"

#include <stage/view3d.hpp>

namespace stage::test {

template <class T>
std::string bytes_of(const std::vector<T>& numbers) {
    return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(T)};
}

/// A .glb file with one buffer.
inline std::string glb(Json json, std::string buffer) {
    json.set("asset", Json::Object{{"version", "2.0"}});
    json.set("buffers", Json::Array{Json::Object{{"byteLength", buffer.size()}}});
    std::string text = json.compact();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    buffer.resize((buffer.size() + 3) / 4 * 4);
    const auto word = [](std::size_t number) { return bytes_of<std::uint32_t>({static_cast<std::uint32_t>(number)}); };
    return "glTF" + word(2) + word(28 + text.size() + buffer.size()) + word(text.size()) + "JSON" + text +
           word(buffer.size()) + std::string{"BIN\0", 4} + buffer;
}

/// What describes a buffer of this many corners, three to a triangle.
inline Json triangles_json(std::size_t corners) {
    Json json = json_of(R"({"scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
                            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}]})");
    json.set("bufferViews", Json::Array{Json::Object{{"buffer", 0}, {"byteLength", 12 * corners}}});
    json.set("accessors", Json::Array{Json::Object{
                              {"bufferView", 0}, {"componentType", 5126}, {"type", "VEC3"}, {"count", corners}}});
    return json;
}

} // namespace stage::test
