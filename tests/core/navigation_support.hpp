#pragma once

#include "support/input.hpp"
#include "support/support.hpp"

#include <fmt/core.h>

namespace stage::test {

/// A button of 100 by 40, unless `more` says otherwise.
inline std::string button(std::string_view id, std::string_view more = {}) {
    return fmt::format(R"({{"type": "button", "id": "{}"{}{}}})", id, more.empty() ? "" : ", ", more);
}

inline std::string box(std::string_view properties, const std::vector<std::string>& children) {
    std::string list;
    for (const std::string& child : children) list += (list.empty() ? "" : ", ") + child;
    return fmt::format(R"({{{}{}"children": [{}]}})", properties, properties.empty() ? "" : ", ", list);
}

inline std::string column(std::string_view properties, const std::vector<std::string>& children) {
    return box(fmt::format(R"("flex_direction": "column"{}{})", properties.empty() ? "" : ", ", properties), children);
}

/// Buttons whose ids are `prefix` and a number from 0.
inline std::vector<std::string> buttons(std::string_view prefix, int count) {
    std::vector<std::string> all(count);
    for (int i = 0; i < count; ++i) all[i] = button(fmt::format("{}{}", prefix, i));
    return all;
}

/// `log` notes each click, with its player.
struct Couch {
    Stage ui;
    std::string log;

    Couch() {
        ui.on(EventType::click,
              [this](const Event& event) { log += fmt::format("{}:{} ", event.target.id(), event.player); });
    }

    static std::string scene_of(const std::vector<std::string>& nodes) {
        return fmt::format(
            R"({{"stage": 1, "styles": {{"button": {{"width": 100, "height": 40, "padding": 0, "flex_shrink": 0}}}},
            "layers": [{}]}})",
            box(R"("align_items": "start")", nodes));
    }
    Scene load(const std::vector<std::string>& nodes) { return must(ui.load_text(scene_of(nodes))); }

    std::string at(int player = 0) { return std::string{ui.focused(player).id()}; }
    void show(std::string_view id, bool shown = true) { must(ui.find(id).set(prop::visible, shown)); }

    /// Takes steps, written as the letters u, d, l and r, and gives where focus is after each.
    std::string walk(std::string_view steps, int player = 0) {
        std::string path;
        for (const char step : steps) {
            ui.nav(static_cast<Nav>(std::string_view{"udlr"}.find(step)), player);
            path += (path.empty() ? "" : " ") + at(player);
        }
        return path;
    }
    std::string walk_from(std::string_view id, std::string_view steps) {
        ui.find(id).focus();
        return walk(steps);
    }

    bool press(Key key, Modifiers modifiers = {}) { return test::press(ui, key, modifiers); }
    bool click(Vec2 position) { return test::click(ui, position); }
};

} // namespace stage::test
