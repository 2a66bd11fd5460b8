// Node: reading and writing properties.

#include "base/source.hpp"
#include "base/spelling.hpp"
#include "field/field_behavior.hpp"
#include "scene/node_reader.hpp"
#include "stage/located.hpp"

#include <stage/property_json.hpp>

#include <fmt/core.h>

#include <cmath>

namespace stage {

std::optional<PropertyId> property_of(const Located& node, PropertyKey key) {
    const auto property = node.core->types.properties().find(key);
    return property && node->recipe->type->has(*property) ? property : std::nullopt;
}

Error no_such_property(const Located& node, std::string_view name) {
    const TypeInfo& type = *node->recipe->type;
    return Error{fmt::format("type {} has no property {}{}", in_quotes(type.spec.name), in_quotes(name),
                             suggestion(name, node.core->types.property_names(&type)))};
}

namespace {
/// The local that holds this authored value, if one does.
LocalBits own_local(const Located& node, PropertyId property, State state) {
    const bool is_taken = property == PropertyId::text && node.tree().locals(node.index).text_is_driven;
    return state == State::always && !is_taken ? local_bit(property) : 0;
}

/// A local may also be in the recipe, as a token, and one must not hide the other.
void forget_declared(const Located& node, PropertyId property, State state) {
    if (node->recipe->declares(property, state))
        node.tree().set_recipe(node.index, node.tree().recipes().without(node->recipe, property, state));
}

/// Writes a declaration that has been admitted.
void write(const Located& node, const Declaration& declaration) {
    const auto& [property, state, value] = declaration;
    Tree& tree = node.tree();
    const LocalBits local = own_local(node, property, state);
    if (local && !node.core->overlays.prepare_change(node.index, property)) return;
    if (local && !std::holds_alternative<Themed>(value)) {
        forget_declared(node, property, state);
        if (local == local_text) return tree.set_text(node.index, std::get<String>(value).view());
        return tree.set_pose(node.index, property, std::get<float>(value));
    }
    if (local) tree.reset_locals(node.index, local);
    tree.set_recipe(node.index, tree.recipes().with(node->recipe, declaration));
    // The value may be the one it had, from which the sequence has moved on.
    if (property == PropertyId::frame && state == State::always) {
        node.core->players.return_to_frame(node.index);
        node.core->style.replayed.push_back(tree.handle(node.index));
        tree.mark(node.index, Dirty::style);
    }
}

/// Whether the pose can be written with no more ado: no token stands for it, and no animation watches it.
[[gnu::always_inline]] inline bool has_plain_pose(const Located& node) {
    return node.writable() && !node->recipe->declares_pose && !node.core->overlays.watches(node.index);
}

/// False for NaN too.
bool is_number(float value) {
    return std::abs(value) <= limits::number;
}

bool is_pose(Vec2 position, float rotation) {
    return is_number(position.x) && is_number(position.y) && is_number(rotation);
}

[[gnu::noinline]] Result<> set_pose_slowly(const Node& node, Vec2 position, float rotation) {
    if (!is_pose(position, rotation)) return Error{"x, y and rotation must be numbers from -1e9 to 1e9"};
    node.set(prop::x, position.x);
    node.set(prop::y, position.y);
    Result<> turned = node.set(prop::rotation, rotation);
    if (const Located found{node}; has_plain_pose(found)) found.tree().flags(found.index).poses_freely = true;
    return turned;
}

} // namespace

bool Node::set_plain_pose(PropertyId property, float value) const {
    if (pose_index(property) >= pose_size) return false;
    const Located node{*this};
    const bool is_valid = property == PropertyId::opacity ? value >= 0 && value <= 1 : is_number(value);
    if (!is_valid || !has_plain_pose(node)) return false;
    node.tree().set_pose(node.index, property, value);
    return true;
}

[[gnu::flatten]] Result<> Node::set_pose(Vec2 position, float rotation) const {
    // As `Located` checks, in the fewest steps: a game may call this for 100,000 nodes in a frame.
    const bool is_small = std::abs(position.x) + std::abs(position.y) + std::abs(rotation) < limits::number;
    if (!core_ || core_->in_pass || !is_small) return set_pose_slowly(*this, position, rotation);
    Tree& tree = core_->tree;
    if (tree[index_].generation != generation_ || tree[index_].is(Dirty::style) || !tree.locals(index_).poses_freely)
        return set_pose_slowly(*this, position, rotation);
    tree.set_pose(index_, position, rotation);
    return {};
}

std::shared_ptr<const Asset> Node::asset(PropertyKey key) const {
    const std::optional<Value> path = get_value(key);
    if (!path) return nullptr;
    const AssetLoader loader = core_->types.properties()[*property_of(Located{*this}, key)].domain.load;
    return core_->assets.find(loader, from_value<String>(*path).view());
}

Result<> Node::set_value(PropertyKey key, const Value& value, State state) const {
    const Located node{*this};
    if (!node.writable()) return node.refusal();
    const auto property = property_of(node, key);
    if (!property) return no_such_property(node, key.name);
    Declaration declaration{*property, state, value};
    if (Result<> admitted = core_->sheet_of(node.index).admit(declaration); !admitted) return admitted;
    write(node, declaration);
    return {};
}

void Node::change_value(PropertyKey key, const Value& value, int player) const {
    const std::optional<Value> present = get_value(key);
    const Located node{*this};
    if (!present || *present == value || !node.writable()) return;
    const PropertyId property = *property_of(node, key);
    const PropertyInfo& row = core_->types.properties()[property];
    if (!admits(row, value)) return;
    if (!core_->bindings.write_back(node.index, property, stage::to_json(row, value))) set_value(key, value);
    core_->settle_style();
    if (*this) core_->dispatcher.send(node.index, {.type = EventType::change, .player = player});
}

Result<> Node::set_text(std::string_view text) const {
    const Located node{*this};
    const bool is_plain = node.writable() && node->recipe->type->spec.content == Content::text &&
                          text.size() <= limits::text_bytes && own_local(node, PropertyId::text, State::always);
    if (!is_plain) return set(prop::text, text);
    forget_declared(node, PropertyId::text, State::always);
    node.tree().set_text(node.index, text);
    return {};
}

Result<> Node::append_text(std::string_view text) const {
    // First, as it may remove this node with its row.
    if (*this) core_->settle_style();
    const Located node{*this};
    if (!node.writable() || !node->look || node->look->content() != Content::text) return set(prop::text, text);
    Tree& tree = node.tree();
    const bool is_own = (tree.locals(node.index).authored & own_local(node, PropertyId::text, State::always)) != 0;
    const std::size_t size = (is_own ? tree.authored_text(node.index) : tree.text(node.index)).size();
    if (size + text.size() > limits::text_bytes) return set_text(this->text().append(text));
    if (!is_own) set_text(this->text());
    FieldBehavior* field = FieldBehavior::of(tree, node.index);
    field && field->sync(*this) ? field->append(text) : tree.splice_text(node.index, size, 0, text);
    return {};
}

void Node::reset(PropertyKey key, State state) const {
    const Located node{*this};
    const auto property = node.writable() ? property_of(node, key) : std::nullopt;
    if (!property || (state == State::always && !core_->overlays.prepare_change(node.index, *property))) return;
    node.tree().reset_locals(node.index, own_local(node, *property, state));
    forget_declared(node, *property, state);
}

std::optional<Value> Node::get_value(PropertyKey key) const {
    const Located node{*this};
    const auto property = node ? property_of(node, key) : std::nullopt;
    if (!property) return std::nullopt;
    core_->settle_style();
    if (!node->look) return std::nullopt;
    const LocalBits local = local_bit(*property) & node.tree().own_locals(node.index);
    if (local == local_text) return String{node.tree().text(node.index)};
    const Image* shown = *property == PropertyId::frame ? node.tree().picture(node.index).image : nullptr;
    if (shown && shown->sheet) return static_cast<float>(shown->frame);
    if (local) return node.tree().authored_pose(node.index, pose_index(*property));
    return node->style().get(*property).value_or(core_->types.properties()[*property].initial);
}

Result<> Node::set_json(std::string_view key, const Json& value) const {
    const Located node{*this};
    if (!node.writable()) return node.refusal();
    if (key == "id" || key == "class") {
        if (!value.is_string()) return Error{fmt::format("{} must be a string, not {}", key, shown(value))};
        return key == "id" ? set_id(value.string()) : set_classes(value.string());
    }
    const Document document{core_->scenes[node->scene].path, {}, &value};
    Report report;
    Declarations read;
    const Json::Member member{std::string{key}, value};
    NodeReader{core_->types, node.tree().recipes(), core_->sheet_of(node.index), document, report}.read_member(
        member, node->recipe->type, read);
    if (!report.empty()) {
        // The scene's file is not where this value was written.
        Error error = report.finish();
        for (Problem& problem : error.problems) problem.file.clear();
        return error;
    }
    if (key == "states") {
        const Recipe& recipe = *node->recipe;
        Declarations stateless = recipe.own;
        std::erase_if(stateless, [](const Declaration& declared) {
            return declared.state != State::always && declared.state != State::driven;
        });
        node.tree().set_recipe(node.index, node.tree().recipes().make(recipe, recipe.classes, stateless));
    }
    for (const Declaration& declaration : read) write(node, declaration);
    return {};
}

Json Node::get_json(std::string_view property) const {
    const std::optional<Value> value = get_value({property});
    if (!value) return {};
    const Located node{*this};
    return core_->writer_for(core_->scenes[node->scene].path).value(*property_of(node, {property}), *value);
}

} // namespace stage
