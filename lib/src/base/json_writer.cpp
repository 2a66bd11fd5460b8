#include "base/utf8.hpp"

#include <stage/json.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace stage {

class JsonWriter {
public:
    std::string text;

    void write_line(const Json& json, std::string_view space) {
        if (json.is_array() || json.is_object()) {
            write_container(json, {}, std::string{","}.append(space), {}, space,
                            [&](const Json& inner) { write_line(inner, space); });
        } else {
            write_scalar(json);
        }
    }

    void write_block(const Json& json, std::size_t indent) {
        if (is_flat(json)) {
            // The line's own length decides, not its indent, so that moving a node does not reflow it.
            const std::size_t start = text.size();
            write_line(json, " ");
            if (text.size() - start <= longest_line || !has_contents(json)) return;
            text.resize(start);
        }
        const std::string outer = std::string{"\n"}.append(indent, ' ');
        const std::string inner = outer + "  ";
        write_container(json, inner, "," + inner, outer, " ", [&](const Json& item) { write_block(item, indent + 2); });
    }

private:
    static constexpr std::size_t longest_line = 88;

    static bool has_contents(const Json& json) { return !json.items().empty() || !json.members().empty(); }

    /// Whether it holds no object, however deep.
    static bool is_flat(const Json& json) {
        const auto plain = [](const Json& inner) { return inner.members().empty() && is_flat(inner); };
        return std::ranges::all_of(json.items(), plain) &&
               std::ranges::all_of(json.members(), plain, &Json::Member::value);
    }

    template <class WriteInner>
    void write_container(const Json& json, std::string_view first, std::string_view between, std::string_view last,
                         std::string_view after_colon, const WriteInner& write_inner) {
        text += json.is_array() ? '[' : '{';
        for (const Json& item : json.items()) {
            text += std::exchange(first, between);
            write_inner(item);
        }
        for (const Json::Member& member : json.members()) {
            text += std::exchange(first, between);
            write_string(member.key);
            text.append(":").append(after_colon);
            write_inner(member.value);
        }
        text += last;
        text += json.is_array() ? ']' : '}';
    }

    void write_scalar(const Json& json) {
        if (const auto* digits = std::get_if<Json::Digits>(&json.value_)) {
            text += digits->text;
        } else if (json.is_number() && std::isfinite(json.number())) {
            // Adding zero turns -0 into 0.
            text += fmt::format("{}", json.number() + 0.0);
        } else if (json.is_string()) {
            write_string(json.string());
        } else if (json.is_bool()) {
            text += json.boolean() ? "true" : "false";
        } else {
            text += "null";
        }
    }

    void write_string(std::string_view string) {
        text += '"';
        // A game's own text may be anything, and what is saved must load again.
        for (std::size_t valid = 0; (valid = valid_utf8_length(string)) < string.size();
             string.remove_prefix(valid + 1)) {
            write_escaped(string.substr(0, valid));
            text += "\ufffd";
        }
        write_escaped(string);
        text += '"';
    }

    void write_escaped(std::string_view string) {
        for (const char byte : string) {
            switch (byte) {
            case '"': text += "\\\""; break;
            case '\\': text += "\\\\"; break;
            case '\n': text += "\\n"; break;
            case '\r': text += "\\r"; break;
            case '\t': text += "\\t"; break;
            default:
                if (static_cast<unsigned char>(byte) < 0x20) {
                    text += fmt::format("\\u{:04x}", static_cast<int>(byte));
                } else {
                    text += byte;
                }
            }
        }
    }
};

std::string Json::pretty() const {
    JsonWriter writer;
    writer.write_block(*this, 0);
    return std::move(writer.text);
}

std::string Json::compact() const {
    JsonWriter writer;
    writer.write_line(*this, "");
    return std::move(writer.text);
}

} // namespace stage
