#pragma once

#include <stage/error.hpp>

#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace stage {

/// A JSON value that keeps the order of its keys and, once parsed, its place in the text.
/// Reading never fails: a value of another kind, or a missing one, reads as false, 0 or empty.
class Json {
public:
    struct Member;
    using Array = std::vector<Json>;
    using Object = std::vector<Member>;
    /// The offset of a value that was not parsed from text.
    static constexpr std::uint32_t nowhere = UINT32_MAX;

    Json();
    Json(bool value);
    Json(double value);
    /// Holds the shortest decimal that names the float, so that 0.1f is written as 0.1.
    Json(float value);
    template <std::integral T>
    Json(T value);
    Json(const char* value);
    Json(std::string_view value);
    Json(std::string value);
    Json(Array value);
    Json(Object value);

    /// Strict JSON in UTF-8; a byte-order mark is fine, a duplicate key is not. `file` is for the messages.
    static Result<Json> parse(std::string_view text, std::string_view file = {});
    /// As files are saved: two spaces a level, with short plain values on one line, and no final newline.
    std::string pretty() const;
    /// On one line.
    std::string compact() const;

    bool is_null() const { return std::holds_alternative<std::monostate>(value_); }
    bool is_bool() const { return std::holds_alternative<bool>(value_); }
    bool is_number() const { return std::holds_alternative<double>(value_) || std::holds_alternative<Digits>(value_); }
    bool is_string() const { return std::holds_alternative<std::string>(value_); }
    bool is_array() const { return std::holds_alternative<Array>(value_); }
    bool is_object() const { return std::holds_alternative<Object>(value_); }

    bool boolean() const { return is_bool() && std::get<bool>(value_); }
    double number() const;
    std::string_view string() const { return is_string() ? std::get<std::string>(value_) : std::string_view{}; }
    std::span<const Json> items() const;
    std::span<const Member> members() const;
    const Json* find(std::string_view key) const;
    Json* find(std::string_view key);
    /// Null where there is no such member or item.
    const Json& operator[](std::string_view key) const;
    const Json& operator[](std::size_t index) const;

    /// For editing. A value of another kind first becomes an empty array or object.
    Array& array();
    Object& object();
    /// Replaces the member in place, or appends it.
    Json& set(std::string_view key, Json value);
    void erase(std::string_view key);

    /// The byte at which this value starts in the parsed text.
    std::uint32_t offset() const { return offset_; }

    /// Offsets and the order of keys do not count.
    friend bool operator==(const Json& a, const Json& b);

private:
    friend class JsonReader;
    friend class JsonWriter;
    /// A number with more digits than a double holds, such as a 64-bit id; it is written back as it was read.
    struct Digits {
        std::string text;
    };

    std::variant<std::monostate, bool, double, Digits, std::string, Array, Object> value_;
    std::uint32_t offset_ = nowhere;
};

struct Json::Member {
    std::string key;
    Json value;
    std::uint32_t key_offset = nowhere;
};

// These need `Member` to be complete.
inline Json::Json() = default;
inline Json::Json(bool value) : value_(value) {}
inline Json::Json(double value) : value_(value) {}
template <std::integral T>
Json::Json(T value) : value_(static_cast<double>(value)) {}
inline Json::Json(const char* value) : value_(std::string{value}) {}
inline Json::Json(std::string_view value) : value_(std::string{value}) {}
inline Json::Json(std::string value) : value_(std::move(value)) {}
inline Json::Json(Array value) : value_(std::move(value)) {}
inline Json::Json(Object value) : value_(std::move(value)) {}

inline std::span<const Json> Json::items() const {
    return is_array() ? std::get<Array>(value_) : std::span<const Json>{};
}

inline std::span<const Json::Member> Json::members() const {
    return is_object() ? std::get<Object>(value_) : std::span<const Member>{};
}

} // namespace stage
