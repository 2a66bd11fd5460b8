#include "scene/schema.hpp"
#include "scene/type_exchange.hpp"
#include "stage/core.hpp"
#include "text/glyph_writer.hpp"
#include "text/shaper.hpp"

#include <stage/stage.hpp>

#include <cmath>

namespace stage {
namespace {

/// A scale that is not finite and positive is ignored; any other is held to what text and layout can work with.
float usable_scale(float wanted, float present) {
    return std::isfinite(wanted) && wanted > 0 ? std::clamp(wanted, 1.0F / 64, 64.0F) : present;
}

} // namespace

Stage::Stage(std::shared_ptr<Files> files) : core_(std::make_unique<Core>(*this, std::move(files))) {
    set_viewport(1280, 720);
}

Stage::~Stage() {
    core_->shut_down();
}

Result<Scene> Stage::load(const std::string& path, LoadOptions options) {
    return core_->in_pass ? refused_in_pass() : core_->scenes.load_file(path, options);
}

Result<Scene> Stage::load_text(std::string_view text, const std::string& path, LoadOptions options) {
    return core_->in_pass ? refused_in_pass() : core_->scenes.load_text(text, path, options);
}

Result<> Stage::preload(const std::string& path) {
    return core_->in_pass ? refused_in_pass() : core_->scenes.preload(path);
}

void Stage::forget_preloaded(const std::string& path) {
    core_->scenes.forget_preloaded(path);
}

Scene Stage::add_scene() {
    const Result<Scene> scene = load_text(R"({"stage": 1})");
    return scene ? *scene : Scene{};
}

std::vector<Scene> Stage::scenes() const {
    std::vector<Scene> handles;
    for (const SceneIndex scene : core_->scenes.order()) handles.push_back(core_->scenes.handle(scene));
    return handles;
}

Node Stage::find(std::string_view id) const {
    core_->settle_for(id);
    const std::span order = core_->scenes.order();
    for (auto scene = order.rbegin(); scene != order.rend(); ++scene) {
        if (const Node node = core_->tree.handle(core_->tree.ids().find(*scene, id))) return node;
    }
    return {};
}

Result<bool> Stage::reload_changed() {
    if (core_->in_pass) return refused_in_pass();
    Error errors;
    const std::vector<const Image*> images = core_->images.reload_changed(errors);
    for (const Image* image : images) core_->refresh_image(*image);
    const bool has_new_assets = core_->assets.reload_changed(errors);
    if (has_new_assets) core_->refresh_assets();
    const bool reloaded = core_->scenes.reload_changed(errors);
    if (!errors.problems.empty()) return errors;
    return reloaded || has_new_assets || !images.empty();
}

Result<> Stage::add_image(std::string_view name, const Bitmap& bitmap) {
    if (core_->in_pass) return refused_in_pass();
    const Image* old = core_->images.find(name);
    const AtlasRegion place = old && old->halvings.empty() ? old->region : AtlasRegion{};
    const Result<Image*> image = core_->images.add(name, bitmap);
    if (!image) return image.error();
    if ((*image)->region == place) {
        core_->painter.damage_all();
    } else if (old || std::exchange(core_->lacked_icon, false)) {
        core_->refresh_image(**image);
    }
    return {};
}

Result<> Stage::add_texture(std::string_view name, const GameTexture& texture) {
    if (core_->in_pass) return refused_in_pass();
    const Image* old = core_->images.find(name);
    const AtlasRegion place = old ? old->region : AtlasRegion{};
    const Result<Image*> image = core_->images.adopt(name, texture);
    if (!image) return image.error();
    // A game that draws into it calls this in every frame.
    (*image)->region == place ? core_->painter.damage_all() : core_->refresh_image(**image);
    return {};
}

Result<> Stage::set_locale(std::string_view tag) {
    if (core_->in_pass) return refused_in_pass();
    const Result<std::string> locale = canonical_locale(tag);
    if (!locale) return locale.error();
    if (std::exchange(core_->sheet_context.locale, *locale) == *locale) return {};
    core_->fonts.locale = *locale;
    core_->typesetter.shaper().follow_locale();
    core_->scenes.follow_locale();
    return {};
}

void Stage::use_system_fonts(bool use) {
    // Which fonts there are bears on the same nodes as the locale does.
    if (!core_->in_pass && std::exchange(core_->fonts.uses_system, use) != use) core_->scenes.follow_locale();
}

std::string Stage::locale() const {
    return core_->sheet_context.locale;
}

Result<> Stage::add_type(NodeType type) {
    return core_->types.add(std::move(type));
}

Result<> Stage::add_property(PropertyInfo property) {
    return core_->types.add_common(std::move(property));
}

Result<> Stage::add_theme(std::string_view text) {
    return core_->in_pass ? refused_in_pass() : core_->scenes.add_theme(text);
}

const NodeType* Stage::find_type(std::string_view name) const {
    const TypeInfo* type = core_->types.find(name);
    return type ? &type->spec : nullptr;
}

std::vector<std::string> Stage::type_names() const {
    return core_->types.names();
}

std::vector<const PropertyInfo*> Stage::properties_of(std::string_view type) const {
    std::vector<const PropertyInfo*> rows;
    if (const TypeInfo* info = core_->types.find(type)) {
        for (const PropertyId property : core_->types.properties_of(info))
            rows.push_back(&core_->types.properties()[property]);
    }
    return rows;
}

Json Stage::export_types() const {
    return stage::export_types(core_->types);
}

Result<> Stage::import_types(const Json& types) {
    return stage::import_types(core_->types, types);
}

Json Stage::schema() const {
    return scene_schema(core_->types);
}

void Stage::set_viewport(int width, int height, float density) {
    width = std::max(width, 0);
    height = std::max(height, 0);
    const Vec2 size{static_cast<float>(width), static_cast<float>(height)};
    density = usable_scale(density, core_->density);
    if (core_->in_pass || (size == core_->viewport && density == core_->density)) return;
    core_->viewport = size;
    core_->density = density;
    core_->scenes.needs_fit = true;
    core_->painter.set_screen(width, height);
}

void Stage::set_scale(float scale) {
    scale = usable_scale(scale, core_->ui_scale);
    core_->scenes.needs_fit |= std::exchange(core_->ui_scale, scale) != scale;
}

void Stage::set_safe_area(float top, float right, float bottom, float left) {
    const auto usable = [](float pixels) { return pixels > 0 ? std::min(pixels, limits::number) : 0; };
    const Edges insets{usable(top), usable(right), usable(bottom), usable(left)};
    core_->scenes.needs_fit |= std::exchange(core_->safe_area, insets) != insets;
}

Vec2 Stage::viewport() const {
    return core_->viewport;
}

bool Stage::is_animating() const {
    return core_->has_motion() || core_->gamepads.is_busy() || core_->scrolls.is_coasting() ||
           core_->watchers.is_timing() || core_->painter.is_animated();
}

void Stage::update(double seconds) {
    if (!std::isfinite(seconds) || seconds < 0) seconds = 0;
    core_->advance(seconds);
    if (core_->settle_input() && core_->watchers.run(seconds)) core_->settle_input();
    core_->paint();
    core_->report_problems();
}

const Frame& Stage::frame() {
    core_->paint();
    return core_->painter.publish();
}

Listener Stage::on(std::string_view action, Handler handler) {
    return core_->dispatcher.listen(action, std::move(handler));
}

Listener Stage::on(EventType type, Handler handler) {
    return core_->dispatcher.listen(Tree::root, type, std::move(handler));
}

Listener Stage::intercept(EventType type, Handler handler) {
    return core_->dispatcher.listen(no_node, type, std::move(handler));
}

void Stage::watch(std::function<Watching(double)> watcher) {
    core_->watchers.add(std::move(watcher));
}

void Stage::off(Listener listener) {
    core_->dispatcher.forget(listener);
}

Stats Stage::stats() const {
    std::size_t draw_calls = 0;
    std::size_t quads_drawn = 0;
    for (const Batch& batch : core_->painter.batches()) {
        draw_calls += batch.step == Step::open ? 0 : 1;
        quads_drawn += batch.count;
    }
    return {.nodes = core_->tree.count(),
            .styles = core_->tree.looks().size() - 1,
            .draw_calls = draw_calls,
            .tweens = core_->tweens.count() + core_->overlays.transitions.count(),
            .glyph_bytes = core_->typesetter.writer().cache.bytes(),
            .quads_drawn = quads_drawn,
            .bindings_evaluated = core_->bindings.evaluations,
            .nodes_styled = core_->style.visits,
            .nodes_laid_out = core_->layout.visits(),
            .nodes_painted = core_->painter.visits,
            .lists_built = core_->painter.lists_built,
            .texts_shaped = core_->typesetter.shaper().visits,
            .glyphs_rasterized = core_->typesetter.writer().cache.rasterized};
}

Result<> Stage::validate() {
    core_->paint();
    const Result<> tree = core_->tree.validate();
    return tree ? core_->painter.validate() : tree;
}

} // namespace stage
