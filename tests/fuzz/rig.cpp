#include "rig.hpp"

#include "common/types.hpp"
#include "samples.hpp"

#include <fmt/core.h>

#include <cmath>
#include <cstdlib>

namespace stage::fuzz {
namespace {

const std::string& picture() {
    static const std::string png = [] {
        Bitmap bitmap{48, 48, {}};
        for (std::uint32_t at = 0; at < 48 * 48; ++at) bitmap.pixels.push_back(rgba(at % 7 ? 0xff8040ff : 0));
        return must(bitmap.encode_png(), "a picture is encoded");
    }();
    return png;
}

void collect(Node node, std::vector<Node>& nodes) {
    nodes.push_back(node);
    for (const Node child : node.children()) collect(child, nodes);
}

} // namespace

void require(bool holds, std::string_view what, std::string_view detail) {
    if (holds) return;
    fmt::print(stderr, "It does not hold that {}\n{}\n", what, detail);
    std::abort();
}

Result<std::string> SampleFiles::read(const std::string& path, std::size_t /*max_bytes*/) {
    if (const auto found = written_.find(path); found != written_.end()) return found->second;
    if (const auto found = sample_files().find(path.substr(path.rfind('/') + 1)); found != sample_files().end())
        return found->second;
    if (path.ends_with(".png")) return picture();
    return Error{"no such file", path};
}

Result<> SampleFiles::write(const std::string& path, std::string_view bytes) {
    written_[path] = bytes;
    return {};
}

std::uint64_t SampleFiles::revision(const std::string& path) {
    const auto found = written_.find(path);
    return found == written_.end() ? 1 : std::hash<std::string>{}(found->second);
}

Rig::Rig(Types types) {
    ui.use_system_fonts(false);
    ui.on_problem([](const Problem&) {});
    ui.set_viewport(160, 120);
    if (types == Types::all) must(app::add_types(ui, {}), "the types are added");
}

Result<Scene> Rig::load(const std::string& path, LoadOptions options) {
    const auto state = [this] { return std::tuple{ui.scenes(), ui.stats().nodes, ui.data().get()}; };
    const auto before = state();
    Result<Scene> scene = ui.load(path, options);
    require(scene || !scene.error().problems.empty(), "a load that fails says why");
    require(scene || state() == before, "a load that fails changes nothing", scene.error().text());
    return scene;
}

std::vector<Node> Rig::nodes() const {
    std::vector<Node> nodes;
    for (const Scene scene : ui.scenes()) {
        for (const Node layer : scene.layers()) collect(layer, nodes);
    }
    return nodes;
}

void Rig::show(double seconds) {
    ui.update(seconds);
    ui.frame();
    must(ui.validate(), "the stage is sound");
}

void Rig::draw() {
    const Frame& frame = ui.frame();
    const std::int64_t area = std::int64_t{frame.width} * frame.height;
    if (area == 0 || area > 256 * 256) return;
    if (canvas_.width != frame.width || canvas_.height != frame.height) {
        canvas_ = {frame.width, frame.height, std::vector<Color>(area)};
        renderer_.invalidate();
    }
    constexpr Color black = rgb(0);
    must(renderer_.refresh(frame, {canvas_.pixels.data(), frame.width, frame.height}, black), "a frame is refreshed");
    require(canvas_ == must(SoftwareRenderer{}.draw_to_bitmap(frame, black), "a frame is drawn"),
            "redrawing the damage gives the whole picture");
}

void Rig::play() {
    for (const Scene scene : ui.scenes()) {
        for (const std::string& timeline : scene.timeline_names()) scene.play(timeline);
    }
    const std::vector<Node> all = nodes();
    for (std::size_t at = 0; at < all.size(); at += 1 + all.size() / 4) {
        const Vec2 center = all[all.size() - 1 - at].bounds().center();
        ui.pointer_move(center);
        ui.pointer_down(center);
        ui.pointer_move(center + Vec2{1, 1});
        ui.pointer_up(center);
        ui.wheel({0, 1});
        ui.text_input("a");
        ui.nav(Nav::down);
    }
    show(0.3);
    ui.focus_next();
    ui.nav(Nav::right);
    ui.nav(Nav::accept);
    ui.set_viewport(120, 100, 1.5F);
    show(60);
    for (const Node node : nodes()) {
        const Rect box = node.rect();
        require(std::isfinite(box.x) && std::isfinite(box.y) && std::isfinite(box.width) && std::isfinite(box.height),
                "layout is finite", node.type());
    }
}

void Rig::save(Scene scene) {
    if (const Result<> written = scene.save("saved.json"); !written) {
        const bool would_load = static_cast<bool>(ui.load_text(scene.to_json().compact()));
        return require(!would_load, "a scene that would load is saved", written.error().text());
    }
    const Json saved = scene.to_json();
    const Result<Scene> again = ui.load("saved.json");
    if (!again && hides_a_file) return;
    if (!again) require(false, "a saved scene loads", again.error().text() + '\n' + saved.pretty());
    if (const Json resaved = again->to_json(); resaved != saved)
        require(false, "a saved scene is saved the same", saved.compact() + '\n' + resaved.compact());
    again->unload();
}

} // namespace stage::fuzz
