#pragma once

#include <stage/error.hpp>
#include <stage/values.hpp>

namespace stage {

/// What a node type made of a file that a property names, such as a tile map. See `Node::asset`.
struct Asset {
    virtual ~Asset() = default;
};

/// Reads for an `AssetLoader`. Hot reload watches all that is read through it.
class AssetSource {
public:
    struct LoadedImage {
        /// For `Canvas::image`. The image stays loaded while a copy of this lives.
        String name;
        int width = 0;
        int height = 0;
    };

    virtual Result<std::string> read(const std::string& path, std::size_t max_bytes) = 0;
    virtual Result<LoadedImage> image(const std::string& path) = 0;
    /// The path that `file` means by `named`.
    static std::string beside(std::string_view file, std::string_view named);

protected:
    ~AssetSource() = default;
};

using AssetLoader = Result<std::shared_ptr<const Asset>> (*)(const std::string& path, AssetSource& source);

} // namespace stage
