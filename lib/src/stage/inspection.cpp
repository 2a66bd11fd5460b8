#include "base/spelling.hpp"
#include "stage/located.hpp"
#include "stage/pass_timer.hpp"

#include <stage/property_json.hpp>

#include <ranges>
#include <set>
#include <sstream>

namespace stage {
namespace {

using Kind = ValueSource::Kind;

/// Follows the cascade from its weakest part to its strongest, and remembers the last that set a property.
class SourceFinder {
public:
    SourceFinder(const Located& node, PropertyId property)
        : sheet_(node.core->sheet_of(node.index)), property_(property), states_(node->look->states) {}

    /// `recipe` is the last one that was given, with one more part.
    void add_styles(const Recipe& recipe, Kind kind, const std::string& name) {
        const std::span all{sheet_.cascade(recipe).declarations};
        if (!add(all.subspan(std::exchange(seen_, all.size())), kind, name) || kind == Kind::prefab) return;
        // A cascade has its tokens read.
        const auto style = sheet_.tables().styles.find(name);
        if (style == sheet_.tables().styles.end()) return;
        for (const Declaration& declaration : style->second.declarations) {
            if (declaration.property == property_ && declaration.state == found.state) note_themed(declaration);
        }
    }

    bool add(std::span<const Declaration> declarations, Kind kind, const std::string& name = {}) {
        const auto backwards = std::views::reverse(declarations);
        const auto last = std::ranges::find_if(backwards, [&](const Declaration& each) {
            const bool applies = each.state == State::always || (states_ & bit(each.state)) != 0;
            return each.property == property_ && each.state != State::driven && applies;
        });
        if (last == backwards.end()) return false;
        found = {kind, name, last->state};
        note_themed(*last);
        return true;
    }

    ValueSource found;

private:
    void note_themed(const Declaration& declaration) {
        const auto* themed = std::get_if<Themed>(&declaration.value);
        if (!themed) return;
        if (Result<Json> json = Json::parse(themed->json.view())) found.themed = *std::move(json);
    }

    Sheet& sheet_;
    PropertyId property_;
    StateBits states_;
    std::size_t seen_ = 0;
};

const Bindings::Binding* binding_of(Node handle, std::string_view key) {
    if (const Located before{handle}) before.core->settle_style();
    const Located node{handle};
    if (!node) return nullptr;
    for (const auto& binding : std::views::reverse(node.core->bindings.of(node.index))) {
        if (binding->spec->key == key) return binding.get();
    }
    return nullptr;
}

std::string prefab_around(const Located& node) {
    for (NodeIndex index = node.index; index != Tree::root; index = node.tree()[index].parent) {
        if (const String& name = node.tree()[index].recipe->prefab; !name.empty()) return name.str();
    }
    return {};
}

} // namespace

ValueSource source_of(Node handle, std::string_view name) {
    if (!handle.get_value({name})) return {};
    const Located node{handle};
    const Bindings::Binding* binding = binding_of(handle, name);
    if (binding && binding->fault.empty()) return {Kind::binding, binding->spec->source};

    const PropertyId property = *property_of(node, {name});
    const Recipe& recipe = *node->recipe;
    SourceFinder finder{node, property};
    Recipe part;
    part.type = recipe.type;
    finder.add_styles(part, Kind::type, recipe.type->spec.name);
    part.base = recipe.base;
    if (recipe.base) finder.add_styles(part, Kind::prefab, prefab_around(node));
    std::istringstream classes{recipe.classes.str()};
    for (std::string style; classes >> style;) {
        part.classes = part.classes.str() + ' ' + style;
        finder.add_styles(part, Kind::style, style);
    }
    if (node.tree().locals(node.index).authored & local_bit(property)) finder.found = {Kind::own};
    finder.add(recipe.own, Kind::own);

    const bool inherits = finder.found.kind == Kind::initial && node.core->types.properties()[property].inherited;
    if (inherits && source_of(handle.parent(), name).kind != Kind::initial) return {Kind::inherited};
    return finder.found;
}

Json own_values(Node handle) {
    const Located node{handle};
    if (node) node.core->settle_style();
    return handle ? node.core->writer_for(node.core->scenes[node->scene].path).own(node.index) : Json{};
}

Result<Json> resolve_value(Node handle, std::string_view name, const Json& value) {
    const Located node{handle};
    if (!node) return Error{"there is no such node"};
    const auto property = property_of(node, {name});
    if (!property) return no_such_property(node, name);
    Sheet& sheet = node.core->sheet_of(node.index);
    const std::string& path = node.core->scenes[node->scene].path;
    const Result<Declaration> declaration = sheet.admit_json(*property, State::always, value, path);
    if (!declaration) return declaration.error();
    return node.core->writer_for(path).value(*property, *sheet.resolved(*declaration));
}

Result<> check_binding(Node handle, std::string_view key, std::string_view source) {
    const Located node{handle};
    if (!node) return Error{"there is no such node"};
    const Json params = declared_params(handle);
    const Result<BindingSpec> spec =
        BindingSpec::compile(node.core->types, *node->recipe->type, params.is_null() ? nullptr : &params, key, source);
    return spec ? Result<>{} : spec.error();
}

std::string binding_fault(Node node, std::string_view key) {
    const Bindings::Binding* binding = binding_of(node, key);
    return binding ? binding->fault : "";
}

std::vector<BindingFault> binding_faults(Scene handle) {
    const LocatedScene scene{handle};
    std::vector<BindingFault> faults;
    if (!scene) return faults;
    Core& core = scene.core();
    core.settle();
    std::set<const BindingSpec*> listed;
    for (const NodeIndex layer : core.scenes.layers(scene.index())) {
        for (NodeIndex node = layer; node != no_node; node = core.tree.next_in_order(node, layer)) {
            for (const auto& binding : core.bindings.of(node)) {
                // A row that is past the end of its items is about to go.
                const bool stands = !binding->fault.empty() && (!binding->item || binding->item->value());
                if (stands && faults.size() < limits::problems && listed.insert(binding->spec.get()).second)
                    faults.push_back({core.tree.handle(node), binding->spec->key, binding->fault});
            }
        }
    }
    return faults;
}

Json binding_scope(Node handle) {
    const Located node{handle};
    Json json = Json::Object{};
    if (!node) return json;
    const Scope scope = node.core->builder.scope_at(node.index);
    for (const auto& [name, slot] : {std::pair{"params", scope.params}, {"item", scope.item}, {"index", scope.index}}) {
        if (slot) json.set(name, slot->value() ? *slot->value() : Json{});
    }
    return json;
}

Json declared_params(Node handle) {
    const Located node{handle};
    const Builder::Instance* instance = node ? node.core->builder.instance(node.index) : nullptr;
    return instance ? *instance->defaults : Json{};
}

std::vector<std::string> message_keys(Scene handle) {
    const LocatedScene scene{handle};
    std::vector<std::string> keys;
    if (!scene) return keys;
    for (const StringTable& table : scene.sheet().tables().strings.tables) {
        if (table.messages) append_names(*table.messages, keys);
    }
    return sorted_once(std::move(keys));
}

std::vector<Node> pick_all(Scene handle, std::size_t view, Vec2 pixel, float slop) {
    const LocatedScene scene{handle};
    std::vector<Node> nodes;
    if (!scene.writable()) return nodes;
    Core& core = scene.core();
    core.settle();
    for (const NodeIndex node : core.hit_tester.pick_all(scene.index(), view, pixel, slop))
        nodes.push_back(core.tree.handle(node));
    return nodes;
}

PassClock::PassClock(Scene handle) : watch_(std::make_shared<Watch>()) {
    if (const LocatedScene scene{handle}) scene.core().pass_clock = watch_;
}

PassTimes PassClock::take() {
    return std::exchange(watch_->times, {});
}

std::optional<Pass> PassClock::Watch::switch_to(std::optional<Pass> next) {
    const auto now = std::chrono::steady_clock::now();
    if (running) times[static_cast<std::size_t>(*running)] += std::chrono::duration<double>{now - since}.count();
    since = now;
    return std::exchange(running, next);
}

} // namespace stage
