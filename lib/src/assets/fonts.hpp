#pragma once

#include "assets/system_fonts.hpp"
#include "base/hash.hpp"

#include <stage/files.hpp>

#include <span>

namespace stage {

/// The faces that one `font` name stands for: its own, then those of each family that it falls back on.
class FontFamily {
public:
    using Faces = std::vector<std::shared_ptr<Face>>;

    /// There is at least one family, and each has a face.
    FontFamily(std::uint64_t id, std::vector<Faces> families) : id_(id), families_(std::move(families)) {}

    /// Unlike its address, this is never another family's.
    std::uint64_t id() const { return id_; }
    /// How many families there are, its own included.
    std::size_t size() const { return families_.size(); }
    /// The face that CSS picks from one of them.
    Face& nearest(FaceStyle style, std::size_t family = 0) const;

private:
    std::uint64_t id_;
    std::vector<Faces> families_;
};

/// Font files, each opened once. A file is closed when the last family that has it goes.
class Fonts {
public:
    explicit Fonts(Files& files);

    /// Families, weights and slants are read from the files. A file that changed since it was opened is read again.
    /// An error names the file.
    Result<std::shared_ptr<const FontFamily>> load(std::span<const std::string> paths);
    /// The embedded font.
    const std::shared_ptr<const FontFamily>& default_family();
    /// A face of the system's that has all these characters, or null.
    Face* find_in_system(std::u32string_view characters, FaceStyle style, bool colored) {
        return uses_system ? system_.find(characters, style, colored, locale) : nullptr;
    }

    // All text must be shaped again when one of these changes.
    std::string locale = "en";
    bool uses_system = true;

private:
    using FileFaces = std::vector<std::unique_ptr<Face>>;
    struct OpenFile {
        std::weak_ptr<FileFaces> faces;
        std::uint64_t revision = 0;
    };

    Result<std::shared_ptr<FileFaces>> open(const std::string& path);

    Files& files_;
    NameMap<OpenFile> open_files_;
    std::shared_ptr<const FontFamily> default_family_;
    std::uint64_t last_id_ = 0;
    SystemFonts system_{last_id_};
};

} // namespace stage
