#pragma once

#include <stage/asset.hpp>
#include <stage/geometry.hpp>
#include <stage/json.hpp>

#include <initializer_list>

namespace stage::widgets {

/// A map's file or a tileset's, and the list that takes what is wrong in it.
struct TiledFile {
    std::string path;
    Error* errors = nullptr;
    std::string text = {};
    Json json = {};

    /// `what` is the `type` that it must have.
    Result<> read(AssetSource& source, std::string_view what);
};

/// Reads the members of one object of a file. One that is missing gives the fallback; so does one that is wrong,
/// after it is reported.
class Fields {
public:
    /// The greatest magnitude of a number.
    static constexpr int most = 1 << 27;

    Fields(const TiledFile& file, const Json& json);

    const TiledFile& file() const { return *file_; }
    bool has(std::string_view key) const { return !(*this)[key].is_null(); }
    const Json& operator[](std::string_view key) const { return (*json_)[key]; }
    Fields of(const Json& other) const { return {*file_, other}; }

    /// At that member, or at the object if it has none.
    void fail(std::string_view key, std::string message) const;
    void unsupported(std::string_view key, std::string_view feature, std::string_view advice = {}) const;
    /// Whether nothing is wrong so far, here or anywhere in the map.
    bool is_sound() const { return file_->errors->problems.empty(); }

    double number(std::string_view key, double fallback, double least = -most, double greatest = most) const;
    /// With no fallback it must be there.
    int integer(std::string_view key, std::optional<int> fallback, int least = -most, int greatest = most) const;
    Vec2 pair(std::string_view x, std::string_view y, float fallback = 0) const;
    bool flag(std::string_view key, bool fallback = false) const;
    std::string text(std::string_view key) const;
    /// Tiled puts the alpha first.
    std::optional<Color> color(std::string_view key) const;
    std::span<const Json> list(std::string_view key) const;
    /// The index of its value. The first is the default, and any other is named as not supported.
    std::size_t choice(std::string_view key, std::initializer_list<std::string_view> names) const;

    /// Its `class`, which was `type` before Tiled 1.9 and for some things is again.
    std::string type() const { return text(has("class") ? "class" : "type"); }
    /// Its custom properties.
    Json properties() const;

private:
    void expected(std::string_view key, std::string_view what) const;

    const TiledFile* file_;
    const Json* json_;
};

} // namespace stage::widgets
