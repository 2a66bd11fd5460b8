#pragma once

#include "support/support.hpp"

#include <stage/field.hpp>

namespace stage::test {

/// A stage with a focused field at its top left, and a button after it. The font is DejaVu Sans, for its Hebrew.
struct FieldFixture {
    /// `members` are the field's, as in a scene file.
    explicit FieldFixture(const std::string& members = "") {
        ui.set_viewport(800, 600);
        const Scene scene = must(ui.load_text(R"({"stage": 1, "fonts": {"sans": ")" STAGE_TEST_FONT R"("},
            "layers": [{"font": "sans", "align_items": "start", "children": [
                {"type": "field", "id": "field", "padding": 0, "border_width": 0, "line_height": 1.25},
                {"type": "button", "id": "button", "text": "Send"}]}]})"));
        node = scene.find("field");
        button = scene.find("button");
        const Json json = must(Json::parse("{" + members + "}"));
        for (const Json::Member& member : json.members()) must(node.set_json(member.key, member.value));
        node.on(EventType::change, [this](const Event&) { ++changes; });
        node.on(EventType::submit, [this](const Event&) { ++submits; });
        node.focus();
    }

    static constexpr float line_height = 20;

    Field field() const { return Field{node}; }
    std::string text() const { return node.text(); }
    Rect caret() { return ui.text_caret().value_or(Rect{-1, -1}); }

    /// Says whether the UI took the last press.
    bool press(std::string_view chord, int times = 1) {
        const KeyChord keys = KeyChord::parse(chord).value();
        bool taken = false;
        for (int count = 0; count < times; ++count) {
            taken = ui.key_down(keys.key, keys.modifiers);
            ui.key_up(keys.key, keys.modifiers);
        }
        return taken;
    }
    void type(std::string_view ascii) {
        for (const char& letter : ascii) ui.text_input({&letter, 1});
    }
    void paste(std::string_view pasted) {
        ui.set_clipboard_text(pasted);
        press("ctrl+v");
    }
    /// The middle of the caret, were it at this offset.
    Vec2 point_at(std::size_t offset) {
        field().set_caret(offset);
        return caret().center();
    }
    void click(Vec2 point, int times = 1, Modifiers modifiers = {}) {
        ui.update(1);
        for (int count = 0; count < times; ++count) {
            ui.pointer_down(point, mouse, Button::primary, modifiers);
            ui.pointer_up(point);
        }
    }
    /// Where the quads of a kind are, leaving out the button's.
    std::vector<Rect> drawn(QuadKind kind, std::optional<Color> color = {}) {
        const Rect bounds = node.bounds();
        std::vector<Rect> rects;
        for (const Quad& quad : ui.frame().quads) {
            if (quad.kind() == kind && quad.rect.x < bounds.right() && color.value_or(quad.color) == quad.color)
                rects.push_back(quad.rect);
        }
        return rects;
    }

    Stage ui;
    Node node;
    Node button;
    int changes = 0;
    int submits = 0;
};

} // namespace stage::test
