// Workspace: the tabs' lives, and the order of a frame.

#include "shell/workspace.hpp"

#include "shell/problems_panel.hpp"

#include <algorithm>
#include <utility>

namespace stage::editor {

Workspace::Tab::Tab(Kit& kit, std::shared_ptr<OpenScene> open_scene, const GlRenderer::Loader& gl_loader)
    : scene(std::move(open_scene)), renderer(gl_loader), context(kit, *scene->stage, *scene->document, renderer) {
    context.gl_loader = gl_loader;
}

Workspace::Workspace(Kit& kit, Session& session, GlRenderer::Loader gl_loader, GameAdditions additions)
    : kit_(kit), session_(session), gl_loader_(std::move(gl_loader)), additions_(std::move(additions)) {
    docks_.restore(session.settings["docks"]);
    saved_docks_ = docks_.to_json();
    // An editor that is started on no file is the one to offer the work on any.
    for (const std::shared_ptr<OpenScene>& scene : session.scenes()) {
        const std::string& path = scene->document->file().path();
        if (!dialogs_.is_open()) files_.offer_recovery(path.empty() ? std::nullopt : std::optional{path});
    }
}

Workspace::~Workspace() {
    poll_docks();
}

Context& Workspace::context() {
    const auto found = std::ranges::find(tabs_, session_.active(), &Tab::scene);
    if (found != tabs_.end()) return (*found)->context.inner ? *(*found)->context.inner : (*found)->context;
    Context& made = tabs_.emplace_back(std::make_unique<Tab>(kit_, session_.active(), gl_loader_))->context;
    made.furnish = [this](Context& inner) { furnish(inner); };
    furnish(made);
    return made;
}

void Workspace::furnish(Context& context) {
    context.set_up_stage = session_.setup();
    add_file_commands(context.commands);
    add_edit_commands(context);
    add_node_panels(context);
    add_canvas(context);
    add_table_panels(context);
    add_world_panels(context);
    context.add_panel<ProblemsPanel>();
    additions_.add_to(context);
    add_window_commands(context);
}

std::string Workspace::title() const {
    const Document& document = *session_.active()->document;
    return (document.modified() ? "*" : "") + document.file().name() + " - Stage Editor";
}

void Workspace::poll_docks() {
    if (std::exchange(saved_docks_, docks_.to_json()) != saved_docks_) session_.settings.set("docks", saved_docks_);
}

bool Workspace::poll() {
    // A drag is not interrupted, by a wait for the disk or by a reload.
    if (ImGui::IsAnyMouseDown()) return false;
    poll_docks();
    const std::optional<Result<std::string>> news = session_.poll();
    if (news && !*news) context().note(news->error());
    if (news && *news && !(*news)->empty()) context().say(**news);
    return news.has_value();
}

void Workspace::serve_requests(Context& context) {
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) context.notice = {};
    const std::string shown = std::exchange(context.requests.panel, {});
    for (const std::unique_ptr<Panel>& panel : context.panels()) {
        panel->update();
        if (panel->title() == shown) docks_.show(*panel);
    }
    context.view.hovered = std::exchange(context.requests.hovered, {});
    if (!context.requests.scene.empty()) request_open(std::exchange(context.requests.scene, {}));
}

bool Workspace::draw(const Keys& keys) {
    if (!paths_to_open_.empty() && !dialogs_.is_open()) {
        files_.open(paths_to_open_.front());
        paths_to_open_.erase(paths_to_open_.begin());
    }
    // The last frame's picture of a closed scene has been drawn by now.
    std::erase_if(tabs_, [&](const auto& tab) { return std::ranges::count(session_.scenes(), tab->scene) == 0; });
    const OpenScene* const front = session_.active().get();
    const bool is_asking = dialogs_.is_open();
    Context& shown = context();
    shown.keys = is_asking ? Keys{} : keys;
    serve_requests(shown);

    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({});
    ImGui::SetNextWindowSize(display);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2{});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0.0F);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0.0F);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, px(10, 10));
    ImGui::Begin("workspace", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_MenuBar | no_scrolling |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    draw_menu_bar(shown);
    ImGui::PopStyleVar(4);

    const float under_menus = ImGui::GetCursorPosY() + px(1);
    const float top = under_menus + draw_disk_bar(under_menus);
    const float bottom = std::max(display.y - px(30), top + px(40));
    for (const float y : {under_menus, bottom})
        ImGui::GetWindowDrawList()->AddRectFilled({0, y - px(1)}, {display.x, y}, palette::line);
    // Each scene's panels scroll on their own.
    ImGui::PushID(front);
    docks_.draw(shown, {{0, top}, {display.x, bottom - px(1)}});
    ImGui::PopID();
    ImGui::SetCursorScreenPos({0, bottom});
    draw_status_bar(shown);

    if (shown.keys.pressed) press(shown, as_shortcut(*shown.keys.pressed));
    shown.commands.run_chosen();
    if (deferred_) std::exchange(deferred_, nullptr)();
    dialogs_.draw(kit_, keys.pressed);
    was_busy_ = ImGui::IsAnyItemActive() || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    ImGui::End();
    shown.requests.keyboard = false;
    const bool has_more = !paths_to_open_.empty() && !dialogs_.is_open();
    return std::exchange(shown.requests.frame, false) || has_more || front != session_.active().get();
}

void Workspace::press(Context& context, KeyChord chord) {
    if (chord.key >= Key::shift && chord.key <= Key::super) return;
    context.notice = {};
    const bool is_escape = chord == KeyChord{Key::escape};
    if (is_escape && !ImGui::GetIO().WantTextInput) ImGui::ClosePopupsOverWindow(nullptr, true);
    // A key without Ctrl belongs to whatever is open or held, and so do a text box's own shortcuts and AltGr.
    const bool edits_text =
        chord.modifiers.alt || (chord.key >= Key::enter && chord.key <= Key::down) ||
        (chord.key < Key::tab && std::string_view{"acvx"}.find(static_cast<char>(chord.key)) != std::string::npos);
    if (was_busy_ && (!chord.modifiers.ctrl || (ImGui::GetIO().WantTextInput && edits_text))) return;
    if (context.requests.keyboard || context.commands.press(chord)) return;
    for (const std::unique_ptr<Panel>& panel : context.panels()) {
        if (panel->press(chord)) return;
    }
    if (is_escape) context.document.select({});
}

} // namespace stage::editor
