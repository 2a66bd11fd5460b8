#include "support/support.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <filesystem>

namespace stage {

std::ostream& operator<<(std::ostream& out, Vec2 point) {
    return out << fmt::format("({}, {})", point.x, point.y);
}

std::ostream& operator<<(std::ostream& out, const Rect& rect) {
    return out << fmt::format("[{}, {}, {}, {}]", rect.x, rect.y, rect.width, rect.height);
}

std::ostream& operator<<(std::ostream& out, Color color) {
    return out << color.hex();
}

std::ostream& operator<<(std::ostream& out, const Json& json) {
    return out << json.compact();
}

} // namespace stage

namespace stage::test {

Result<std::string> MemoryFiles::read(const std::string& path, std::size_t max_bytes) {
    const auto found = contents.find(path);
    if (found == contents.end()) return Error{"no such file", path};
    if (found->second.size() > max_bytes) return Error{"the file is too large", path};
    return found->second;
}

Result<> MemoryFiles::write(const std::string& path, std::string_view bytes) {
    contents[path] = bytes;
    return {};
}

std::uint64_t MemoryFiles::revision(const std::string& path) {
    const auto found = contents.find(path);
    return found == contents.end() ? 0 : std::hash<std::string>{}(found->second);
}

TempFolder::TempFolder() : root_((std::filesystem::temp_directory_path() / "stage-test-XXXXXX").string()) {
    REQUIRE(mkdtemp(root_.data()) != nullptr);
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(root_, ignored);
}

std::string TempFolder::path(std::string_view name) const {
    return fmt::format("{}/{}", root_, name);
}

std::string TempFolder::write(std::string_view name, std::string_view bytes) const {
    std::string file = path(name);
    std::filesystem::create_directories(std::filesystem::path{file}.parent_path());
    must(DiskFiles{}.write(file, bytes));
    return file;
}

std::string test_data() {
    const char* folder = std::getenv("STAGE_TEST_DATA");
    return folder ? folder : "";
}

std::string read_file(const std::string& path) {
    return must(DiskFiles{}.read(path, limits::asset_bytes));
}

Scene load_layer(Stage& ui, std::string_view layer) {
    return must(ui.load_text(fmt::format(R"({{"stage": 1, "layers": [{{{}}}]}})", layer)));
}

Bitmap solid_bitmap(int width, int height, Color color) {
    return {width, height, std::vector<Color>(static_cast<std::size_t>(width) * height, color)};
}

} // namespace stage::test
