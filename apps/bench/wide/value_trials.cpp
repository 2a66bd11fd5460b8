// Trials of styles, strings, data and motion.

#include "trials.hpp"

#include "script/script.hpp"

namespace bench {
namespace {

using namespace stage;

Node load_flow(Stage& ui, std::string_view children, std::string_view tables = {}) {
    return load_layer(ui, R"("flex_wrap": "wrap", "align_content": "start", "overflow": "scroll")", children, tables);
}

std::string swatch(int index) {
    return fmt::format(R"({{"id": "s{}", "class": "swatch"}})", index);
}

constexpr std::string_view swatch_styles = R"("styles": {"lit": {"background": "gold"},
    "swatch": {"width": 12, "height": 12, "radius": 3, "background": "navy"}, "soft": {"transition": 0.4}},)";

Step theme_switch(Stage& ui, int count) {
    const Scene scene =
        load_flow(ui, listed(count,
                             [](int i) {
                                 return fmt::format(R"({{"type": "{}", "text": "Option {}", "color": "$accent"}})",
                                                    std::array{"button", "checkbox", "label"}[i % 3], i);
                             }))
            .scene();
    return [scene](int frame) { must(scene.set_token("accent", frame % 2 == 0 ? "gold" : "teal")); };
}

Step locale_switch(Stage& ui, int count) {
    const auto table = [count](std::string_view words) {
        return listed(count, [words](int i) { return fmt::format(R"("m{0}": "{1} {0}")", i, words); });
    };
    load_flow(
        ui, listed(count, [](int i) { return fmt::format(R"({{"type": "label", "text": {{"string": "m{}"}}}})", i); }),
        fmt::format(R"("strings": {{"en": {{{}}}, "ru": {{{}}}}},)", table("New game"), table("Новая игра")));
    return [&ui](int frame) { must(ui.set_locale(frame % 2 == 0 ? "ru" : "en")); };
}

Step set_colors(Stage& ui, int count) {
    return [nodes = load_flow(ui, listed(count, swatch), swatch_styles).children()](int frame) {
        for (std::size_t i = 0; i < nodes.size(); ++i) nodes[i].set(prop::background, rgb(frame * 7919 + i));
    };
}

Step set_by_json(Stage& ui, int count) {
    return [nodes = load_flow(ui, listed(count, swatch), swatch_styles).children()](int frame) {
        for (const Node node : nodes) must(node.set_json("background", frame % 2 == 0 ? "#ff8000" : "teal"));
    };
}

Step transitions(Stage& ui, int count) {
    return [nodes = load_flow(ui, listed(count, swatch), swatch_styles).children()](int frame) {
        if (frame % 20 != 0) return;
        for (const Node node : nodes) must(node.set_classes(frame % 40 == 0 ? "swatch soft lit" : "swatch soft"));
    };
}

Step timeline(Stage& ui, int count) {
    const std::string tracks = listed(count, [](int i) {
        return fmt::format(
            R"({{"target": "s{}", "property": "{}", "keys": [{{"time": 0}}, {{"time": {}, "value": 0.5}}]}})", i,
            i % 2 == 0 ? "y" : "opacity", 1 + i % 3);
    });
    load_flow(ui, listed(count, swatch),
              fmt::format(R"({} "timelines": {{"t": {{"mode": "pingpong", "autoplay": true, "tracks": [{}]}}}},)",
                          swatch_styles, tracks));
    return [](int /*frame*/) {};
}

/// Gives the path that each label reads, all in one object.
std::vector<std::string> load_bound(Stage& ui, int count) {
    std::vector<std::string> paths;
    for (int i = 0; i < count; ++i) must(ui.data().set(paths.emplace_back(fmt::format("units.u{}.hp", i)), i));
    load_flow(ui, listed(count, [&](int i) {
                  return fmt::format(R"({{"type": "label", "width": 40, "height": 20,
                      "bind": {{"text": "{{{0}}}", "color": "{0} < 20 ? 'red' : 'white'"}}}})",
                                     paths[i]);
              }));
    return paths;
}

Step bound_all(Stage& ui, int count) {
    return [data = ui.data(), paths = load_bound(ui, count)](int frame) {
        for (const std::string& path : paths) data.set(path, frame % 100);
    };
}

Step bound_one(Stage& ui, int count) {
    return [data = ui.data(), paths = load_bound(ui, count)](int frame) {
        data.set(paths[scattered(frame, paths.size())], frame % 101);
    };
}

/// The game writes its whole state in each frame, of which little has changed.
Step bound_whole(Stage& ui, int count) {
    load_bound(ui, count);
    return [data = ui.data(), state = ui.data().get("units")](int frame) mutable {
        state.object().front().value.set("hp", frame);
        data.set("units", state);
    };
}

/// A script focuses each of the buttons, clicks it and looks at the result.
Step script(Stage& ui, int count) {
    load_flow(ui, listed(count, [](int i) { return fmt::format(R"({{"type": "button", "id": "b{}"}})", i); }));
    const std::string steps = listed(count, [](int i) {
        return fmt::format(R"({{"focus": "b{0}"}}, {{"click": "b{0}"}}, {{"expect": ["b{0}", "focused", true]}})", i);
    });
    return [&ui, file = app::JsonFile{{}, {}, must(Json::parse('[' + steps + ']'))}](int /*frame*/) {
        must(app::run_script(ui, file));
    };
}

Json list_item(int id) {
    return Json::Object{{"id", id}, {"name", fmt::format("Server {}", id)}};
}

/// A keyed list whose rows differ in height; an item comes at the top in each frame, and the last goes.
Step list_feed(Stage& ui, int count) {
    for (int i = 0; i < count; ++i) ui.data().append("rows", list_item(i));
    load_layer(ui, R"("padding": 8)",
               R"({"type": "list", "flex_grow": 1, "key": "id", "bind": {"items": "rows"}, "children": [
        {"type": "label", "bind": {"text": "{item.name}", "padding": "item.id % 4"}}]})");
    return [data = ui.data(), count](int frame) {
        must(data.insert("rows", 0, list_item(count + frame)));
        data.erase(fmt::format("rows.{}", count));
    };
}

using enum Trial::Growth;

constexpr Trial of_values[] = {
    {"theme_switch", 300, linear, theme_switch}, {"locale_switch", 200, linear, locale_switch},
    {"set_colors", 500, linear, set_colors},     {"set_by_json", 500, linear, set_by_json},
    {"transitions", 500, linear, transitions},   {"timeline", 200, linear, timeline},
    {"bound_all", 500, linear, bound_all},       {"bound_one", 500, none, bound_one},
    {"bound_whole", 500, linear, bound_whole},   {"script", 30, linear, script},
    {"list_feed", 1000, linear, list_feed},
};

} // namespace

std::span<const Trial> value_trials() {
    return of_values;
}

} // namespace bench
