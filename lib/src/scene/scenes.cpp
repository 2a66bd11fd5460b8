#include "scene/scenes.hpp"

#include "base/source.hpp"
#include "embedded/default_theme.hpp"

#include <fmt/core.h>

#include <cmath>
#include <unordered_set>

namespace stage {
namespace {

float scale_for(const SceneHeader& header, Vec2 viewport, float density, float ui_scale) {
    if (header.scale_mode == ScaleMode::none) return density * ui_scale;
    const float fitting = std::min(viewport.x / header.design_size.x, viewport.y / header.design_size.y);
    if (header.scale_mode == ScaleMode::integer) return std::max(std::floor(fitting), 1.0F);
    // A minimised window has no size.
    if (fitting <= 0) return 1;
    return header.scale_mode == ScaleMode::fit_scaled ? fitting * ui_scale : fitting;
}

void visit_recipes(const Blueprint& blueprint, const std::function<void(const RecipeRef&)>& visit) {
    for (const Blueprint::Entry& entry : blueprint.entries) visit(entry.recipe);
    for (const Blueprint::List& list : blueprint.lists) visit_recipes(list.row->blueprint, visit);
}

} // namespace

Scenes::Scenes(Core* core, Tree& tree, Files& files, SheetContext& context, Sheets& sheets, Bindings& bindings,
               Builder& builder, WorldPass& world)
    : core_(core), tree_(tree), files_(files), context_(context), sheets_(sheets), bindings_(bindings),
      builder_(builder), world_(world) {
    const SheetTables none;
    theme_ = std::make_unique<Sheet>(context, none, nullptr);
    add_theme(embedded::default_theme());
}

Result<> Scenes::add_theme(std::string_view text) {
    const Result<Json> json = Json::parse(text, "<theme>");
    if (!json) return json.error();
    const SceneDraft draft =
        read_scene({files_, context_, tree_.recipes(), theme_.get()}, {"<theme>", text, &*json}, 0);
    if (!draft.error.problems.empty()) return draft.error;
    theme_->absorb(draft.sheet->tables());
    for (const SceneIndex scene : order_) restyle(scene);
    return {};
}

std::optional<SceneIndex> Scenes::index_of(Scene scene) const {
    if (scene.core_ != core_ || records_[scene.index_].generation != scene.generation_) return std::nullopt;
    return static_cast<SceneIndex>(scene.index_);
}

std::vector<NodeIndex> Scenes::layers(SceneIndex scene) const {
    std::vector<NodeIndex> found;
    for (const NodeIndex layer : tree_.children(Tree::root)) {
        if (tree_[layer].scene == scene) found.push_back(layer);
    }
    return found;
}

NodeIndex Scenes::layer_after(SceneIndex scene) const {
    const std::span in_front{std::ranges::find(order_, scene) + 1, order_.end()};
    NodeIndex after = no_node;
    for (NodeIndex layer = tree_[Tree::root].last_child; layer != no_node; layer = tree_[layer].previous) {
        if (std::ranges::find(in_front, tree_[layer].scene) == in_front.end()) break;
        after = layer;
    }
    return after;
}

void Scenes::walk(SceneIndex scene, const std::function<void(NodeIndex)>& visit) const {
    for (const NodeIndex layer : layers(scene)) {
        for (NodeIndex node = layer; node != no_node; node = tree_.next_in_order(node, layer)) visit(node);
    }
}

Result<Scene> Scenes::add(const std::string& path, LoadOptions options,
                          const std::function<Result<>(SceneIndex)>& fill) {
    const auto free = static_cast<std::size_t>(std::find(sheets_.begin(), sheets_.end(), nullptr) - sheets_.begin());
    if (free == limits::scenes) return Error{fmt::format("over the limit of {} scenes", limits::scenes), path};
    if (free == sheets_.size()) {
        sheets_.emplace_back();
        records_.emplace_back();
    }
    const auto scene = static_cast<SceneIndex>(free);
    records_[scene].path = path;
    records_[scene].options = options;
    order_.push_back(scene);
    if (const Result<> filled = fill(scene); !filled) {
        unload(scene);
        return filled.error();
    }
    return handle(scene);
}

Result<Scene> Scenes::load_file(const std::string& path, LoadOptions options) {
    return add(path, options, [&](SceneIndex scene) {
        records_[scene].has_file = true;
        return reload(scene);
    });
}

Result<Scene> Scenes::load_text(std::string_view text, const std::string& path, LoadOptions options) {
    return add(path, options, [&](SceneIndex scene) { return install_text(scene, text); });
}

Result<> Scenes::preload(const std::string& path) {
    const Result<std::string> text = files_.read(path, limits::scene_bytes);
    if (!text) return text.error();
    const Result<Json> json = Json::parse(*text, path);
    if (!json) return json.error();
    SceneDraft draft =
        read_scene({files_, context_, tree_.recipes(), theme_.get()}, {path, *text, &*json}, limits::nodes);
    if (!draft.error.problems.empty()) return draft.error;
    preloaded_[path].draft = std::move(draft);
    return {};
}

Result<> Scenes::reload(SceneIndex scene) {
    SceneRecord& record = records_[scene];
    if (!record.has_file) return Error{"this scene was not loaded from a file", record.path};
    // Taken before reading, so that a write in between is seen at the next poll.
    record.revision = files_.revision(record.path);
    const Result<std::string> text = files_.read(record.path, limits::scene_bytes);
    return text ? install_text(scene, *text) : text.error();
}

Result<> Scenes::install_text(SceneIndex scene, std::string_view text) {
    const std::string& path = records_[scene].path;
    Error flaws;
    const std::optional<Json> json = parse_json(text, path, flaws);
    if (flaws.problems.empty()) return install(scene, {path, text, &*json});
    Report report;
    report.add(flaws);
    // A duplicate key leaves the rest readable, and all that is wrong is told at once.
    if (json)
        report.add(
            read_scene({files_, context_, tree_.recipes(), theme_.get()}, {path, text, &*json}, limits::nodes).error);
    return report.finish();
}

Result<> Scenes::replace(SceneIndex scene, const Json& json) {
    return install(scene, {records_[scene].path, {}, &json});
}

Result<> Scenes::install(SceneIndex scene, const Document& document) {
    std::size_t replaced = 0;
    walk(scene, [&](NodeIndex node) { replaced += tree_.locals(node).from_document ? 1 : 0; });
    SceneDraft draft = read_scene({files_, context_, tree_.recipes(), theme_.get(), records_[scene].options.lenient},
                                  document, limits::nodes - tree_.count() + replaced);

    SceneRecord& record = records_[scene];
    record.files = std::move(draft.files);
    const bool refused = !draft.error.problems.empty() && !record.options.lenient;
    // After a refused reload, the images that it loaded are kept for the next try.
    dropped_assets |= !refused;
    if (refused) return draft.error;

    adopt(scene, draft);
    const std::vector<NodeIndex> old_layers = layers(scene);
    builder_.rebuild(draft.layers, scene, old_layers.empty() ? layer_after(scene) : old_layers.front());
    return {};
}

Result<> Scenes::replace_tables(SceneIndex scene, const Json& json) {
    SceneDraft draft =
        read_scene({files_, context_, tree_.recipes(), theme_.get()}, {records_[scene].path, {}, &json}, std::nullopt);
    if (!draft.error.problems.empty()) return draft.error;
    if (Result<> sound = check(scene, *draft.sheet); !sound) return sound;
    records_[scene].files = std::move(draft.files);
    dropped_assets = true;
    adopt(scene, draft);
    return {};
}

void Scenes::adopt(SceneIndex scene, SceneDraft& draft) {
    SceneRecord& record = records_[scene];
    bindings_.data()->merge({}, draft.header.data, &record.header.data);
    record.has_old_instances |= !record.header.prefabs.empty();
    record.header = std::move(draft.header);
    world_.edit(scene) = std::move(draft.world);
    record.problems = std::move(draft.error.problems);
    record.reported.clear();
    set_sheet(scene, std::move(draft.sheet));
    installed.push_back(handle(scene));
}

void Scenes::set_sheet(SceneIndex scene, std::unique_ptr<Sheet> sheet) {
    sheets_[scene] = std::move(sheet);
    restyle(scene);
    needs_fit = true;
}

void Scenes::restyle(SceneIndex scene) {
    sheets_[scene]->renew();
    walk(scene, [&](NodeIndex node) {
        tree_.mark(node, Dirty::style);
        bindings_.queue(node);
    });
}

bool Scenes::reload_changed(Error& errors) {
    bool reloaded = false;
    for (const SceneIndex scene : order_) {
        SceneRecord& record = records_[scene];
        if (!record.has_file) continue;
        const auto differs = [&](const WatchedFile& file) { return files_.revision(file.path) != file.revision; };
        const bool edited = differs({record.path, record.revision}) || std::ranges::any_of(record.files, differs);
        // A scene that failed may have been waiting for an image, which is not among its files.
        if (!edited && record.reported.empty()) continue;
        const Result<> result = reload(scene);
        reloaded |= static_cast<bool>(result);
        if (!result && std::exchange(record.reported, result.error().text()) != record.reported) {
            errors.problems.insert(errors.problems.end(), result.error().problems.begin(),
                                   result.error().problems.end());
        }
    }
    for (const SceneIndex scene : order_) reloaded |= reload_art(scene, errors);
    return reloaded;
}

void Scenes::note_saved(SceneIndex scene, const std::string& path) {
    SceneRecord& record = records_[scene];
    if (path != record.path) return;
    record.revision = files_.revision(path);
    walk(scene, [&](NodeIndex node) { tree_.flags(node).from_document |= !tree_.locals(node).generated; });
}

void Scenes::unload(SceneIndex scene) {
    if (const auto kept = preloaded_.find(records_[scene].path); kept != preloaded_.end()) {
        std::vector<String> shown;
        walk(scene, [&](NodeIndex node) {
            if (tree_[node].look && tree_[node].look->picture) shown.push_back(tree_[node].look->picture->name);
        });
        if (!shown.empty()) kept->second.shown = std::move(shown);
    }
    for (const NodeIndex layer : layers(scene)) tree_.remove(layer);
    std::erase(order_, scene);
    sheets_[scene].reset();
    const std::uint32_t generation = records_[scene].generation;
    records_[scene] = {};
    records_[scene].generation = generation + 1;
    dropped_assets = true;
}

Result<> Scenes::check(SceneIndex scene, Sheet& sheet) const {
    Result<> result;
    const auto check_next = [&](const Recipe& recipe) {
        if (result) result = sheet.check(recipe);
    };
    for (const auto& [name, style] : sheet.tables().styles) {
        check_next({{}, {}, style.declarations});
        for (const StyleVariant& variant : style.variants) check_next({{}, {}, variant.declarations});
    }
    std::unordered_set<const Recipe*> seen;
    const auto check_shared = [&](const RecipeRef& recipe) {
        if (seen.insert(&*recipe).second) check_next(*recipe);
    };
    walk(scene, [&](NodeIndex node) {
        check_shared(tree_[node].recipe);
        const Builder::List* list = tree_[node].recipe->type->is_list ? builder_.list(node) : nullptr;
        if (list) visit_recipes(list->row->blueprint, check_shared);
    });
    return result;
}

Result<> Scenes::check_saved(SceneIndex scene, const std::string& path, const Json& json) const {
    if (Result<> sound = check(scene, *sheets_[scene]); !sound || !records_[scene].has_old_instances) return sound;
    return read_scene({files_, context_, tree_.recipes(), theme_.get()}, {path, {}, &json}, limits::nodes).error;
}

Result<> Scenes::change_tables(SceneIndex scene, SheetTables tables) {
    auto sheet = std::make_unique<Sheet>(context_, std::move(tables), theme_.get());
    Result<> result = records_[scene].options.lenient ? Result<>{} : check(scene, *sheet);
    if (result) set_sheet(scene, std::move(sheet));
    return result;
}

void Scenes::follow_locale() {
    const bool mirrors = is_right_to_left(context_.locale);
    tree_.set_root_style({.direction = mirrors ? Direction::rtl : Direction::ltr, .mirror = mirrors});
    for (const SceneIndex scene : order_) restyle(scene);
    for (NodeIndex node = tree_.next_in_order(Tree::root); node != no_node; node = tree_.next_in_order(node)) {
        tree_.mark(node, Dirty::text | Dirty::content | Dirty::paint);
    }
}

Result<> Scenes::set_prefab(SceneIndex scene, std::string_view name, const Json& json) {
    const Document document{records_[scene].path, {}, &json};
    Prefabs prefabs = records_[scene].header.prefabs;
    Report report;
    read_prefabs({{std::string{name}, {&document, &json}}}, context_.types, tree_.recipes(), *sheets_[scene], prefabs,
                 report);
    if (!report.empty()) return report.finish();
    records_[scene].has_old_instances |= records_[scene].header.prefabs.contains(name);
    records_[scene].header.prefabs = std::move(prefabs);
    return {};
}

void Scenes::fit(Vec2 viewport, float density, float ui_scale, const Edges& safe_area) {
    needs_fit = false;
    world_.set_viewport(viewport);
    for (const SceneIndex scene : order_) {
        const float scale = scale_for(records_[scene].header, viewport, density, ui_scale);
        const Edges insets{safe_area.top.value / scale, safe_area.right.value / scale, safe_area.bottom.value / scale,
                           safe_area.left.value / scale};
        tree_.set_scale(scene, scale);
        if (sheets_[scene]->set_area(viewport / scale, insets)) restyle(scene);
    }
    for (const NodeIndex layer : tree_.children(Tree::root)) {
        const float scale = tree_.scale_of(tree_[layer].scene);
        const Rect area{0, 0, viewport.x / scale, viewport.y / scale};
        tree_.mark(layer, Dirty::moved | Dirty::reach | (tree_[layer].box == area ? Dirty::none : Dirty::content));
        tree_.set_box(layer, area);
    }
}

} // namespace stage
