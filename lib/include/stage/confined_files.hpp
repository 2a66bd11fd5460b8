#pragma once

#include <stage/files.hpp>

namespace stage {

/// The files of one folder and no others, for scenes that the game did not write. Paths are relative to the folder.
/// An absolute path, a drive, and a `..` or a link that leads out are refused, with nothing outside being looked at.
/// Links are followed before the file is opened, so no other program may be changing them meanwhile.
class ConfinedFiles : public Files {
public:
    /// A relative `folder` is taken from the present working directory. If it is missing, every call fails.
    explicit ConfinedFiles(const std::string& folder);

    Result<std::string> read(const std::string& path, std::size_t max_bytes) override;
    Result<> write(const std::string& path, std::string_view bytes) override;
    std::uint64_t revision(const std::string& path) override;

private:
    Result<std::string> place_of(const std::string& path) const;

    /// Absolute, with no link in it.
    std::string root_;
    DiskFiles disk_;
};

} // namespace stage
