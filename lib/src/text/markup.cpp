#include "text/markup.hpp"

#include <stage/text.hpp>

#include <algorithm>
#include <charconv>

namespace stage {
namespace {

/// What is longer is not a tag, so that stray brackets cost little.
constexpr std::size_t max_tag_bytes = 2048;
constexpr float max_font_size = 4096;

/// The tags that have a closing tag.
enum Tag : std::uint8_t { bold, italic, underline, strike, color, size, weight, link, tag_count };
constexpr std::array<std::string_view, tag_count> tag_names{"b", "i", "u", "s", "color", "size", "weight", "link"};

std::optional<float> number_within(std::string_view text, float least, float greatest) {
    float number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return number >= least && number <= greatest ? std::optional{number} : std::nullopt;
}

class MarkupReader {
public:
    MarkupReader(const TextSpan& plain, const MarkupNames& names) : plain_(plain), names_(names) {}

    Markup read(std::string_view source) {
        for (std::size_t bracket = 0; (bracket = source.find('[')) != std::string_view::npos;) {
            out_.text += source.substr(0, bracket);
            source.remove_prefix(bracket + 1);
            const std::size_t end = source.substr(0, max_tag_bytes).find_first_of("[]\n");
            if (end != std::string_view::npos && source[end] == ']' && take_tag(source.substr(0, end))) {
                source.remove_prefix(end + 1);
                continue;
            }
            out_.text += '[';
            if (source.starts_with('[')) source.remove_prefix(1);
        }
        out_.text += source;
        out_.spans.push_back(current());
        return std::move(out_);
    }

private:
    /// What a tag that is open sets.
    struct Setting {
        float number = 0;
        Color color = {};
        std::uint32_t link = 0;
    };

    /// Each kind of tag has its own stack, so tags may close in any order.
    TextSpan current() const {
        TextSpan span = plain_;
        if (!open_[weight].empty()) span.face.weight = open_[weight].back().number;
        if (!open_[bold].empty()) span.face.weight = std::max(span.face.weight, 700.0F);
        if (!open_[size].empty()) span.size = open_[size].back().number;
        if (!open_[color].empty()) span.color = open_[color].back().color;
        if (!open_[link].empty()) span.link = open_[link].back().link;
        span.face.italic |= !open_[italic].empty();
        span.underlined = !open_[underline].empty() || !open_[link].empty();
        span.struck = !open_[strike].empty();
        return span;
    }

    void end_span(Image* icon = nullptr) {
        const auto end = static_cast<std::uint32_t>(out_.text.size());
        if (end == (out_.spans.empty() ? 0 : out_.spans.back().end)) return;
        TextSpan& span = out_.spans.emplace_back(current());
        span.end = end;
        span.icon = icon;
    }

    bool take_tag(std::string_view tag) {
        const std::size_t equals = tag.find('=');
        const bool has_value = equals != std::string_view::npos;
        const std::string_view value = has_value ? tag.substr(equals + 1) : "";
        std::string_view name = tag.substr(0, equals);
        if (has_value && value.empty()) return false;
        if (name == "icon") return has_value && add_icon(value);

        const bool closes = name.starts_with('/');
        if (closes) name.remove_prefix(1);
        const auto kind = static_cast<Tag>(std::ranges::find(tag_names, name) - tag_names.begin());
        if (kind == tag_count || has_value != (!closes && kind >= color)) return false;
        if (closes && open_[kind].empty()) return false;
        const std::optional<Setting> setting = closes ? Setting{} : read_setting(kind, value);
        if (!setting) return false;
        end_span();
        closes ? open_[kind].pop_back() : open_[kind].push_back(*setting);
        return true;
    }

    std::optional<Setting> read_setting(Tag kind, std::string_view value) {
        if (kind == color) {
            const std::optional<Color> found = names_.color(value);
            return found ? std::optional{Setting{.color = *found}} : std::nullopt;
        }
        if (kind == link) {
            out_.links.emplace_back(value);
            return Setting{.link = static_cast<std::uint32_t>(out_.links.size() - 1)};
        }
        if (kind != size && kind != weight) return Setting{};
        const bool is_share = kind == size && value.ends_with('%');
        if (is_share) value.remove_suffix(1);
        const std::optional<float> number = number_within(value, 1, kind == size ? max_font_size : 1000);
        if (!number) return std::nullopt;
        return Setting{is_share ? std::min(current().size * *number / 100, max_font_size) : *number};
    }

    bool add_icon(std::string_view name) {
        Image* image = names_.image(name);
        if (!image) return false;
        end_span();
        out_.text += "\ufffc";
        end_span(image);
        out_.icon_names.push_back(image->name);
        return true;
    }

    const TextSpan& plain_;
    const MarkupNames& names_;
    std::array<std::vector<Setting>, tag_count> open_;
    Markup out_;
};

} // namespace

const TextSpan& Markup::span_at(std::uint32_t byte) const {
    return *std::ranges::upper_bound(spans, byte, {}, &TextSpan::end);
}

Markup read_markup(std::string_view source, const TextSpan& plain, const MarkupNames& names) {
    return MarkupReader{plain, names}.read(source);
}

std::string escape_markup(std::string_view text) {
    std::string escaped;
    for (const char byte : text) escaped.append(byte == '[' ? 2 : 1, byte);
    return escaped;
}

} // namespace stage
