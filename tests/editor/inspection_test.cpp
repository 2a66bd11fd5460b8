// What a stage tells an inspector, and the inspector inside a game's own ImGui.

#include "inspector/imgui_version.hpp"
#include "support/support.hpp"

#include <stage/inspection.hpp>
#include <stage/inspector.hpp>

#include <algorithm>

using namespace stage;
using namespace stage::test;

namespace {

/// A game with ImGui's own font and its light style, whose input goes to both ImGui and the stage.
class Game {
public:
    Game() {
        ImGui::CreateContext();
        ImGui::StyleColorsLight();
        ImGuiIO& io = ImGui::GetIO();
        io.IniFilename = nullptr;
        io.DisplaySize = {1280, 720};
        editor::imgui::map_keys();
        unsigned char* pixels = nullptr;
        int side = 0;
        io.Fonts->GetTexDataAsAlpha8(&pixels, &side, &side);
        ui.set_viewport(1280, 720);
        must(ui.load_text(R"({"stage": 1, "data": {"hp": 5}, "layers": [{"children": [
            {"type": "button", "id": "left", "width": 200, "on_click": "go"},
            {"type": "button", "id": "right", "flex_grow": 1, "on_click": "go"}]}]})"));
        ui.on("go", [this](const Event&) { ++clicks; });
        frames();
    }
    ~Game() { ImGui::DestroyContext(); }
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    void frames() {
        for (int i = 0; i < 3; ++i) {
            ui.update(0.016);
            editor::imgui::set_input(mouse_, {is_down_, false, false}, {});
            ImGui::NewFrame();
            inspector.draw(&open);
            ImGui::Render();
        }
    }
    void click(ImVec2 at) {
        mouse_ = at;
        ui.pointer_move({at.x, at.y});
        frames();
        for (const bool down : {true, false}) {
            is_down_ = down;
            down ? ui.pointer_down({at.x, at.y}) : ui.pointer_up({at.x, at.y});
            frames();
        }
    }
    void type(const char* text) {
        ImGui::GetIO().AddInputCharactersUTF8(text);
        frames();
    }
    /// Of the first child window whose name has that in it.
    static ImRect pane(std::string_view name) {
        for (const ImGuiWindow* window : ImGui::GetCurrentContext()->Windows) {
            if (window->Active && std::string_view{window->Name}.find(name) != std::string_view::npos)
                return window->InnerRect;
        }
        return {};
    }

    Stage ui;
    InspectorWindow inspector{ui};
    bool open = true;
    int clicks = 0;

private:
    ImVec2 mouse_;
    bool is_down_ = false;
};

} // namespace

TEST_CASE("a value is traced to the strongest part of the cascade that sets it") {
    Stage ui;
    must(ui.load_text(R"({"stage": 1, "tokens": {"r": 9}, "data": {"w": 4},
        "styles": {"label": {"top": 1, "left": 1, "gap": 1, "radius": 1, "x": 1},
                   "a": {"gap": 3, "radius": "$r", "states": {"over": {"margin": 3}, "checked": {"padding": 3}}}, "b": {"gap": 4}},
        "prefabs": {"p": {"params": {"n": 1}, "node": {"type": "label", "left": 2, "gap": 2}}},
        "layers": [{"color": "red", "children": [{"prefab": "p", "id": "n", "class": "a b", "checked": true, "x": 5,
            "height": 1, "bind": {"width": "w", "height": "missing"}}]}]})"));
    const Node node = ui.find("n");
    using enum ValueSource::Kind;
    for (const auto& [property, kind, name] : {std::tuple{"margin", initial, ""},
                                               {"font_size", initial, ""},
                                               {"color", inherited, ""},
                                               {"top", type, "label"},
                                               {"left", prefab, "p"},
                                               {"radius", style, "a"},
                                               {"gap", style, "b"},
                                               {"padding", style, "a"},
                                               {"x", own, ""},
                                               {"width", binding, "w"},
                                               {"height", own, ""}}) {
        INFO(std::string{property});
        CHECK(source_of(node, property).kind == kind);
        CHECK(source_of(node, property).name == name);
    }
    CHECK(source_of(node, "radius").themed == Json{"$r"});
    CHECK(source_of(node, "padding").state == State::checked);
    CHECK(must(resolve_value(node, "width", "$r")) == Json{9});
    CHECK_FALSE(resolve_value(node, "color", "$r"));
    CHECK(binding_fault(node, "height").find("missing") != std::string::npos);
    CHECK(check_binding(node, "params.n", "w + 1"));
    CHECK_FALSE(check_binding(node, "params.m", "w"));
    CHECK_FALSE(own_values(node.parent()).find("children"));
}

TEST_CASE("a clock counts the passes that ran since it was last read") {
    Stage ui;
    PassClock clock{load_layer(ui, R"("children": [{"id": "n"}])")};
    const auto time_of = [](const PassTimes& times, Pass pass) { return times[static_cast<std::size_t>(pass)]; };
    ui.update(0);
    CHECK(time_of(clock.take(), Pass::layout) > 0);
    CHECK(clock.take() == PassTimes{});
    ui.update(0);
    CHECK(time_of(clock.take(), Pass::layout) == 0);
}

TEST_CASE("in a game the inspector picks and edits, keeps its clicks from the stage, and leaves the style alone") {
    Game game;
    const ImGuiStyle style = ImGui::GetStyle();
    const ImVec2 corner = Game::pane("Stage inspector").Min;
    game.click(corner + ImVec2{18, 18});
    game.click({100, 100});
    CHECK(game.inspector.selected() == game.ui.find("left"));
    game.click(Game::pane("/node").Min + ImVec2{200, 35});
    game.type("hero");
    CHECK(game.inspector.selected() == game.ui.find("hero"));

    game.click(corner + ImVec2{105, 18});
    game.click(Game::pane("/data").Min + ImVec2{400, 10});
    game.type("42");
    CHECK(game.ui.data().get("hp") == Json{42});
    CHECK(game.clicks == 0);
    game.click({100, 100});
    CHECK(game.clicks == 1);

    // A tap comes with no frame before it in which ImGui could have seen the pointer.
    const Vec2 tapped{corner.x + 300, corner.y + 300};
    CHECK(game.ui.pointer_down(tapped));
    CHECK(game.ui.pointer_up(tapped));
    CHECK(game.clicks == 1);

    game.click(corner + ImVec2{300, 300});
    game.open = false;
    game.frames();
    game.click(corner + ImVec2{300, 300});
    CHECK(game.clicks == 2);
    CHECK(game.ui.stats().nodes == 3);
    CHECK(style.FramePadding.y == ImGui::GetStyle().FramePadding.y);
    CHECK(std::ranges::equal(style.Colors, ImGui::GetStyle().Colors, {}, ImGui::ColorConvertFloat4ToU32,
                             ImGui::ColorConvertFloat4ToU32));
}
