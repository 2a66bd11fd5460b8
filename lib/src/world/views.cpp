#include "world/views.hpp"

#include "base/source.hpp"

#include <fmt/core.h>

#include <cmath>

namespace stage {
namespace {

constexpr double least_zoom = 1e-4;
constexpr double most_zoom = 1e4;
constexpr float most_level = 1000;

/// False for NaN too.
bool is_between(double number, double least = -limits::number, double most = limits::number) {
    return number >= least && number <= most;
}

Rect rect_in_window(const ViewSettings& view, float scale, Vec2 viewport) {
    const auto pixels = [&](Length length, float whole) {
        return length.is_percent() ? length.of(whole) : length.of(0) * scale;
    };
    const Vec2 corner{pixels(view.rect[0], viewport.x), pixels(view.rect[1], viewport.y)};
    const Vec2 size{pixels(view.rect[2], viewport.x), pixels(view.rect[3], viewport.y)};
    return {corner.x, corner.y, size.x > 0 ? size.x : viewport.x - corner.x,
            size.y > 0 ? size.y : viewport.y - corner.y};
}

Rect rect_of_node(const Tree& tree, NodeIndex node) {
    if (node == no_node || tree[node].hidden() || is_world(tree[drawn_layer(tree, node)])) return {};
    return to_screen(tree, node)(padding_shape(tree[node]).rect);
}

/// Neighbors round their common edge alike, and so leave no gap.
PixelRect in_whole_pixels(const Rect& rect) {
    const auto edge = [](float at) {
        return static_cast<int>(std::floor(std::clamp(at, -1e8F, 1e8F) + Space::snap_bias));
    };
    const int left = edge(rect.x);
    const int top = edge(rect.y);
    return {left, top, std::max(edge(rect.right()) - left, 0), std::max(edge(rect.bottom()) - top, 0)};
}

} // namespace

Result<> check(const ViewSettings& view) {
    const auto is_length = [](Length length) { return is_between(length.value); };
    if (!std::ranges::all_of(view.rect, is_length) || view.rect[2].value < 0 || view.rect[3].value < 0)
        return Error{"a view's rect must be four lengths, of which the last two are not negative"};
    if (!is_between(view.camera.x) || !is_between(view.camera.y))
        return Error{"a view's camera must be two numbers from -1e9 to 1e9"};
    if (!is_between(view.zoom, least_zoom, most_zoom))
        return Error{fmt::format("a view's zoom must be a number from {} to {}", least_zoom, most_zoom)};
    const Area bounds = view.bounds.value_or(Area{});
    if (!is_between(bounds.x) || !is_between(bounds.y) || !is_between(bounds.width, 0) || !is_between(bounds.height, 0))
        return Error{"a view's bounds must be four numbers up to 1e9, of which the last two are not negative"};
    return {};
}

Result<> check(std::span<const ViewSettings> views) {
    if (views.size() > limits::views) return Error{fmt::format("over the limit of {} views", limits::views)};
    for (const ViewSettings& view : views) {
        if (Result<> sound = check(view); !sound) return sound;
        if (!view.id.empty() && std::ranges::count(views, view.id, &ViewSettings::id) > 1)
            return Error{fmt::format("duplicate view id {}", in_quotes(view.id))};
    }
    return {};
}

Result<> check(const Lighting& lighting) {
    const Post& post = lighting.post;
    const std::pair<const char*, float> levels[] = {{"ambient", lighting.ambient[0]},
                                                    {"ambient", lighting.ambient[1]},
                                                    {"ambient", lighting.ambient[2]},
                                                    {"exposure", post.exposure},
                                                    {"bloom", post.bloom},
                                                    {"bloom_threshold", post.bloom_threshold}};
    for (const auto& [name, level] : levels) {
        if (!is_between(level, 0, most_level)) return Error{fmt::format("{} must be from 0 to {}", name, most_level)};
    }
    if (!is_between(post.bloom_radius, 0, limits::blur))
        return Error{fmt::format("bloom_radius must be from 0 to {}", limits::blur)};
    return {};
}

Framing Framing::of(const Tree& tree, SceneIndex scene, const ViewSettings& view, Vec2 viewport) {
    const float scale = tree.scale_of(scene);
    const PixelRect area = in_whole_pixels(view.node.empty() ? rect_in_window(view, scale, viewport)
                                                             : rect_of_node(tree, tree.ids().find(scene, view.node)));
    const Point size = Point{static_cast<double>(area.width), static_cast<double>(area.height)} / scale;
    const Point focus = view.centered ? view.camera : view.camera + size / view.zoom / 2;
    return {area, scale, {focus, size, view.zoom, view.bounds}};
}

Point Framing::shift(const WorldStyle& layer) const {
    const Area shown = camera.shown();
    const float parallax_y = layer.parallax_y.is_auto() ? layer.parallax : layer.parallax_y.value;
    return {area.x - shown.x * layer.parallax * magnification(), area.y - shown.y * parallax_y * magnification()};
}

Affine Framing::to_screen(const WorldStyle& layer, bool snapped) const {
    const auto along = [&](double pixels) {
        return static_cast<float>(snapped ? std::floor(pixels + Space::snap_bias) : pixels);
    };
    const Point at = shift(layer);
    const auto size = static_cast<float>(magnification());
    return {size, 0, 0, size, along(at.x), along(at.y)};
}

} // namespace stage
