// Sequences of the calls that a game makes. A new call is one row.

#include "calls.hpp"

#include "rig.hpp"

#include <stage/field.hpp>
#include <stage/inspection.hpp>
#include <stage/property_json.hpp>
#include <stage/skip_motion.hpp>
#include <stage/vector.hpp>
#include <stage/widgets.hpp>
#include <stage/widgets/sprites.hpp>
#include <stage/widgets/tilemap.hpp>
#include <stage/world.hpp>

#include <algorithm>
#include <cmath>
#include <random>

namespace stage::fuzz {
namespace {

struct Game {
    void make(const Json& calls);
    void meet_nodes();

    // These outlive the stage, whose handlers use them.
    int calls_left = 200;
    int depth = 0;
    std::vector<Node> nodes = {Node{}};
    std::vector<Listener> listeners = {Listener{}};
    Rig rig{Rig::Types::all};
};

double number_in(const Json& json) {
    return json == "nan" ? NAN : json == "inf" ? HUGE_VAL : json.number();
}

std::size_t count_in(const Json& json) {
    return static_cast<std::size_t>(std::min(std::abs(json.number()), 1e19));
}

struct Call {
    Game& game;
    Stage& ui;
    const Json& value;
    std::size_t at;
    std::size_t with;

    Node node(std::size_t offset = 0) const { return game.nodes[(at + offset) % game.nodes.size()]; }
    Node other() const { return game.nodes[with % game.nodes.size()]; }
    /// The next of that type.
    Node a(std::string_view type) const {
        for (std::size_t offset = 0; offset < game.nodes.size(); ++offset) {
            if (node(offset).type() == type) return node(offset);
        }
        return node();
    }
    Scene scene() const { return node().scene(); }
    View view() const { return World{scene()}.view(with % 3); }
    std::string text() const { return std::string{value.string()}; }
    double number(std::size_t index = 0) const { return number_in(value[index]); }
    float real(std::size_t index = 0) const { return static_cast<float>(number(index)); }
    Vec2 vec() const { return {real(0), real(1)}; }
    Vec2 pixel() const { return node().bounds().center() + vec(); }
    PointerId pointer() const { return with % 4 < 2 ? mouse : finger(static_cast<int>(with % 4)); }
    Button button() const { return with % 8 == 1 ? Button::secondary : Button::primary; }
    int player() const { return with < 90 ? with % 8 == 0 : static_cast<int>(with); }
    template <class Choice>
    Choice pick(Choice last) const {
        return static_cast<Choice>(with % (static_cast<std::size_t>(last) + 1));
    }
    Handler handler() const {
        return [owner = &game, calls = &value](const Event&) { owner->make(*calls); };
    }
    /// For each member that names a property of the node.
    void each_value(const std::function<void(PropertyKey, const Value&)>& use) const {
        for (const PropertyInfo* row : ui.properties_of(node().type())) {
            const Json* json = value.find(row->name);
            if (const auto read = json ? from_json(*row, *json) : std::nullopt) use({row->name}, *read);
        }
    }
    void each_member(const std::function<void(const std::string&, const Json&)>& use) const {
        for (const Json::Member& member : value.members()) use(member.key, member.value);
    }
};

void click(const Call& call) {
    const Vec2 pixel = call.pixel();
    call.ui.pointer_down(pixel, call.pointer(), call.button());
    call.ui.pointer_up(pixel, call.pointer(), call.button());
}

void drag(const Call& call) {
    call.ui.pointer_down(call.node().bounds().center());
    call.ui.pointer_move(call.pixel());
    call.ui.update(0.02);
    call.ui.pointer_move(call.other().bounds().center());
    call.ui.pointer_up(call.other().bounds().center());
}

void press_keys(const Call& call) {
    for (const Json& name : call.value.items()) {
        const KeyChord chord = KeyChord::parse(name.string()).value_or(KeyChord{});
        call.ui.key_down(chord.key, chord.modifiers);
        call.ui.key_up(chord.key, chord.modifiers);
    }
}

void read_node(const Call& call) {
    const Node node = call.node();
    node.to_json();
    node.narration();
    node.to_screen();
    node.scroll_range();
    node.sequence_state();
    call.ui.pick_any(call.pixel());
    call.ui.text_caret();
    call.view().pick(call.vec());
    World{node.scene()}.light_at({call.number(0), call.number(1)});
    for (const char* property : {"text", "width", "color"}) source_of(node, property);
    binding_scope(node);
}

void add_image(const Call& call) {
    const std::string name{call.text()};
    call.ui.add_image(name, {2, static_cast<int>(call.with % 9), std::vector(call.with % 9 * 2, rgb(0xff))});
    call.game.rig.hides_a_file |= name.ends_with(".png");
}

void set_style(const Call& call) {
    Style style;
    call.each_value([&](PropertyKey key, const Value& value) {
        style.entries.push_back({key, call.pick(State::disabled), value});
    });
    call.scene().set_style(call.node().type(), style);
}

/// Gives the scene its own document, less or more what the call says.
void replace(const Call& call) {
    Json document = call.scene().to_json();
    call.each_member([&](const std::string& key, const Json& value) { document.set(key, value); });
    call.scene().replace(document);
}

void set_cells(const Call& call) {
    const Node node = call.a("tilemap");
    node.reset(prop::map);
    TileMap{node}.set_cells([](TileIndex) { return Cell{.tile = {"art#1"}}; });
    TileMap{node}.refresh({static_cast<int>(call.with), 0, static_cast<int>(count_in(call.value[0])), 4});
}

void move_sprites(const Call& call) {
    const Sprites sprites{call.a("sprites")};
    sprites.resize(call.with % 100);
    for (Sprite& sprite : sprites.edit()) sprite = {call.real(0), call.real(1), call.real(1), call.real(0)};
}

void sketch(const Call& call) {
    const Sketch pen{call.a("sketch")};
    pen.segment({}, call.vec());
    pen.arc(call.vec(), call.real(0), 0, call.real(1));
    pen.disc({}, call.real(1), rgb(0xff));
    pen.text("A\n1", call.vec(), call.real(0));
}

void set_points(const Call& call) {
    const Shape shape{call.a("shape")};
    shape.set_points(std::array{Vec2{}, call.vec(), Vec2{0, 9}});
    shape.bounds();
    shapes_at(call.node(), call.vec());
}

struct CallKind {
    std::string_view name;
    /// Values, between commas.
    std::string_view examples;
    void (*make)(const Call& call);
};

constexpr std::string_view pairs = R"([0, 0], [30, -12], [1, 1], [0.5, 2], ["nan", 1], [3, "inf"])";
constexpr std::string_view nothing = "null";
constexpr std::string_view handlers =
    R"([{"remove": null, "at": 9}], [{"unload": null, "at": 1}], [{"update": [0.1]}, {"frame": null}], [{"click": [0, 0], "at": 5}],
       [{"reload": null, "at": 1}], [{"data": {"bag": []}}], [{"focus": null, "at": 4}], [{"move_to": null, "at": 6, "with": 2}])";

// clang-format off
#define CALL(...) [](const Call& c) { __VA_ARGS__; }
#define EACH(...) CALL(c.each_member([&](const std::string& key, const Json& value) { __VA_ARGS__; }))
constexpr CallKind call_kinds[] = {
    {"add", R"({"type": "label", "text": "a"}, {"children": [{"type": "field"}]}, {"type": "slider"}, {"type": "dialog", "open": true})",
     CALL((void)c.node().add_json(c.value, c.other()))},
    {"type", R"("button", "list", "tabs", "menu", "radio", "light", "view3d", "shape")", CALL(c.node().add(c.text(), c.other()))},
    {"spawn", R"({"slot": {"count": 2}})", EACH((void)c.node().spawn(key, value))},
    {"add_layer", nothing, CALL(c.scene().add_layer(c.other()))},
    {"move_to", nothing, CALL(c.node().move_to(c.other(), c.node(c.with)))},
    {"remove", nothing, CALL(c.node().remove())},
    {"set", R"({"width": 30}, {"visible": false}, {"display": "none"}, {"disabled": true}, {"id": "a", "class": "card"},
               {"modal": true}, {"overflow": "scroll", "height": 20}, {"space": "world"}, {"opacity": 0.5, "rotation": 30})",
     EACH(c.node().set_json(key, value))},
    {"over", R"({"color": "red"})", CALL(c.each_value([&](PropertyKey key, const Value& value) { c.node().set_value(key, value, c.pick(State::driven)); }))},
    {"reset", R"("text", "width", "image", "space")", CALL(c.node().reset({c.value.string()}))},
    {"pose", pairs, CALL(c.node().set_pose(c.vec(), c.real()))},
    {"text", R"("", "ab [b]c", "\u05d0 e\u0301\n")", CALL(c.with % 2 ? c.node().set_text(c.text()) : c.node().append_text(c.text()))},
    {"bind", R"({"text": "{player.hp}"}, {"items": "bag"}, {"visible": "item.count"}, {"text": ""})", EACH(c.node().bind(key, value.string()))},
    {"params", R"({"count": 3})", EACH(c.node().set_param(key, value))},
    {"tween", R"({"width": 90}, {"x": 5}, {"background": "red"})",
     CALL(c.each_value([&](PropertyKey key, const Value& value) { c.node().tween_value(key, value, 0.1 * (c.with % 8)); }))},
    {"cancel_tweens", nothing, CALL(c.node().cancel_tweens())},
    {"play", R"("enter", "exit")", CALL(c.with % 2 ? c.node().play(c.text()) : c.scene().play(c.text()))},
    {"seek", pairs, CALL(c.scene().seek("enter", c.number(0)), c.a("image").seek_sequence(c.number(1)))},
    {"skip_motion", nothing, CALL(c.scene().stop("enter"), skip_motion(c.scene()))},
    {"scroll", pairs, CALL(c.a("list").scroll_to({c.number(0), c.number(1)}), c.other().scroll_into_view())},
    {"focus", nothing, CALL(c.node().focus(c.player()))},
    {"read", pairs, read_node},

    {"data", R"({"player.hp": 5}, {"bag": [1, 2, 3, 4, 5, 6, 7, 8]}, {"bag.0": {"name": "z"}}, {"player": null})", EACH(c.ui.data().set(key, value))},
    {"insert", R"({"bag": {"name": "new", "count": 1}})", EACH(c.ui.data().insert(key, c.with % 5, value))},
    {"erase", R"("bag.0", "bag.2", "bag", "player")", CALL(c.ui.data().erase(c.text()))},
    {"merge", R"({"player": {"name": 3}})", CALL(c.ui.data().merge(c.value))},

    {"load", R"("controls_scene.json", "world_scene.json", "absent.json")", CALL((void)c.game.rig.load(c.text()))},
    {"push", R"("bound.json", "world_scene.json")", CALL((void)(c.with % 2 ? c.ui.push_screen(c.text()) : c.ui.replace_screen(c.text())))},
    {"pop", nothing, CALL(c.ui.pop_screen())},
    {"unload", nothing, CALL(c.scene().unload())},
    {"reload", nothing, CALL(c.scene().reload())},
    {"replace", R"({}, {"layers": []}, {"views": [{"zoom": 2}, {"rect": [0, 0, "50%", 60]}]}, {"lighting": {"hdr": true}})", replace},
    {"save", nothing, CALL(if (c.scene() && c.game.depth == 1) c.game.rig.save(c.scene()))},
    {"style", R"({"padding": 4, "transition": 0.2})", set_style},
    {"tokens", R"({"accent": "red"}, {"accent": 3}, {"accent": "$ink"})", EACH(c.scene().set_token(key, value))},
    {"timelines", R"({"enter": {"duration": 1, "remove": true}})", EACH(c.scene().set_timeline(key, value))},
    {"prefabs", R"({"slot": {"node": {"type": "field"}}})", EACH(c.scene().set_prefab(key, value))},
    {"sheets", R"({"art": {"file": "a.png"}})", EACH(c.scene().set_sheet(key, value))},
    {"sequences", R"({"walk": {"sheet": "art", "count": 1}})", EACH(c.scene().set_sequence(key, value))},
    {"masks", R"({"hole": {"coverage": ["00ff"]}})", EACH(c.scene().set_mask(key, value))},
    {"strings", R"({"ar": {"coins": "{n}"}})", EACH(c.scene().add_strings(key, value), c.ui.set_locale(key))},
    {"image", R"("a.png", "dot")", add_image},

    {"update", R"([0], [0.016], [0.3], [5], ["nan"], ["inf"])", CALL(c.ui.update(c.number()))},
    {"frame", nothing, CALL(c.game.depth == 1 ? c.game.rig.show(0.05) : (void)c.ui.frame())},
    {"draw", nothing, CALL(if (c.with % 4 == 0) c.game.rig.draw())},
    {"viewport", pairs, CALL(c.ui.set_viewport(static_cast<int>(c.at * 8), static_cast<int>(c.with * 8), c.real(0)), c.ui.set_scale(c.real(1)))},
    {"safe_area", pairs, CALL(c.ui.set_safe_area(c.real(0), c.real(1), c.real(1), c.real(0)))},

    {"click", pairs, click},
    {"drag", pairs, drag},
    {"move", pairs, CALL(c.ui.pointer_move(c.pixel(), c.pointer()))},
    {"press", pairs, CALL(c.ui.pointer_down(c.pixel(), c.pointer(), c.button()))},
    {"release", pairs, CALL(c.ui.pointer_up(c.pixel(), c.pointer(), c.button()))},
    {"cancel", nothing, CALL(c.with % 2 ? c.ui.cancel_input() : c.ui.pointer_leave(c.pointer()))},
    {"wheel", pairs, CALL(c.ui.wheel(c.vec()))},
    {"keys", R"(["tab", "enter"], ["ctrl+a", "ctrl+x", "ctrl+v", "ctrl+z"], ["shift+left", "backspace", "up"], ["escape"],
                ["end", "page_down", "down", "space"], ["ctrl+right", "delete", "home", "ctrl+y"])", press_keys},
    {"input", R"("a", "1.5", "\ud55c b\n")", CALL(c.a("field").focus(), c.with % 2 ? c.ui.text_input(c.text()) : c.ui.compose(c.text(), c.with))},
    {"nav", nothing, CALL(c.ui.nav(c.pick(Nav::back), c.at % 4 == 0))},
    {"pad", nothing, CALL(c.at % 2 ? c.ui.pad_down(c.pick(PadButton::start)) : c.ui.pad_up(c.pick(PadButton::start), c.player()))},
    {"stick", pairs, CALL(c.ui.pad_stick(c.pick(Stick::right), c.vec(), c.player()))},

    {"on", handlers, CALL(c.game.listeners.push_back(c.node().on(c.pick(EventType::blur), c.handler())))},
    {"on_stage", handlers, CALL(c.game.listeners.push_back(c.ui.on(c.pick(EventType::blur), c.handler())))},
    {"intercept", handlers, CALL(c.game.listeners.push_back(c.ui.intercept(c.pick(EventType::blur), c.handler())))},
    {"on_action", handlers, CALL(c.game.listeners.push_back(c.ui.on("act", c.handler())))},
    {"on_problem", handlers, CALL(c.ui.on_problem([handler = c.handler()](const Problem&) { handler({}); }))},
    {"watch", handlers, CALL(c.ui.watch([handler = c.handler()](double) { return handler({}), Watching::timing; }))},
    {"off", nothing, CALL(c.ui.off(c.game.listeners[c.with % c.game.listeners.size()]))},
    {"send", nothing, CALL(c.node().send({.type = c.pick(EventType::blur)}))},

    {"select", pairs, CALL(Field{c.a("field")}.select(count_in(c.value[0]), count_in(c.value[1])))},
    {"undo", nothing, CALL(c.with % 3 ? Field{c.a("field")}.undo() : Field{c.a("field")}.redo())},
    {"open_menu", pairs, CALL(open_menu(c.a("menu"), c.other(), c.vec(), c.player()))},
    {"toast", R"("Saved")", CALL(post_toast(c.a("toasts"), c.text()))},
    {"camera", pairs, CALL(c.view().set_focus({c.number(0), c.number(1)}))},
    {"zoom", pairs, CALL(c.view().zoom_about(c.vec(), c.number(1)))},
    {"add_view", pairs, CALL((void)World{c.scene()}.add_view({.node = std::string{c.other().id()}, .follow = std::string{c.node().id()}, .zoom = c.number()}))},
    {"clock", pairs, CALL(World{c.scene()}.set_time(c.number()))},
    {"cells", pairs, set_cells},
    {"sprites", pairs, move_sprites},
    {"sketch", pairs, sketch},
    {"outline", pairs, set_points},
    {"shatter", nothing, CALL(c.with % 3 ? Shape{c.a("shape")}.shatter(c.with % 2) : Shape{c.a("shape")}.revive())},
    {"burst", pairs, CALL(Emitter{c.a("emitter")}.burst({.at = c.vec(), .size = c.real(0), .life = c.real(1)}))},
    {"trail", pairs, CALL(Trail{c.a("trail")}.push(c.vec()))},
};
// clang-format on

void Game::meet_nodes() {
    for (const Node node : rig.nodes()) {
        if (std::ranges::find(nodes, node) == nodes.end()) nodes.push_back(node);
    }
}

void Game::make(const Json& calls) {
    if (depth == 4) return;
    ++depth;
    for (const Json& call : calls.items()) {
        if (calls_left == 0 || rig.is_crowded()) break;
        --calls_left;
        const auto* kind = std::ranges::find_if(call_kinds, [&](const CallKind& row) { return call.find(row.name); });
        if (kind == std::end(call_kinds)) continue;
        const std::size_t before = rig.ui.stats().nodes;
        kind->make({*this, rig.ui, call[kind->name], count_in(call["at"]), count_in(call["with"])});
        if (rig.ui.stats().nodes != before && !rig.is_crowded()) meet_nodes();
    }
    --depth;
}

} // namespace

void run_calls(std::string_view input) {
    const Result<Json> calls = Json::parse(input);
    if (!calls) return;
    Game game;
    game.make(*calls);
    if (!game.rig.is_crowded()) game.rig.show(0.1);
    game.calls_left = 0;
}

std::vector<std::string> call_seeds() {
    std::minstd_rand random;
    Json::Array all;
    for (const CallKind& kind : call_kinds) {
        const Json examples = must(Json::parse('[' + std::string{kind.examples} + ']'), "the examples are JSON");
        for (std::size_t at = 0; at < 8; ++at) {
            all.emplace_back(Json::Object{{std::string{kind.name}, examples[at % examples.items().size()]},
                                          {"at", random() % 32},
                                          {"with", random() % 32}});
        }
    }
    std::ranges::shuffle(all, random);
    std::vector<std::string> seeds;
    while (!all.empty()) {
        Json::Array calls{Json::Object{{"load", seeds.size() % 2 ? "world_scene.json" : "controls_scene.json"}},
                          Json::Object{{"frame", {}}}};
        for (; calls.size() < 18 && !all.empty(); all.pop_back()) calls.push_back(all.back());
        seeds.push_back(Json{calls}.compact());
    }
    return seeds;
}

} // namespace stage::fuzz
