#include "tiles/tiles.hpp"

#include <stage/messages.hpp>
#include <stage/widgets/sprites.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace stage {
namespace widgets {
namespace {

struct Instances : Asset {
    std::vector<Sprite> sprites;
};

Result<> read_member(const Json::Member& member, Sprite& sprite) {
    const Json& value = member.value;
    const auto expected = [&](std::string_view what) {
        return Error{fmt::format("{} cannot be {}: expected {}", member.key, shown(value), what)};
    };
    const std::pair<std::string_view, float*> numbers[] = {
        {"x", &sprite.x}, {"y", &sprite.y}, {"rotation", &sprite.rotation}, {"scale", &sprite.scale}};
    const double number = value.number();
    for (const auto& [key, target] : numbers) {
        if (member.key != key) continue;
        if (!value.is_number() || !(std::abs(number) <= limits::number)) return expected("a number from -1e9 to 1e9");
        *target = static_cast<float>(number);
        return {};
    }
    if (member.key == "tint") {
        const std::optional<Color> tint = Color::parse(value.string());
        if (!tint) return expected("a color");
        sprite.tint = *tint;
    } else if (member.key == "frame") {
        if (!value.is_number() || number < 0 || number >= limits::frames || number != std::floor(number))
            return expected(fmt::format("a whole number from 0 to {}", limits::frames - 1));
        sprite.frame = static_cast<std::uint16_t>(number);
    } else if (member.key == "flipped") {
        if (!value.is_bool()) return expected("true or false");
        sprite.flipped = value.boolean() ? 1 : 0;
    } else {
        const std::string keys[] = {"x", "y", "rotation", "scale", "tint", "frame", "flipped"};
        return Error{unknown_name("key", member.key, keys)};
    }
    return {};
}

/// The `AssetLoader` of `instances`, which is given the JSON itself.
Result<std::shared_ptr<const Asset>> read_instances(const std::string& json, AssetSource& /*source*/) {
    const Result<Json> parsed = Json::parse(json, prop::instances.name);
    if (!parsed) return parsed.error();
    if (!parsed->is_array() || !std::ranges::all_of(parsed->items(), &Json::is_object))
        return Error{fmt::format("instances cannot be {}: expected an array of objects", shown(*parsed))};
    auto instances = std::make_shared<Instances>();
    for (const Json& item : parsed->items()) {
        Sprite& sprite = instances->sprites.emplace_back();
        for (const Json::Member& member : item.members()) {
            if (const Result<> read = read_member(member, sprite); !read)
                return Error{fmt::format("instances[{}]: {}", instances->sprites.size() - 1, read.error().text())};
        }
    }
    return std::shared_ptr<const Asset>{std::move(instances)};
}

/// The image and, if it is a frame of a sheet, those after it there.
std::vector<String> frames_from(const String& image, Scene scene) {
    std::vector<String> frames{image};
    const std::size_t mark = image.view().find('#');
    if (mark == std::string_view::npos) return frames;
    const Result<SheetInfo> sheet = scene.sheet(image.view().substr(0, mark));
    if (!sheet) return frames;
    bool follows = false;
    for (const SheetFrame& frame : sheet->frames) {
        if (follows) frames.push_back(frame.image);
        follows |= frame.image == image || frame.name == image.view().substr(mark + 1);
    }
    return frames;
}

class SpritesBehavior final : public Behavior {
public:
    /// Null for a node of another type. Its `instances` are in place, so that they do not undo what the game writes.
    static SpritesBehavior* of(Node node) {
        auto* behavior = node.type() == "sprites" ? static_cast<SpritesBehavior*>(node.behavior()) : nullptr;
        if (behavior) behavior->follow_instances(node);
        return behavior;
    }

    void changed(Node node) override {
        follow_instances(node);
        const std::vector<String> frames = frames_from(node.get(prop::image), node.scene());
        if (std::exchange(frames_, frames) != frames) node.repaint();
    }

    void paint(Node /*node*/, Canvas& canvas) override { canvas.sprites(sprites, frames_); }

    std::vector<Sprite> sprites;

private:
    void follow_instances(Node node) {
        const String json = node.get(prop::instances);
        if (std::exchange(instances_, json) == json) return;
        const auto instances = std::static_pointer_cast<const Instances>(node.asset(prop::instances));
        sprites = instances ? instances->sprites : std::vector<Sprite>{};
        node.repaint();
    }

    String instances_;
    std::vector<String> frames_;
};

} // namespace

NodeType sprites_type() {
    return {.name = "sprites",
            .help = "Many copies of an image, or of a sheet's frames, in one draw call. The game writes them directly.",
            .properties =
                {{"instances",
                  String{},
                  "The first sprites: an array of objects with any of x, y, rotation, scale, tint, frame and flipped.",
                  {.use = StringUse::json, .load = read_instances}}},
            .make_behavior = make<SpritesBehavior>};
}

} // namespace widgets

using widgets::SpritesBehavior;

Result<> Sprites::resize(std::size_t count) const {
    SpritesBehavior* behavior = SpritesBehavior::of(node_);
    if (!behavior) return Error{"the node is not of the type sprites"};
    if (count > limits::sprites) return Error{fmt::format("over the limit of {} sprites", limits::sprites)};
    behavior->sprites.resize(count);
    node_.repaint();
    return {};
}

std::span<Sprite> Sprites::edit() const {
    SpritesBehavior* behavior = SpritesBehavior::of(node_);
    if (!behavior) return {};
    node_.repaint();
    return behavior->sprites;
}

std::span<const Sprite> Sprites::read() const {
    const SpritesBehavior* behavior = SpritesBehavior::of(node_);
    return behavior ? std::span{behavior->sprites} : std::span<const Sprite>{};
}

} // namespace stage
