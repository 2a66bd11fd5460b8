#pragma once

#include "base/hash.hpp"

#include <stage/files.hpp>

#include <memory>
#include <span>

namespace stage {

class Face;

/// The faces that one `font` name stands for.
class FontFamily {
public:
    /// There is at least one face.
    FontFamily(std::uint64_t id, std::vector<std::shared_ptr<Face>> faces) : id_(id), faces_(std::move(faces)) {}

    /// Unlike its address, this is never another family's.
    std::uint64_t id() const { return id_; }
    /// The face that CSS picks for a weight: an upright one if there is any.
    Face& nearest(float weight) const;

private:
    std::uint64_t id_;
    std::vector<std::shared_ptr<Face>> faces_;
};

/// Font files, each opened once. A face is closed when the last family that has it goes.
class Fonts {
public:
    explicit Fonts(Files& files);

    /// One file a face; weights are read from the files. A file that changed since it was opened is read again.
    /// An error names the file.
    Result<std::shared_ptr<const FontFamily>> load(std::span<const std::string> paths);
    /// The embedded font.
    const std::shared_ptr<const FontFamily>& default_family();

private:
    struct OpenFile {
        std::weak_ptr<Face> face;
        std::uint64_t revision = 0;
    };

    Result<std::shared_ptr<Face>> open(const std::string& path);

    Files& files_;
    NameMap<OpenFile> open_files_;
    std::shared_ptr<const FontFamily> default_family_;
    std::uint64_t last_id_ = 0;
};

} // namespace stage
