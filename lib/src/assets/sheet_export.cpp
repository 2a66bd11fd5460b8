// The JSON that Aseprite and TexturePacker write. Keys that are not needed are ignored, as each version adds some.

#include "assets/sheet_plan.hpp"
#include "base/hash.hpp"
#include "base/rects.hpp"
#include "base/source.hpp"

#include <stage/limits.hpp>

#include <fmt/core.h>

#include <charconv>
#include <cmath>

namespace stage {
namespace {

constexpr int longest_side = limits::image_side;
/// Of all tags together, since a few bytes can name a long run.
constexpr std::size_t max_tagged_frames = 1 << 20;
constexpr int max_milliseconds = 1'000'000;

Vec2 size_of(const PixelRect& rect) {
    return to_rect(rect).size();
}

class ExportReader {
public:
    ExportReader(std::string_view text, std::string_view path) : text_(text), path_(path) {}

    Result<SheetPlan> read(const Json& json) {
        // Phaser's form has the frames under their picture.
        const Json& pages = json["textures"];
        if (pages.items().size() > 1) fail(pages, "a sheet has one picture; export each page as a sheet of its own");
        const Json& page = pages.is_array() ? pages[0] : json;
        plan_.picture = (pages.is_array() ? page : json["meta"])["image"].string();
        read_frames(page);
        if (!error_.problems.empty()) return error_;
        for (const Json& tag : json["meta"]["frameTags"].items()) read_tag(tag);
        read_animations(json["animations"]);
        if (json["meta"]["slices"].items().size() > limits::frames)
            fail(json["meta"]["slices"], fmt::format("over the limit of {} slices in a sheet", limits::frames));
        if (!error_.problems.empty()) return error_;
        for (const Json& slice : json["meta"]["slices"].items()) read_slice(slice);
        if (!error_.problems.empty()) return error_;
        return std::move(plan_);
    }

private:
    /// Only the first is kept: a tool wrote the file, so the rest are most likely the same.
    void fail(const Json& at, std::string message) {
        if (error_.problems.empty())
            error_.problems.push_back(problem_at(path_, text_, at.offset(), std::move(message)));
    }

    int number(const Json& object, std::string_view key, int least, int most) {
        const std::optional<int> read = whole_number(object[key], least, most);
        if (!read)
            fail(object,
                 fmt::format("{} must be a whole number from {} to {}, not {}", key, least, most, shown(object[key])));
        return read.value_or(least);
    }

    PixelRect rect(const Json& object, std::string_view key, int least = 0) {
        const Json& json = object[key];
        if (!json.is_object()) fail(object, fmt::format("{} must be an object with x, y, w and h", key));
        return {number(json, "x", least, longest_side), number(json, "y", least, longest_side),
                number(json, "w", 0, longest_side), number(json, "h", 0, longest_side)};
    }

    static Vec2 point(const Json& json) {
        const auto along = [](const Json& value) {
            return static_cast<float>(std::clamp<double>(value.number(), -limits::number, limits::number));
        };
        return {along(json["x"]), along(json["y"])};
    }

    static Edges around(const PixelRect& center, Vec2 size) {
        const Rect inner = to_rect(center);
        return {std::max(inner.y, 0.0F), std::max(size.x - inner.right(), 0.0F),
                std::max(size.y - inner.bottom(), 0.0F), std::max(inner.x, 0.0F)};
    }

    void read_frames(const Json& page) {
        const Json& frames = page["frames"];
        const std::size_t count = frames.items().size() + frames.members().size();
        if (count == 0) return fail(page, R"(no "frames": this is not a sheet from Aseprite or TexturePacker)");
        if (count > limits::frames)
            return fail(frames, fmt::format("over the limit of {} frames in a sheet", limits::frames));
        for (const Json& frame : frames.items()) read_frame(frame["filename"].string(), frame);
        for (const Json::Member& frame : frames.members()) read_frame(frame.key, frame.value);
    }

    void read_frame(std::string_view name, const Json& json) {
        PixelRect upright = rect(json, "frame");
        PixelRect kept = json.find("spriteSourceSize") ? rect(json, "spriteSourceSize")
                                                       : PixelRect{0, 0, upright.width, upright.height};
        // Aseprite counts its inner padding as part of the frame.
        const int padding = (upright.width - kept.width) / 2;
        if (padding > 0 && upright.height - kept.height == 2 * padding)
            upright = {upright.x + padding, upright.y + padding, kept.width, kept.height};
        kept = {kept.x, kept.y, upright.width, upright.height};

        const Json* whole = json.find("sourceSize");
        const int width = std::max(kept.x + kept.width, whole ? number(*whole, "w", 0, longest_side) : 0);
        const int height = std::max(kept.y + kept.height, whole ? number(*whole, "h", 0, longest_side) : 0);
        if (std::max(width, height) > longest_side)
            fail(json, fmt::format("a frame is over the limit of {} pixels a side", longest_side));

        SheetFrame info{.name = std::string{name},
                        .size = size_of({0, 0, std::max(width, 1), std::max(height, 1)}),
                        .source = upright,
                        .rotated = json["rotated"].boolean()};
        if (info.rotated) std::swap(info.source.width, info.source.height);
        if (json.find("duration")) info.seconds = number(json, "duration", 0, max_milliseconds) / 1000.0;
        if (const Json* pivot = json.find(json.find("pivot") ? "pivot" : "anchor")) info.pivot = point(*pivot);
        if (json.find("scale9Borders")) info.slice = around(rect(json, "scale9Borders"), info.size);
        if (const Json* borders = json.find("borders")) {
            info.slice = {number(*borders, "top", 0, longest_side), number(*borders, "right", 0, longest_side),
                          number(*borders, "bottom", 0, longest_side), number(*borders, "left", 0, longest_side)};
        }
        plan_.frames.push_back({std::move(info), kept});
    }

    int last_frame() const { return static_cast<int>(plan_.frames.size()) - 1; }

    bool has_room(const Json& at, std::size_t frames) {
        tagged_ += frames;
        if (tagged_ > max_tagged_frames)
            fail(at, fmt::format("over the limit of {} frames in all the tags of a sheet", max_tagged_frames));
        return error_.problems.empty();
    }

    void read_tag(const Json& json) {
        const int from = number(json, "from", 0, last_frame());
        const int to = number(json, "to", from, last_frame());
        const std::string_view direction = json.find("direction") ? json["direction"].string() : "forward";
        const bool pingpong = direction == "pingpong" || direction == "pingpong_reverse";
        const bool reverse = direction == "reverse" || direction == "pingpong_reverse";
        if (!pingpong && !reverse && direction != "forward")
            fail(json["direction"], fmt::format("unknown direction {}", shown(json["direction"])));
        if (!has_room(json, to - from + 1)) return;

        SheetTag tag{.name = std::string{json["name"].string()}, .pingpong = pingpong};
        for (int step = 0; step <= to - from; ++step) tag.frames.push_back(reverse ? to - step : from + step);
        // Aseprite writes this number as a string.
        const std::string repeat =
            json["repeat"].is_string() ? std::string{json["repeat"].string()} : Json{json["repeat"].number()}.compact();
        const auto [end, error] = std::from_chars(repeat.data(), repeat.data() + repeat.size(), tag.repeat);
        if (error != std::errc{} || *end != 0 || tag.repeat < 0 || tag.repeat > limits::frames)
            fail(json["repeat"], fmt::format("repeat must be a whole number from 0 to {}", limits::frames));
        plan_.tags.push_back(std::move(tag));
    }

    void read_animations(const Json& animations) {
        if (animations.members().empty()) return;
        NameMap<int> indices;
        for (int index = 0; index <= last_frame(); ++index) indices.emplace(plan_.frames[index].info.name, index);
        for (const auto& [name, frames, offset] : animations.members()) {
            if (frames.items().empty() || !has_room(frames, frames.items().size())) continue;
            SheetTag& tag = plan_.tags.emplace_back(SheetTag{name});
            for (const Json& frame : frames.items()) {
                const auto found = indices.find(frame.string());
                if (found == indices.end()) return fail(frame, fmt::format("there is no frame {}", shown(frame)));
                tag.frames.push_back(found->second);
            }
        }
    }

    /// A slice has a key for each frame in which it moves; it is cut where it first appears.
    void read_slice(const Json& json) {
        for (const Json& key : json["keys"].items()) {
            const PixelRect bounds = rect(key, "bounds", -longest_side);
            if (bounds.empty()) continue;
            Cut slice{.info = {.name = std::string{json["name"].string()}, .size = size_of(bounds)},
                      .kept = {},
                      .frame = whole_number(key["frame"], 0, last_frame()).value_or(0)};
            const Cut& frame = plan_.frames[slice.frame];
            if (frame.info.rotated) return fail(key, "a slice cannot be cut from a rotated frame");
            const Rect shared = intersection(to_rect(bounds), to_rect(frame.kept));
            if (!shared.empty()) {
                const PixelRect kept{static_cast<int>(shared.x), static_cast<int>(shared.y),
                                     static_cast<int>(shared.width), static_cast<int>(shared.height)};
                slice.kept = {kept.x - bounds.x, kept.y - bounds.y, kept.width, kept.height};
                slice.info.source = {frame.info.source.x + kept.x - frame.kept.x,
                                     frame.info.source.y + kept.y - frame.kept.y, kept.width, kept.height};
            }
            if (key.find("center")) slice.info.slice = around(rect(key, "center", -longest_side), slice.info.size);
            if (const Json* pivot = key.find("pivot"))
                slice.info.pivot = Vec2{point(*pivot).x / slice.info.size.x, point(*pivot).y / slice.info.size.y};
            return plan_.slices.push_back(std::move(slice));
        }
    }

    std::string_view text_;
    std::string_view path_;
    SheetPlan plan_;
    std::size_t tagged_ = 0;
    Error error_;
};

} // namespace

std::optional<int> whole_number(const Json& json, int least, int most) {
    const double number = json.number();
    if (!json.is_number() || !(number >= least && number <= most) || number != std::floor(number)) return std::nullopt;
    return static_cast<int>(number);
}

Result<SheetPlan> plan_export(std::string_view text, std::string_view path) {
    const Result<Json> json = Json::parse(text, path);
    return json ? ExportReader{text, path}.read(*json) : json.error();
}

} // namespace stage
