// World and View.

#include "base/source.hpp"
#include "stage/located.hpp"

#include <stage/world.hpp>

#include <fmt/core.h>

#include <cmath>

namespace stage {
namespace {

/// A view's handle that has been checked: false if there is no such view.
class LocatedView {
public:
    LocatedView(const Scene& handle, std::size_t index) : scene(handle), index_(index) {}

    explicit operator bool() const { return scene && index_ < world().settings(scene.index()).views.size(); }
    WorldPass& world() const { return scene.core().world; }
    const ViewSettings& settings() const { return world().settings(scene.index()).views[index_]; }

    /// Settles first, as the view may follow a node or take its place from one.
    Framing framing() const {
        if (!*this) return {};
        scene.core().settle();
        return world().framing(scene.index(), index_);
    }

    const WorldStyle& style_of(Node layer) const {
        const NodeIndex index = *this ? scene.core().tree.index_of(layer) : no_node;
        if (index == no_node) return WorldStyle::initial;
        // Inside a pass nothing is settled, so a new node may have no look yet.
        const Tree& tree = scene.core().tree;
        return tree[index].look ? tree[drawn_layer(tree, index)].look->world() : WorldStyle::initial;
    }

    Result<> writable() const {
        if (!scene.writable()) return scene.refusal();
        return *this ? Result<>{} : Error{fmt::format("the scene has no view {}", index_)};
    }

    Result<> aim(Point point, bool centered, double zoom) const {
        if (Result<> allowed = writable(); !allowed) return allowed;
        if (Result<> sound = check(ViewSettings{.camera = point, .zoom = zoom}); !sound) return sound;
        const ViewSettings& old = settings();
        if (old.camera == point && old.centered == centered && old.zoom == zoom) return {};
        ViewSettings& view = world().edit(scene.index()).views[index_];
        view.camera = point;
        view.centered = centered;
        view.zoom = zoom;
        return {};
    }

    /// Also ends any `follow`.
    Result<> point_at(Point point, bool centered) const {
        Result<> aimed = aim(point, centered, *this ? settings().zoom : 1);
        if (aimed && !settings().follow.empty()) world().edit(scene.index()).views[index_].follow.clear();
        return aimed;
    }

    LocatedScene scene;

private:
    std::size_t index_;
};

} // namespace

View::operator bool() const {
    return static_cast<bool>(LocatedView{scene_, index_});
}

ViewSettings View::settings() const {
    const LocatedView view{scene_, index_};
    if (view) view.scene.core().settle();
    return view ? view.settings() : ViewSettings{};
}

Result<> View::set(const ViewSettings& settings) const {
    const LocatedView view{scene_, index_};
    if (Result<> allowed = view.writable(); !allowed) return allowed;
    std::vector<ViewSettings> views = view.world().settings(view.scene.index()).views;
    views[index_] = settings;
    return World{scene_}.set_views(std::move(views));
}

Result<> View::set_camera(Point top_left) const {
    return LocatedView{scene_, index_}.point_at(top_left, false);
}

Result<> View::set_focus(Point center) const {
    return LocatedView{scene_, index_}.point_at(center, true);
}

Result<> View::set_zoom(double zoom) const {
    const LocatedView view{scene_, index_};
    return view ? view.aim(view.settings().camera, view.settings().centered, zoom) : view.writable();
}

Result<> View::zoom_about(Vec2 pixel, double zoom) const {
    const LocatedView view{scene_, index_};
    if (!view) return view.writable();
    if (Result<> sound = check(ViewSettings{.zoom = zoom}); !sound) return sound;
    auto [area, scale, camera] = view.framing();
    camera.zoom_about(Point{double{pixel.x} - area.x, double{pixel.y} - area.y} / scale, zoom);
    const bool centered = view.settings().centered;
    return view.aim(centered ? camera.focus : camera.shown().position(), centered, zoom);
}

Rect View::rect() const {
    return to_rect(LocatedView{scene_, index_}.framing().area);
}

Area View::shown() const {
    return LocatedView{scene_, index_}.framing().camera.shown();
}

Point View::to_world(Vec2 pixel, Node layer) const {
    const LocatedView view{scene_, index_};
    const Framing framing = view.framing();
    return (Point{pixel.x, pixel.y} - framing.shift(view.style_of(layer))) / framing.magnification();
}

Vec2 View::to_screen(Point world, Node layer) const {
    const LocatedView view{scene_, index_};
    const Framing framing = view.framing();
    const Point pixel = world * framing.magnification() + framing.shift(view.style_of(layer));
    return {static_cast<float>(pixel.x), static_cast<float>(pixel.y)};
}

Affine View::to_screen(Node node) const {
    const LocatedView view{scene_, index_};
    const Framing framing = view.framing();
    const WorldStyle& layer = view.style_of(node);
    return layer.space == LayerSpace::world ? framing.to_screen(layer) * node.to_layer() : node.to_screen();
}

Node View::pick(Vec2 pixel) const {
    const LocatedView view{scene_, index_};
    if (!view || view.scene.core().in_pass) return {};
    Core& core = view.scene.core();
    core.settle();
    return core.tree.handle(core.hit_tester.pick_in_view(view.scene.index(), index_, pixel));
}

View World::view(std::string_view id) const {
    for (const View each : views()) {
        if (!id.empty() && LocatedView{scene_, each.index()}.settings().id == id) return each;
    }
    return {};
}

std::vector<View> World::views() const {
    std::vector<View> all;
    while (view(all.size())) all.push_back(view(all.size()));
    return all;
}

View World::view_at(Vec2 pixel) const {
    View front;
    for (const View each : views()) {
        if (each.rect().contains(pixel)) front = each;
    }
    return front;
}

Result<> World::set_views(std::vector<ViewSettings> views) const {
    const LocatedScene scene{scene_};
    if (!scene.writable()) return scene.refusal();
    if (Result<> sound = check(views); !sound) return sound;
    if (views.empty()) views.emplace_back();
    scene.core().world.edit(scene.index()).views = std::move(views);
    return {};
}

Result<View> World::add_view(const ViewSettings& settings) const {
    const LocatedScene scene{scene_};
    if (!scene) return scene.refusal();
    std::vector<ViewSettings> views = scene.core().world.settings(scene.index()).views;
    const View added = view(views.size());
    views.push_back(settings);
    if (const Result<> set = set_views(std::move(views)); !set) return set.error();
    return added;
}

Lighting World::lighting() const {
    const LocatedScene scene{scene_};
    return scene ? scene.core().world.settings(scene.index()).lighting : Lighting{};
}

Result<> World::set_lighting(const Lighting& lighting) const {
    const LocatedScene scene{scene_};
    if (!scene.writable()) return scene.refusal();
    if (Result<> sound = check(lighting); !sound) return sound;
    if (lighting != this->lighting()) scene.core().world.edit(scene.index()).lighting = lighting;
    return {};
}

LightLevel World::light_at(Point world) const {
    const LocatedScene scene{scene_};
    const Lighting settings = lighting();
    const Vec2 point{static_cast<float>(world.x), static_cast<float>(world.y)};
    std::vector<PointLight> near;
    if (scene) {
        scene.core().paint();
        scene.core().painter.lamps().gather(scene.index(), {point.x, point.y}, near);
    }
    LightLevel level = LightField{{}, settings.ambient, near}.at(point);
    for (float& channel : level) channel = settings.hdr ? channel : std::min(channel, 1.0F);
    return level;
}

std::vector<Node> World::lights() const {
    std::vector<Node> nodes;
    if (const LocatedScene scene{scene_}; scene) {
        scene.core().paint();
        for (const auto& [node, lamp] : scene.core().painter.lamps().all()) {
            if (lamp.scene == scene.index()) nodes.push_back(scene.core().tree.handle(node));
        }
    }
    return nodes;
}

double World::time() const {
    const LocatedScene scene{scene_};
    return scene ? scene.core().world.time : 0;
}

void World::set_time(double seconds) const {
    if (const LocatedScene scene{scene_}; scene.writable() && std::abs(seconds) <= limits::number)
        scene.core().world.time = seconds;
}

float World::sway_of(Node handle) const {
    const Vec2 corner = handle.to_layer()(Vec2{});
    const Located node{handle};
    if (!node) return 0;
    const Standing standing = standing_of(node.tree(), node.index);
    if (standing.swayer == no_node) return 0;
    const Affine to_rows = layer_to_rows(node.tree(), standing.layer);
    const Affine swing =
        sway_in_rows(node.tree(), standing.swayer, standing.layer).at(node.core->world.time_in(standing.layer));
    return (swing.c * to_rows(corner).y + swing.tx) / to_rows.a;
}

float World::haze_of(Node handle) const {
    if (const Located unsettled{handle}; unsettled) unsettled.core->settle();
    const Located node{handle};
    if (!node) return 0;
    return stage::haze_of(node.tree(), node.index, standing_of(node.tree(), node.index));
}

} // namespace stage
