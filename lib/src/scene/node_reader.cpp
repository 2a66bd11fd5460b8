#include "scene/node_reader.hpp"

#include "base/source.hpp"
#include "base/spelling.hpp"
#include "scene/optional_types.hpp"

#include <stage/property_json.hpp>

#include <fmt/format.h>

#include <cmath>

namespace stage {

using namespace std::string_view_literals;

void NodeReader::read_tops(std::span<const Json> tops, int depth) {
    top_depth_ = depth;
    std::size_t count = 0;
    for (const Json& json : tops) {
        count += prefabs->empty() ? 1 : count_nodes(json, *prefabs);
        if (!has_room(json, {depth}, count, 1)) return;
    }
    for (const Json& json : tops) read_node(json, {depth});
}

void NodeReader::read_prefab(const Json& node, Prefab& prefab) {
    is_kept_ = in_prefab_ = true;
    prefab_ = &prefab;
    grow(node, bytes_in(*prefab.params));
    for (const Json::Member& param : prefab.params->members()) prefab.param_names.insert(param.key);
    read_top(node, 1);
    prefab.blueprint = std::move(blueprint);
    for (std::uint32_t index = 0; const Blueprint::Entry& entry : prefab.blueprint.entries) {
        if (!entry.id.empty()) prefab.entry_by_id.emplace(entry.id.view(), index);
        ++index;
    }
}

bool NodeReader::has_room(const Json& json, const Place& place, std::size_t count, int height) {
    if (place.depth + height - 1 > limits::depth) {
        report_.add(document_, json, too_deep());
        return false;
    }
    if (blueprint.entries.size() + count > room) {
        if (!std::exchange(out_of_room_, true))
            report_.add(document_, json, fmt::format("over the limit of {} nodes", limits::nodes));
        return false;
    }
    blueprint.height = std::max(blueprint.height, place.depth - top_depth_ + height);
    return true;
}

bool NodeReader::grow(const Json& json, std::size_t bytes) {
    blueprint.copied_bytes += bytes;
    return report_.grow(document_, json, bytes);
}

void NodeReader::count_values(const Json& json, const Blueprint::Entry& entry) {
    const NodeType& type = entry.recipe->type->spec;
    if (!type.make_behavior && (type.content != Content::text || entry.authored & local_text)) return;
    std::size_t bytes = 0;
    std::size_t weight = 0;
    const auto count = [&](const Declaration& each) {
        const StringUse use = types_.properties()[each.property].domain.use;
        const bool is_copied = use == StringUse::text || (use == StringUse::json && each.property != PropertyId::user);
        const auto* value = is_copied ? std::get_if<String>(sheet_.resolved(each)) : nullptr;
        if (!value) return;
        bytes += value->view().size();
        weight += use == StringUse::text ? weight_of_text(value->view().size()) : value->view().size();
    };
    std::ranges::for_each(entry.recipe->own, count);
    std::ranges::for_each(sheet_.cascade(*entry.recipe).declarations, count);
    // Where it is kept it is not shown, so only the copies of that count in full.
    if (is_kept_) blueprint.copied_bytes += weight - bytes;
    grow(json, is_kept_ ? bytes : weight);
}

void NodeReader::read_node(const Json& json, const Place& place) {
    if (report_.is_hopeless()) return;
    const Json* prefab_name = json.find("prefab");
    if (const Prefab* prefab = prefab_name ? find_prefab(*prefab_name, place.depth) : nullptr)
        return read_instance(json, *prefab, place);
    if (!has_room(json, place, 1, 1)) return;
    report_.expect(document_, json, json.is_object(), place.depth == 0 ? "a layer" : "a node", "an object");
    const TypeInfo* known = prefab_name ? nullptr : read_type(json, place.depth);
    const TypeInfo& type = known ? *known : place.depth == 0 ? types_.layer() : types_.panel();

    Blueprint::Entry entry{.recipe = {}, .parent = place.parent};
    Patch patch{static_cast<std::uint32_t>(blueprint.entries.size()), &type, place};
    const Json* children = nullptr;
    own_.clear();
    for (const Json::Member& member : json.members()) {
        const std::string_view key = member.key;
        if (key == "type"sv) continue;
        if (key == "children"sv) {
            children = &member.value;
        } else if (key == "id"sv) {
            entry.id = read_id(member.value);
        } else if (key == "slot"sv) {
            read_slot(member, patch.entry, place.depth);
        } else if (is_kept_ || !read_local(member, type, entry)) {
            // The keys of an unknown type may be its own; one error about the type says it all.
            const auto property = known ? std::nullopt : types_.properties().find({key});
            if (known || key == "class"sv || (property && type.has(*property))) read_key(member, patch, own_);
        }
    }
    entry.recipe = recipes_.make({.type = &type, .name = is_kept_ ? entry.id : String{}}, patch.classes, own_);
    if (is_kept_) grow(json, entry.id.view().size());
    count_values(json, entry);
    blueprint.entries.push_back(std::move(entry));
    if (children) read_children(*children, {place.depth + 1, patch.entry, place.scope});
}

void NodeReader::read_children(const Json& json, const Place& inside) {
    if (!report_.expect(document_, json, json.is_array(), "children", "an array of nodes") || json.items().empty())
        return;
    if (blueprint.entries[inside.parent].recipe->type->is_list) return read_row(json, inside);
    for (const Json& child : json.items()) read_node(child, inside);
}

void NodeReader::read_row(const Json& children, const Place& inside) {
    if (children.items().size() > 1)
        report_.add(document_, children[1], "a list has one child, the template of its rows");
    NodeReader reader{types_, recipes_, sheet_, document_, report_};
    reader.prefabs = prefabs;
    reader.is_kept_ = true;
    reader.in_prefab_ = in_prefab_;
    reader.top_depth_ = inside.depth;
    // Its nodes were counted with those around it. A list inside keeps another copy of its part of the source.
    if (report_.grow(document_, children, bytes_in(children))) reader.read_node(children[0], {inside.depth});
    if (reader.blueprint.entries.empty()) return;
    const auto row =
        std::make_shared<RowTemplate>(RowTemplate{std::move(reader.blueprint), children[0], document_.path});
    blueprint.lists.push_back({inside.parent, inside.scope, row});
}

void NodeReader::read_key(const Json::Member& member, Patch& patch, Declarations& own) {
    if (member.key == "class"sv) {
        patch.classes = read_classes(member.value);
    } else if (member.key == "bind"sv) {
        read_bindings(member.value, patch);
    } else {
        read_member(member, patch.type, own);
    }
}

void NodeReader::read_bindings(const Json& json, const Patch& patch) {
    report_.expect(document_, json, json.is_object(), "bind", "an object of properties and expressions");
    const Json* params =
        patch.instance == Blueprint::outer ? nullptr : blueprint.instances[patch.instance].defaults.get();
    if (is_kept_) grow(json, bytes_in(json));
    for (const auto& [key, source, offset] : json.members()) {
        if (report_.is_hopeless()) return;
        if (!report_.expect(document_, source, source.is_string(), "a binding", "an expression in a string")) continue;
        Result<BindingSpec> spec = BindingSpec::compile(types_, *patch.type, params, key, source.string());
        if (!spec) {
            report_.add(document_, source, spec.error().text());
            continue;
        }
        spec->file = document_.kept();
        spec->offset = document_.text.empty() ? Json::nowhere : source.offset();
        blueprint.bindings.push_back({patch.entry, patch.place.scope, patch.instance, Author::document,
                                      std::make_shared<BindingSpec>(*std::move(spec))});
    }
}

void NodeReader::read_slot(const Json::Member& member, std::uint32_t entry, int depth) {
    if (!prefab_) return report_.add(document_, member.key_offset, "only a node of a prefab can be its slot");
    if (!report_.expect(document_, member.value, member.value.is_bool(), "slot", "true or false") ||
        !member.value.boolean())
        return;
    if (std::exchange(has_slot_, true)) return report_.add(document_, member.key_offset, "a prefab has one slot");
    prefab_->slot = entry;
    prefab_->slot_depth = depth - top_depth_;
}

/// Null for a type that cannot be used here.
const TypeInfo* NodeReader::read_type(const Json& node, int depth) {
    const Json* name = node.find("type");
    if (!name) return depth == 0 ? &types_.layer() : &types_.panel();
    if (!report_.expect(document_, *name, name->is_string(), "type", "a string")) return nullptr;
    const TypeInfo* type = types_.find(name->string());
    if (type && (type == &types_.layer()) == (depth == 0)) return type;
    if (depth == 0) {
        report_.add(document_, *name,
                    R"(an entry of "layers" is a layer and takes no type; put this node in its "children")");
    } else if (type) {
        report_.add(document_, *name, R"(a layer belongs in "layers", not in "children")");
    } else if (const auto call = call_that_adds(name->string())) {
        report_.add(document_, *name,
                    fmt::format("unknown type {}; call stage::{} before loading", shown(*name), *call));
    } else {
        report_.add_unknown(document_, name->offset(), "type", name->string(), [&] { return types_.names(); });
    }
    return nullptr;
}

String NodeReader::read_id(const Json& json) {
    const std::string_view id = json.string();
    if (!report_.expect(document_, json, is_valid_id(id), "id", R"(a string that is not empty and has no "/")"))
        return {};
    if (ids_.insert(id).second && !(is_taken && is_taken(id))) return id;
    report_.add(document_, json, fmt::format("duplicate id {}", in_quotes(id)));
    return {};
}

String NodeReader::read_classes(const Json& json) {
    if (!report_.expect(document_, json, json.is_string(), "class", "a string of style names separated by spaces"))
        return {};
    if (const auto found = classes_.find(json.string()); found != classes_.end()) return found->second;
    if (!report_.full()) {
        if (const Result<> checked = sheet_.check_classes(json.string()); !checked) {
            for (const Problem& problem : checked.error().problems) report_.add(document_, json, problem.message);
            return json.string();
        }
    }
    return classes_[json.string()] = json.string();
}

/// Takes plain text and a plain pose, which need no `Value`. All else, errors included, goes the general way.
bool NodeReader::read_local(const Json::Member& member, const TypeInfo& type, Blueprint::Entry& entry) const {
    if (member.value.is_string()) {
        const std::string_view text = member.value.string();
        if (member.key != "text"sv || type.spec.content != Content::text || text.size() > limits::text_bytes)
            return false;
        entry.text = text;
        entry.authored |= local_text;
        return true;
    }
    if (!member.value.is_number() || std::abs(member.value.number()) > limits::number) return false;
    for (std::size_t i = 0; i < pose_size; ++i) {
        const PropertyInfo& row = types_.properties()[pose_property(i)];
        if (member.key != row.name || member.value.number() < row.domain.min || member.value.number() > row.domain.max)
            continue;
        entry.pose[i] = static_cast<float>(member.value.number());
        entry.authored |= local_bit(pose_property(i));
        return true;
    }
    return false;
}

NamedStyle NodeReader::read_style(const Json& json) {
    NamedStyle style;
    report_.expect(document_, json, json.is_object(), "a style", "an object");
    for (const Json::Member& member : json.members()) {
        if (member.key != "when"sv) read_member(member, nullptr, style.declarations);
    }
    const Json* variants = json.find("when");
    if (variants) report_.expect(document_, *variants, variants->is_array(), "when", "an array");
    for (const Json& variant : json["when"].items()) {
        if (!report_.expect(document_, variant, variant["if"].is_object(), "an entry of when",
                            R"(an object with an "if" object)"))
            continue;
        StyleVariant& read = style.variants.emplace_back(StyleVariant{read_condition(variant["if"]), {}});
        for (const Json::Member& member : variant.members()) {
            if (member.key != "if"sv) read_member(member, nullptr, read.declarations);
        }
    }
    return style;
}

Condition NodeReader::read_condition(const Json& json) {
    Condition condition;
    for (const auto& [key, value, offset] : json.members()) {
        const auto* bound = std::ranges::find(condition_bounds, key, &ConditionBound::name);
        if (bound == std::end(condition_bounds)) {
            report_.add_unknown(document_, offset, "condition", key, [] {
                std::vector<std::string> names;
                for (const ConditionBound& each : condition_bounds) names.emplace_back(each.name);
                return names;
            });
        } else if (report_.expect(document_, value, value.is_number() && std::abs(value.number()) <= limits::number,
                                  key, "a number")) {
            condition.*bound->member = static_cast<float>(value.number());
        }
    }
    return condition;
}

void NodeReader::read_member(const Json::Member& member, const TypeInfo* type, Declarations& into, State state) {
    if (report_.is_hopeless()) return;
    const auto property = types_.properties().find({member.key});
    if (!property && member.key == "states"sv && state == State::always) return read_states(member.value, type, into);
    if (!property || (type && !type->has(*property))) return report_unknown(member, type, state);

    const bool is_image = *property == PropertyId::image && member.value.is_string();
    if (const auto seen = is_image ? images_.find(member.value.string()) : images_.end(); seen != images_.end()) {
        return declare(into, {*property, state, seen->second});
    }
    Result<Declaration> declaration = sheet_.admit_json(*property, state, member.value, document_.path);
    if (!declaration) return report_.add(document_, member.value, declaration.error().text());
    if (is_image) images_.emplace(member.value.string(), declaration->value);
    declare(into, *std::move(declaration));
}

void NodeReader::read_states(const Json& json, const TypeInfo* type, Declarations& into) {
    report_.expect(document_, json, json.is_object(), "states", "an object");
    for (const Json::Member& block : json.members()) {
        const State* state = std::ranges::find(named_states, block.key, [](State named) { return name_of(named); });
        if (state == std::end(named_states)) {
            if (report_.full()) continue;
            std::vector<std::string> names;
            for (const State named : named_states) names.emplace_back(name_of(named));
            report_.add(document_, block.key_offset,
                        fmt::format("unknown state {} (the states are {}){}", in_quotes(block.key),
                                    fmt::join(names, ", "), suggestion(block.key, names)));
        } else if (report_.expect(document_, block.value, block.value.is_object(), "a state", "an object")) {
            for (const Json::Member& member : block.value.members()) read_member(member, type, into, *state);
        }
    }
}

void NodeReader::report_unknown(const Json::Member& member, const TypeInfo* type, State state) {
    if (type && types_.properties().find({member.key})) {
        return report_.add(
            document_, member.key_offset,
            fmt::format("type {} has no property {}", in_quotes(type->spec.name), in_quotes(member.key)));
    }
    report_.add_unknown(document_, member.key_offset, "key", member.key, [&] {
        std::vector<std::string> keys = types_.property_names(type);
        if (state == State::always) keys.emplace_back("states");
        if (state == State::always && type)
            keys.insert(keys.end(), {"type", "id", "class", "children", "bind", "prefab"});
        return keys;
    });
}

} // namespace stage
