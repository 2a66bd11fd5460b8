#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace stage {

class Face;

/// What is wanted of a face.
struct FaceStyle {
    float weight = 400;
    bool italic = false;
    bool operator==(const FaceStyle&) const = default;
};

/// The fonts that fontconfig knows; none in a build without it. Nothing is read before the first search.
class SystemFonts {
public:
    /// Faces take their numbers from `last_id`.
    explicit SystemFonts(std::uint64_t& last_id);
    ~SystemFonts();

    /// The best face that has all these characters, or null. It lasts as long as this.
    Face* find(std::u32string_view characters, FaceStyle style, bool colored, const std::string& locale);

private:
    class Catalog;

    [[maybe_unused]] std::uint64_t& last_id_;
    std::unique_ptr<Catalog> catalog_;
};

} // namespace stage
