#include "scene/node_reader.hpp"

#include "base/source.hpp"
#include "base/spelling.hpp"

#include <stage/property_json.hpp>

#include <fmt/format.h>

#include <cmath>

namespace stage {

using namespace std::string_view_literals;

void NodeReader::read_node(const Json& json, int depth, std::uint32_t parent) {
    if (depth > limits::depth) {
        return report_.add(document_, json, too_deep());
    }
    if (blueprint.entries.size() >= room) {
        if (!std::exchange(out_of_room_, true))
            report_.add(document_, json, fmt::format("over the limit of {} nodes", limits::nodes));
        return;
    }
    report_.expect(document_, json, json.is_object(), depth == 0 ? "a layer" : "a node", "an object");
    const TypeInfo* known = read_type(json, depth);
    const TypeInfo& type = known ? *known : depth == 0 ? types_.layer() : types_.panel();

    Blueprint::Entry entry;
    entry.parent = parent;
    String classes;
    const Json* children = nullptr;
    own_.clear();
    for (const Json::Member& member : json.members()) {
        const std::string_view key = member.key;
        if (key == "type"sv) continue;
        if (key == "class"sv) {
            classes = read_classes(member.value);
        } else if (key == "children"sv) {
            children = &member.value;
        } else if (key == "id"sv) {
            entry.id = read_id(member.value);
        } else if (!read_local(member, type, entry)) {
            // The keys of an unknown type may be its own; one error about the type says it all.
            const auto property = known ? std::nullopt : types_.properties().find({key});
            if (known || (property && type.has(*property))) read_member(member, &type, own_);
        }
    }
    entry.recipe = recipes_.make({&type}, classes, own_);
    const auto index = static_cast<std::uint32_t>(blueprint.entries.size());
    blueprint.entries.push_back(std::move(entry));

    if (!children || !report_.expect(document_, *children, children->is_array(), "children", "an array of nodes"))
        return;
    for (const Json& child : children->items()) read_node(child, depth + 1, index);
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
    } else {
        report_.add_unknown(document_, name->offset(), "type", name->string(), [&] { return types_.names(); });
    }
    return nullptr;
}

std::string_view NodeReader::read_id(const Json& json) {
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
            report_.add(document_, json, checked.error().text());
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

Declarations NodeReader::read_style(const Json& json) {
    Declarations declarations;
    report_.expect(document_, json, json.is_object(), "a style", "an object");
    for (const Json::Member& member : json.members()) read_member(member, nullptr, declarations);
    return declarations;
}

void NodeReader::read_member(const Json::Member& member, const TypeInfo* type, Declarations& into, State state) {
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
        if (state == State::always && type) keys.insert(keys.end(), {"type", "id", "class", "children"});
        return keys;
    });
}

} // namespace stage
