#pragma once

#include <stage/files.hpp>

#include <memory>
#include <span>

namespace stage {

/// The faces that one `font` name stands for.
class FontFamily;

/// Font files, each opened once. A face is closed when the last family that has it goes.
class Fonts {
public:
    explicit Fonts(Files& files);

    /// One file a face; weights are read from the files. A file that changed since it was opened is read again.
    /// An error names the file.
    Result<std::shared_ptr<const FontFamily>> load(std::span<const std::string> paths);
    /// The embedded font.
    const std::shared_ptr<const FontFamily>& default_family();
};

} // namespace stage
