// What each step of a script does. A new step is one function and one row.

#include "steps.hpp"

#include "state.hpp"
#include "step_values.hpp"

#include <stage/messages.hpp>
#include <stage/property_json.hpp>
#include <stage/world.hpp>

#include <algorithm>

namespace stage::app {
namespace {

constexpr Shape button{R"(a gamepad's button such as "south", "left" or "right_shoulder")", is_button};
constexpr Shape tilt{"[x, y], each from -1 to 1", is_tilt};
constexpr Shape point{"[x, y]", is_pair};
constexpr Shape id{"a node's id", is_name};
constexpr StepKey touch{"touch", {"a finger's number", is_count}};
constexpr StepKey player{"player", {"a player's number, from 0 to 7", is_player}};
static_assert(limits::players == 8);

Vec2 vec_of(const Json& pair) {
    return {static_cast<float>(pair[0].number()), static_cast<float>(pair[1].number())};
}

PointerId pointer_of(const Step& step) {
    const Json* number = step.whole.find(touch.key);
    return number ? finger(static_cast<std::int64_t>(number->number())) : mouse;
}

int player_of(const Step& step) {
    return static_cast<int>(step.whole[player.key].number());
}

Error no_such_node(const Json& name) {
    return Error{"no node has the id " + shown(name)};
}

Result<> move(const Step& step) {
    step.ui.pointer_move(vec_of(step.value), pointer_of(step));
    return {};
}

Result<> down(const Step& step) {
    step.ui.pointer_down(vec_of(step.value), pointer_of(step));
    return {};
}

Result<> up(const Step& step) {
    step.ui.pointer_up(vec_of(step.value), pointer_of(step));
    return {};
}

/// Whatever is on top at the node's center gets the click, as it would from a player.
/// A world node's is in the first view where a pointer can reach it.
Vec2 center_of(Node node) {
    for (const View view : World{node.scene()}.views()) {
        const Vec2 center = view.to_screen(node)(node.rect().size() / 2);
        if (view.pick(center)) return center;
    }
    return node.bounds().center();
}

Result<> click(const Step& step) {
    const Node node = step.ui.find(step.value.string());
    if (!node) return no_such_node(step.value);
    const Vec2 center = center_of(node);
    const PointerId pointer = pointer_of(step);
    if (!pointer.touch) step.ui.pointer_move(center);
    step.ui.update(0);
    step.ui.pointer_down(center, pointer);
    step.ui.update(0);
    step.ui.pointer_up(center, pointer);
    return {};
}

Result<> focus(const Step& step) {
    const Node node = step.ui.find(step.value.string());
    if (!node) return no_such_node(step.value);
    node.focus(player_of(step));
    return {};
}

Result<> wheel(const Step& step) {
    step.ui.wheel(vec_of(step.value));
    return {};
}

Result<> key(const Step& step) {
    const KeyChord chord = *KeyChord::parse(step.value.string());
    step.ui.key_down(chord.key, chord.modifiers);
    step.ui.update(0);
    step.ui.key_up(chord.key, chord.modifiers);
    return {};
}

Result<> text(const Step& step) {
    step.ui.text_input(step.value.string());
    return {};
}

Result<> compose(const Step& step) {
    step.ui.compose(step.value.string());
    return {};
}

Result<> locale(const Step& step) {
    return step.ui.set_locale(step.value.string());
}

Result<> nav(const Step& step) {
    step.ui.nav(*nav_named(step.value), player_of(step));
    return {};
}

Result<> pad_down(const Step& step) {
    step.ui.pad_down(*button_named(step.value), player_of(step));
    return {};
}

Result<> pad_up(const Step& step) {
    step.ui.pad_up(*button_named(step.value), player_of(step));
    return {};
}

Result<> pad(const Step& step) {
    pad_down(step);
    step.ui.update(0);
    return pad_up(step);
}

template <Stick Which>
Result<> stick(const Step& step) {
    step.ui.pad_stick(Which, vec_of(step.value), player_of(step));
    return {};
}

Result<> set_data(const Step& step) {
    return step.ui.data().set(step.value[0].string(), step.value[1]);
}

Result<> insert_item(const Step& step) {
    return step.ui.data().insert(step.value[0].string(), static_cast<std::size_t>(step.value[1].number()),
                                 step.value[2]);
}

Result<> erase_data(const Step& step) {
    step.ui.data().erase(step.value.string());
    return {};
}

Result<> set(const Step& step) {
    const Node node = step.ui.find(step.value[0].string());
    return node ? node.set_json(step.value[1].string(), step.value[2]) : no_such_node(step.value[0]);
}

Result<> remove(const Step& step) {
    const Node node = step.ui.find(step.value.string());
    if (!node) return no_such_node(step.value);
    node.remove();
    return {};
}

Result<Value> read_value(Stage& ui, Node node, std::string_view property, const Json& json) {
    const std::vector<const PropertyInfo*> rows = ui.properties_of(node.type());
    const auto row = std::ranges::find(rows, property, &PropertyInfo::name);
    if (row == rows.end()) return Error{"a " + std::string{node.type()} + " has no property " + shown(property)};
    if (std::optional<Value> value = from_json(**row, json)) return *std::move(value);
    return Error{(*row)->name + " cannot be " + shown(json)};
}

Result<> tween(const Step& step) {
    const Node node = step.ui.find(step.value[0].string());
    if (!node) return no_such_node(step.value[0]);
    const std::string_view property = step.value[1].string();
    const Result<Value> to = read_value(step.ui, node, property, step.value[2]);
    if (!to) return to.error();
    const Result<Value> easing =
        read_value(step.ui, node, prop::transition_easing.name, step.value[4].is_null() ? "linear" : step.value[4]);
    if (!easing || !std::holds_alternative<Keyword>(*easing))
        return Error{R"(expected an easing such as "linear" or "out-quad", not )" + shown(step.value[4])};
    return node.tween_value({property}, *to, step.value[3].number(), from_value<Easing>(*easing));
}

/// In the front scene that has the timeline.
Result<> play(const Step& step) {
    const std::vector<Scene> scenes = step.ui.scenes();
    for (auto scene = scenes.rbegin(); scene != scenes.rend(); ++scene) {
        const bool has_it = std::ranges::count(scene->timeline_names(), step.value.string()) > 0;
        if (has_it || scenes.size() == 1) return scene->play(step.value.string());
    }
    return Error{"no timeline has the name " + shown(step.value)};
}

Result<> wait(const Step& step) {
    step.ui.update(step.value.number());
    return {};
}

/// Every key of a node that is gone reads as null.
Result<> expect(const Step& step) {
    const Node node = step.ui.find(step.value[0].string());
    if (node) return expect_value(step.ui, node, step.value[1].string(), step.value[2]);
    return step.value[2].is_null() ? Result<>{} : no_such_node(step.value[0]);
}

constexpr StepKind kinds[] = {
    {{"move", point}, move, &touch},
    {{"down", point}, down, &touch},
    {{"up", point}, up, &touch},
    {{"click", id}, click, &touch},
    {{"focus", id}, focus, &player},
    {{"wheel", {"[dx, dy]", is_pair}}, wheel},
    {{"key", {R"(a key such as "a", "enter" or "ctrl+shift+left")", is_chord}}, key},
    {{"text", {"a string", is_text}}, text},
    {{"compose", {"a string", is_text}}, compose},
    {{"locale", {R"(a language tag such as "pt-BR")", is_name}}, locale},
    {{"nav", {R"("up", "down", "left", "right", "accept" or "back")", is_nav}}, nav, &player},
    {{"pad", button}, pad, &player},
    {{"pad_down", button}, pad_down, &player},
    {{"pad_up", button}, pad_up, &player},
    {{"left_stick", tilt}, stick<Stick::left>, &player},
    {{"right_stick", tilt}, stick<Stick::right>, &player},
    {{"set", {R"(["id", "property", value])", is_entry}}, set},
    {{"remove", id}, remove},
    {{"data", {R"(["path", value])", is_datum}}, set_data},
    {{"insert", {R"(["path", index, item])", is_insertion}}, insert_item},
    {{"erase", {"a path in the data", is_name}}, erase_data},
    {{"tween", {R"(["id", "property", value, seconds] and perhaps an easing)", is_tween}}, tween},
    {{"play", {"a timeline's name", is_name}}, play},
    {{"wait", {"a number of seconds, 0 or more", is_time}}, wait},
    {{"expect", {R"(["id", "key", value])", is_entry}}, expect},
};

} // namespace

std::span<const StepKind> step_kinds() {
    return kinds;
}

} // namespace stage::app
