#include "nodes/view.hpp"

#include "nodes/members.hpp"
#include "nodes/values.hpp"

namespace stage::view3d {
namespace {

constexpr float own_side = 256;
/// For a drag across the shorter side of the view.
constexpr float degrees_across = 180;

Result<std::shared_ptr<const Asset>> load_shader(const std::string& path, AssetSource& source) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    const Result<std::string> bytes = source.read(path, limits::shader_bytes);
    if (!bytes) return bytes.error();
    auto shader = std::make_shared<SurfaceShader>();
    shader->path = path;
    shader->glsl = bytes->substr(bytes->starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    return {std::move(shader)};
}

Settings read_settings(Node node) {
    const Edges values = node.get(prop::shader_values);
    return {.aim = {Vec3::of(node, prop::eye), Vec3::of(node, prop::target), node.get(prop::field_of_view),
                    node.get(prop::orbit_yaw), node.get(prop::orbit_pitch)},
            .ambient = node.get(prop::ambient),
            .culling = node.get(prop::culling),
            .shader = asset_of<SurfaceShader>(node, prop::surface_shader),
            .shader_values = {values.top.value, values.right.value, values.bottom.value, values.left.value}};
}

} // namespace

NodeType View::type() {
    return {
        .name = "view3d",
        .help = "A small 3D scene, made of its box3d, prop3d, batch3d and light3d children.",
        .properties =
            {point_row(prop::eye, "Where the camera is, as [x, y, z]. Without it, it stands where it sees everything."),
             point_row(prop::target, "What the camera looks at, as [x, y, z]. Without it, the middle of everything."),
             number_row(prop::field_of_view.name, 40, "Degrees from the top of the picture to the bottom.", 1, 170),
             {std::string{prop::orbit.name}, false, "Whether a drag turns the camera about its target."},
             number_row(prop::orbit_yaw.name, 0,
                        "Degrees that the eye has gone around the target, clockwise from above.", -limits::number),
             number_row(prop::orbit_pitch.name, 0, "Degrees that it has gone up over the target.", -180, 180),
             {std::string{prop::ambient.name}, rgb(0x8c8c8c), "The light that comes from all around."},
             {std::string{prop::culling.name}, true, "Whether what is out of the camera's sight is left out."},
             file_row(prop::surface_shader, load_shader, "A GLSL file that colours every surface in the view.")},
        .defaults = Style{}.set(prop::min_width, 0).set(prop::min_height, 0),
        .make_behavior = [] { return std::make_unique<View>(); }};
}

const View& View::of(const std::array<std::uint32_t, 3>& payload) {
    return *reinterpret_cast<const View*>(static_cast<std::uintptr_t>(std::uint64_t{payload[1]} << 32 | payload[0]));
}

void View::changed(Node node) {
    const std::uint64_t before = version();
    if (Settings now = read_settings(node); now != settings) {
        settings = std::move(now);
        ++settings_version_;
    }
    border_ = node.get(prop::border_width);
    corners_ = node.get(prop::radius);
    list_children(node);
    listen(node, node.get(prop::orbit));
    if (version() != before) node.repaint();
}

void View::list_children(Node node) {
    Contents::Objects objects;
    Contents::Lights lights;
    objects.reserve(contents->objects().size());
    for (Node child = node.first_child(); child; child = child.next_sibling()) {
        if (const auto* member = behavior_as<const Member>(child)) member->list(objects, lights);
    }
    contents->list(node, std::move(objects), std::move(lights));
}

/// A listener makes it hold the pointer. One that does not orbit leaves presses to the button that it may be in.
void View::listen(Node node, bool orbits) {
    if (orbits == listener_.has_value()) return;
    if (orbits) {
        listener_ = node.on(EventType::pointer_down, [](const Event&) {});
        return;
    }
    node.stage()->off(*listener_);
    listener_.reset();
    drag_.reset();
}

Vec2 View::measure(Node /*node*/, float /*max_width*/) {
    return {own_side, own_side};
}

Rect View::picture(Vec2 node_size) const {
    const Vec2 corner{border_.left.value, border_.top.value};
    const Vec2 size = node_size - corner - Vec2{border_.right.value, border_.bottom.value};
    return {corner.x, corner.y, size.x, size.y};
}

void View::paint(Node /*node*/, Canvas& canvas) {
    const Vec2 size = canvas.size();
    const float side = std::min(size.x, size.y);
    const std::array outer{corners_.top_left.of(side), corners_.top_right.of(side), corners_.bottom_right.of(side),
                           corners_.bottom_left.of(side)};
    const std::array widths{border_.top.value, border_.right.value, border_.bottom.value, border_.left.value};
    // As in CSS, radii that do not fit shrink together.
    float fit = 1;
    for (std::size_t i = 0; i < 4; ++i)
        fit = std::min(fit, (i % 2 == 0 ? size.x : size.y) / (outer[i] + outer[(i + 1) % 4]));
    std::uint64_t serial = version();
    for (std::size_t i = 0; i < 4; ++i) {
        radii[i] = std::max(outer[i] * fit - std::max(widths[i], widths[(i + 3) % 4]), 0.0F);
        serial = serial * 31 + std::hash<float>{}(radii[i]);
    }
    // The serial makes the quad differ, and so be redrawn.
    const std::uint64_t address = reinterpret_cast<std::uintptr_t>(this);
    canvas.command(picture(size),
                   {static_cast<std::uint32_t>(address), static_cast<std::uint32_t>(address >> 32),
                    static_cast<std::uint32_t>(serial)},
                   pipeline);
}

void View::handle(Node node, const Event& event) {
    if (!listener_) return;
    const std::optional<Affine> from_screen = node.to_screen().inverse();
    const Vec2 at = from_screen.value_or(Affine{})(event.position);
    const bool is_own = drag_ && drag_->pointer == event.pointer;
    const bool is_held = drag_ && node.stage()->captured(drag_->pointer) == node;
    if (event.type == EventType::pointer_down && event.button == Button::primary && (is_own || !is_held)) {
        if (node.stage()->captured(event.pointer) != node) return;
        drag_ = {event.pointer, at};
        event.stop();
    } else if (event.type == EventType::pointer_move && is_own && is_held) {
        const Vec2 by = at - drag_->last;
        drag_->last = at;
        event.stop();
        turn(node, by, event.player);
    }
}

void View::turn(Node node, Vec2 by, int player) const {
    const Vec2 degrees = by * (degrees_across / std::max(std::min(node.rect().width, node.rect().height), 1.0F));
    const float resting = camera(node).resting_pitch;
    const float yaw = settings.aim.orbit_yaw + degrees.x;
    const float pitch =
        std::clamp(settings.aim.orbit_pitch + degrees.y, -Camera::steepest - resting, Camera::steepest - resting);
    node.change(prop::orbit_yaw, yaw, player);
    node.change(prop::orbit_pitch, pitch, player);
}

} // namespace stage::view3d
