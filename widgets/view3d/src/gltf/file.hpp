#pragma once

#include "space/mesh.hpp"

#include <fmt/core.h>
#include <tiny_gltf.h>

#include <stdexcept>

namespace stage::view3d {

/// What is wrong with a model. Like tinygltf's own exceptions, it goes no further than `load_gltf`.
struct Damage : std::runtime_error {
    template <class... Arguments>
    explicit Damage(fmt::format_string<Arguments...> text, Arguments&&... arguments)
        : runtime_error(fmt::format(text, std::forward<Arguments>(arguments)...)) {}
};

template <class T>
const T& item(const std::vector<T>& items, int index, std::string_view what) {
    if (index < 0 || static_cast<std::size_t>(index) >= items.size()) throw Damage{"there is no {} {}", what, index};
    return items[index];
}

/// A parsed glTF file. tinygltf checks few of its numbers, so all that is read through them is read here.
class GltfFile {
public:
    GltfFile(std::string path, std::string_view bytes, AssetSource& source);

    /// An accessor's elements, each of `width` numbers. Where it has fewer, down to `least_width`, the rest are 1.
    std::vector<float> numbers(int accessor, std::size_t width, std::size_t least_width = 0) const;
    std::vector<std::uint32_t> indices(int accessor) const;
    /// Decoded when first asked for.
    std::shared_ptr<const Picture> picture(int image);

    tinygltf::Model model;

private:
    std::string_view view_bytes(int view) const;
    template <class T>
    std::vector<T> read(int accessor, std::size_t width, std::size_t least_width) const;
    bool read_beside(const std::string& name, std::vector<unsigned char>& bytes, std::string& problem);

    std::string path_;
    AssetSource& source_;
    std::size_t bytes_left_ = limits::asset_bytes;
    /// Why each file could not be read, which tinygltf keeps to itself for an image.
    std::map<std::string, std::string> unread_;
    std::size_t texels_ = 0;
    std::map<int, std::shared_ptr<const Picture>> pictures_;
};

} // namespace stage::view3d
