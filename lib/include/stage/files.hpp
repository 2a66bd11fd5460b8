#pragma once

#include <stage/error.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace stage {

/// Everything that Stage reads or writes goes through this; replace it to load from an archive.
/// Paths are UTF-8, with `/` between their parts.
class Files {
public:
    virtual ~Files() = default;

    /// The whole file. One that is larger than `max_bytes` is refused before it is read.
    virtual Result<std::string> read(const std::string& path, std::size_t max_bytes) = 0;
    /// Replaces the file whole or not at all.
    virtual Result<> write(const std::string& path, std::string_view bytes);
    /// A number that differs whenever the file does; hot reload polls it.
    virtual std::uint64_t revision(const std::string& path);

protected:
    /// Refuses a path that would be cut short as a C string.
    static Result<> check_path(const std::string& path);
    /// What `read` gives for a file that is larger than `max_bytes`.
    static Error too_large(const std::string& path, std::size_t max_bytes);
};

/// The operating system's files.
class DiskFiles : public Files {
public:
    Result<std::string> read(const std::string& path, std::size_t max_bytes) override;
    Result<> write(const std::string& path, std::string_view bytes) override;
    std::uint64_t revision(const std::string& path) override;
};

} // namespace stage
