#include "document/prefab_bench.hpp"

#include "document/node_search.hpp"
#include "document/scene_rewrite.hpp"
#include "document/table_actions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace stage::editor {
namespace {

/// Those that name the scene's nodes, which are not on the bench.
constexpr const char* left_out[] = {"layers", "timelines", "views"};

/// Reads as one text, whatever the path.
class OneText final : public Files {
public:
    explicit OneText(std::string text) : text_(std::move(text)) {}

    Result<std::string> read(const std::string& /*path*/, std::size_t /*max_bytes*/) override { return text_; }
    std::uint64_t revision(const std::string& /*path*/) override { return 1; }

private:
    std::string text_;
};

void set_slot_class(Json& node, bool on) {
    if (has_class(node, PrefabBench::slot_class) == on) return;
    std::vector<std::string> classes = classes_of(node);
    if (std::erase(classes, PrefabBench::slot_class) == 0) classes.emplace_back(PrefabBench::slot_class);
    set_classes(node, classes);
}

/// That of the first instance, as many prefabs take their width from what is around them.
float usual_width(const Document& scene, const std::string& prefab) {
    const auto instances =
        find_nodes(scene.json(), [&](const Json& node) { return node["prefab"].string() == prefab; });
    return instances.empty() ? 0 : scene.live().node(instances.front()).rect().width;
}

Json bench_of(const Json& scene, const Json& prefab, float width) {
    Json bench = Json::Object{};
    for (const auto& [key, value, offset] : scene.members()) {
        if (std::ranges::count(left_out, key) == 0) bench.set(key, value);
    }
    Json top = prefab["node"];
    visit_tree(top, [](Json& node) {
        if (!node["slot"].boolean()) return;
        node.erase("slot");
        set_slot_class(node, true);
    });
    member_of(bench, "data").set("params", prefab["params"].is_object() ? prefab["params"] : Json::Object{});
    member_of(bench, "styles")
        .set(PrefabBench::slot_class, Json::Object{{"outline_width", 1}, {"outline_color", "#c4a7ff"}});
    const Json layer = Json::Object{
        {"display", "grid"},         {"grid_template_columns", fmt::format("minmax({:.0f}px, auto)", width)},
        {"align_content", "center"}, {"justify_content", "center"},
        {"background", "#20222b"},   {"children", Json::Array{top}}};
    bench.set("layers", Json::Array{layer});
    return bench;
}

/// Several nodes side by side go into one panel, so that none is lost.
Json prefab_node_of(const Json& bench) {
    Json::Array tops;
    for (const Json& layer : bench["layers"].items())
        std::ranges::copy(layer["children"].items(), std::back_inserter(tops));
    Json top = tops.size() == 1 ? tops.front() : tops.empty() ? Json::Object{} : Json::Object{{"children", tops}};
    bool has_slot = false;
    visit_tree(top, [&](Json& node) {
        if (!has_class(node, PrefabBench::slot_class)) return;
        set_slot_class(node, false);
        if (!std::exchange(has_slot, true)) node.set("slot", true);
    });
    return top;
}

/// Less what only the bench has.
Json tables_of(Json bench) {
    for (const char* key : left_out) bench.erase(key);
    erase_entry(bench, "data", "params");
    erase_entry(bench, "styles", PrefabBench::slot_class);
    return bench;
}

/// Does to `target` what turned `before` into `after`, down to the entries of each table.
void repeat_changes(const Json& before, const Json& after, Json& target, bool is_table = false) {
    for (const Json::Member& member : before.members()) {
        if (after.find(member.key)) continue;
        if (is_table || !member.value.is_object()) target.erase(member.key);
        if (is_table) continue;
        for (const Json::Member& entry : member.value.members()) erase_entry(target, member.key, entry.key);
    }
    for (const auto& [key, value, offset] : after.members()) {
        if (before.find(key) && before[key] == value) continue;
        if (!is_table && !value.members().empty()) {
            repeat_changes(before[key], value, member_of(target, key), true);
        } else {
            target.set(key, value);
        }
    }
}

/// A parameter that stands in the place of one that is gone has been renamed.
void write_params(Json& scene, const std::string& name, const Json& params) {
    const Json before = scene["prefabs"][name]["params"];
    if (before == params || (before.members().empty() && params.members().empty())) return;
    for (std::size_t i = 0; before.members().size() == params.members().size() && i < before.members().size(); ++i) {
        const std::string& from = before.members()[i].key;
        const std::string& to = params.members()[i].key;
        if (!params.find(from) && !before.find(to)) rename_given_param(scene, name, from, to);
    }
    Json& prefab = member_of(member_of(scene, "prefabs"), name);
    prefab.erase("params");
    if (!params.members().empty()) prefab.object().insert(prefab.object().begin(), {"params", params});
}

} // namespace

Result<std::unique_ptr<PrefabBench>> PrefabBench::open(Document& scene, const std::string& prefab) {
    const Json& written = scene.json()["prefabs"][prefab];
    if (!written["node"].is_object()) return Error{fmt::format(R"(this scene has no prefab "{}" of its own)", prefab)};
    std::unique_ptr<PrefabBench> bench{new PrefabBench{scene, prefab}};
    bench->settled_ = bench_of(scene.json(), written, usual_width(scene, prefab));
    bench->text_ = std::make_unique<OneText>(bench->settled_.pretty());
    const std::string path = scene.file().path().empty() ? prefab : scene.file().path();

    scene.end_gesture();
    scene.unload();
    auto opened = Document::open(scene.stage(), {*bench->text_, path}, {std::shared_ptr<void>{}, &scene.files()});
    if (!opened) {
        scene.reload();
        return opened.error();
    }
    bench->document_ = *std::move(opened);
    bench->document_->select({0, 0});
    bench->written_revision_ = bench->document_->revision();
    bench->scene_revision_ = scene.revision();
    bench->is_open_ = true;
    scene.lend_stage(bench->document_.get());
    return bench;
}

Result<std::vector<IdChange>> PrefabBench::write_back(bool is_gesture_over) {
    if (!is_open_ || is_outdated()) return std::vector<IdChange>{};
    const Json& bench = document_->json();
    if (std::exchange(written_revision_, document_->revision()) != document_->revision()) {
        // An id that is being typed is followed from what it was before the first keystroke.
        scene_.cancel_gesture();
        Json scene = scene_.json();
        repeat_changes(tables_of(settled_), tables_of(bench), scene);
        write_params(scene, prefab_, bench["data"]["params"]);
        Json node = prefab_node_of(bench);
        renames_ = node == scene["prefabs"][prefab_]["node"]
                       ? std::vector<IdChange>{}
                       : set_prefab_node(scene, Catalog{scene_}, prefab_, std::move(node));
        const Result<> assigned = assign_scene(scene_, scene);
        scene_revision_ = scene_.revision();
        if (!assigned) return assigned.error();
        is_unsettled_ = true;
    }
    if (!is_gesture_over || !std::exchange(is_unsettled_, false)) return std::vector<IdChange>{};
    scene_.end_gesture();
    settled_ = bench;
    return std::exchange(renames_, {});
}

void PrefabBench::close() {
    if (!std::exchange(is_open_, false)) return;
    document_->unload();
    scene_.lend_stage(nullptr);
    scene_.end_gesture();
}

Result<> PrefabBench::rename_param(const std::string& from, const std::string& to) {
    if (Result<> checked = check_param_name(document_->json()["data"]["params"], from, to); !checked) return checked;
    return rewrite_scene(*document_, [&](Json& bench) -> Result<> {
        rename_member(member_of(member_of(bench, "data"), "params"), from, to);
        for (Json& layer : member_of(bench, "layers").array()) rename_param_reads(scene_.stage(), layer, from, to);
        return {};
    });
}

Result<> PrefabBench::set_slot(const NodePath& node) {
    return rewrite_scene(*document_, [&](Json& bench) -> Result<> {
        visit_nodes(bench, [](Json& each) { set_slot_class(each, false); });
        if (node.size() > 1) set_slot_class(node_in(bench, node), true);
        return {};
    });
}

} // namespace stage::editor
