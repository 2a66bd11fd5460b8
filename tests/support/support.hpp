#pragma once

#include <stage/stage.hpp>

#include <doctest/doctest.h>

#include <map>
#include <ostream>

namespace stage {

// How doctest prints these when a check fails.
std::ostream& operator<<(std::ostream& out, Vec2 point);
std::ostream& operator<<(std::ostream& out, const Rect& rect);
std::ostream& operator<<(std::ostream& out, Color color);
std::ostream& operator<<(std::ostream& out, const Json& json);

} // namespace stage

namespace stage::test {

/// Files that live in a map.
class MemoryFiles : public Files {
public:
    std::map<std::string, std::string> contents;

    Result<std::string> read(const std::string& path, std::size_t max_bytes) override;
    Result<> write(const std::string& path, std::string_view bytes) override;
    std::uint64_t revision(const std::string& path) override;
};

/// A folder that is removed with all in it.
class TempFolder {
public:
    TempFolder();
    ~TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    std::string path(std::string_view name) const;
    /// Makes the folders on the way, and gives the file's path.
    std::string write(std::string_view name, std::string_view bytes) const;

private:
    std::string root_;
};

/// The folder of public test files, from STAGE_TEST_DATA. Tests that need it are marked
/// `doctest::skip(test_data().empty())`.
std::string test_data();

std::string read_file(const std::string& path);

/// The calls to `operator new` on this thread so far.
std::uint64_t allocations();

/// The value of a result that must hold one.
template <class T>
T must(Result<T> result) {
    REQUIRE_MESSAGE(static_cast<bool>(result), result.error().text());
    if constexpr (!std::is_void_v<T>) return *std::move(result);
}

/// Loads a scene of one layer; `layer` is the text between that layer's braces.
Scene load_layer(Stage& ui, std::string_view layer);

Bitmap solid_bitmap(int width, int height, Color color);

} // namespace stage::test
