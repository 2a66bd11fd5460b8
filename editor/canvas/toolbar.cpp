#include "canvas/preview_camera.hpp"
#include "canvas/tools.hpp"
#include "inspector/icons.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <filesystem>

namespace stage::editor {
namespace {

constexpr std::pair<const char*, Vec2> screens[] = {
    {"HD", {1280, 720}},       {"Full HD", {1920, 1080}}, {"4K", {3840, 2160}},        {"Ultrawide", {2560, 1080}},
    {"Handheld", {1280, 800}}, {"Tablet", {1024, 768}},   {"Phone, wide", {844, 390}}, {"Phone, tall", {390, 844}}};
constexpr float ui_scales[] = {0.75F, 1, 1.25F, 1.5F, 2, 3};
constexpr float grid_steps[] = {2, 4, 8, 10, 16, 32, 64};

std::string size_text(Vec2 size) {
    return fmt::format("{} × {}", size.x, size.y);
}

/// Two whole numbers with anything between them.
std::optional<Vec2> parse_size(std::string_view text) {
    Vec2 size;
    for (const auto along : axes) {
        text.remove_prefix(std::min(text.find_first_of("0123456789"), text.size()));
        int side = 0;
        text.remove_prefix(std::from_chars(text.data(), text.data() + text.size(), side).ptr - text.data());
        if (side < 16 || side > static_cast<int>(limits::image_side)) return std::nullopt;
        size.*along = static_cast<float>(side);
    }
    return size;
}

/// Of a scene and of what it imports, which is read from `folder`.
void add_locales(const Document& document, const Json& scene, const std::filesystem::path& folder,
                 std::set<std::string>& read, std::set<std::string>& locales) {
    for (const Json::Member& table : scene["strings"].members()) locales.insert(table.key);
    for (const Json& name : scene["import"].items()) {
        const std::filesystem::path path = document.resolve((folder / name.string()).generic_string());
        if (!read.insert(path.generic_string()).second) continue;
        const Result<std::string> text = document.read_file((folder / name.string()).generic_string());
        if (const Result<Json> json = text ? Json::parse(*text) : text.error())
            add_locales(document, *json, (folder / name.string()).parent_path(), read, locales);
    }
}

bool choice(bool is_chosen, std::string_view text, std::string_view aside = {}) {
    return menu_item(is_chosen ? icon::check : nullptr, text, aside);
}

void draw_divider() {
    ImGui::SameLine(0, 0);
    ImGui::Dummy({px(13), ImGui::GetFrameHeight()});
    const ImRect box = item_box();
    ImGui::GetWindowDrawList()->AddRectFilled(box.Min + px(6, 4), box.Max - px(6, 4), palette::line);
    ImGui::SameLine(0, 0);
}

/// Lit while its command is checked.
void draw_switch(Commands& commands, std::string_view name) {
    const Command& command = *std::ranges::find(commands.all(), name, &Command::name);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float side = ImGui::GetFrameHeight();
    if (command.checked && command.checked()) draw_frame({corner, corner + ImVec2{side, side}}, palette::selected);
    commands.draw_button(name);
    ImGui::SameLine(0, px(2));
}

bool begin_menu_button(const char* icon, const char* tip, float width = 0) {
    if (icon_button(icon, tip, palette::muted, width)) ImGui::OpenPopup(tip);
    ImGui::SetNextWindowPos({item_box().Min.x, item_box().Max.y + px(4)});
    return ImGui::BeginPopup(tip);
}

float width_of(const std::string& text) {
    return std::ceil(text_width(text)) + px(32);
}

bool begin_list(const char* id, const std::string& text, bool is_changed) {
    ImGui::SetNextWindowPos(ImGui::GetCursorScreenPos() + ImVec2{0, ImGui::GetFrameHeight() + px(4)});
    return begin_dropdown(id, text, is_changed ? palette::text : palette::muted, width_of(text));
}

void draw_tools(CanvasState& state) {
    Commands& commands = state.context.commands;
    for (const char* name : {"Select and move", "Set the origin", "Move the camera"}) draw_switch(commands, name);
    draw_divider();
    for (const char* name : {"Snap to nodes", "Snap to the grid"}) draw_switch(commands, name);
    if (begin_menu_button(icon::open, "Size of the grid", px(18))) {
        for (const float step : grid_steps) {
            if (choice(state.snapping.grid_step == step, fmt::format("{} units", step)))
                state.snapping = {state.snapping.to_nodes, true, step};
        }
        ImGui::EndPopup();
    }
    ImGui::SameLine(0, px(2));
    if (begin_menu_button(icon::align_left, "Align and distribute")) {
        commands.draw_items("Arrange");
        ImGui::EndPopup();
    }
    if (!state.context.shared<PreviewCamera>().is_scrubbed()) return;
    draw_divider();
    for (const char* name : {"Keep the camera", "Reset the camera"}) draw_switch(commands, name);
}

void draw_screens(CanvasState& state, Vec2 design_size) {
    Preview& preview = state.preview;
    if (choice(!preview.size, "As designed", size_text(design_size))) preview.size.reset();
    for (const auto& [name, size] : screens) {
        if (choice(preview.size == size, name, size_text(size))) preview.size = size;
    }
    ImGui::Spacing();
    const Typed typed = text_field(state.context.kit, {.hint = "Another, such as 800 x 600"}, px(230));
    if (const std::optional<Vec2> size = typed.text ? parse_size(*typed.text) : std::nullopt) preview.size = size;
}

void draw_locales(CanvasState& state) {
    Context& context = state.context;
    if (ImGui::IsWindowAppearing()) {
        std::set<std::string> read;
        state.locales = {"en", context.stage.locale()};
        add_locales(context.document, context.document.json(), {}, read, state.locales);
        // Any scene can be tried from right to left.
        state.locales.insert("ar");
    }
    for (const std::string& locale : state.locales) {
        if (choice(locale == context.stage.locale(), locale)) context.note(context.stage.set_locale(locale));
    }
}

void draw_preview(CanvasState& state, Vec2 design_size) {
    Preview& preview = state.preview;
    const std::string size = size_text(preview.size.value_or(design_size));
    const std::string scale = fmt::format("UI {}×", preview.scale);
    const std::string locale = state.context.stage.locale();
    const float all = width_of(size) + width_of(scale) + width_of(locale) + px(16) + ImGui::GetFrameHeight();
    ImGui::SameLine(0, 0);
    const float spare = ImGui::GetContentRegionAvail().x - all;
    // A narrow canvas keeps its tools and the play button.
    if (spare < px(4)) return ImGui::SameLine(0, std::max(spare + all - ImGui::GetFrameHeight(), 0.0F));
    ImGui::SameLine(0, spare);
    if (begin_list("screen", size, preview.size.has_value())) {
        draw_screens(state, design_size);
        ImGui::EndPopup();
    }
    tooltip("The size of the player's window");
    ImGui::SameLine(0, px(4));
    if (begin_list("scale", scale, preview.scale != 1)) {
        for (const float each : ui_scales) {
            if (choice(preview.scale == each, fmt::format("{}×", each))) preview.scale = each;
        }
        ImGui::EndPopup();
    }
    tooltip("The player's UI scale");
    ImGui::SameLine(0, px(4));
    if (begin_list("locale", locale, locale != "en")) {
        draw_locales(state);
        ImGui::EndPopup();
    }
    tooltip("The player's language");
    ImGui::SameLine(0, px(8));
}

} // namespace

void draw_toolbar(CanvasState& state, Vec2 design_size) {
    Context& context = state.context;
    if (context.view.playing) {
        ImGui::Dummy({px(4), 0});
        ImGui::SameLine(0, 0);
        label("Playing. Nothing that happens here is kept.", palette::muted);
    } else {
        draw_tools(state);
    }
    draw_preview(state, design_size);
    const bool playing = context.view.playing;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float side = ImGui::GetFrameHeight();
    draw_frame({corner, corner + ImVec2{side, side}}, playing ? palette::accent_fill : palette::field);
    if (icon_button(playing ? icon::stop_scene : icon::run_scene, playing ? "Stop   F5" : "Play   F5", palette::text))
        context.commands.choose("Play the scene");
}

} // namespace stage::editor
