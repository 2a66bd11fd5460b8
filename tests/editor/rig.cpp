#include "editor/rig.hpp"

#include <stage/headless_gl.hpp>
#include <stage/vector.hpp>
#include <stage/view3d.hpp>
#include <stage/widgets.hpp>

namespace stage::test {

using namespace editor;

struct Rig::Parts {
    HeadlessGl gl = must(HeadlessGl::create());
    GlRenderer::Loader loader = [](const char* name) {
        return reinterpret_cast<GlRenderer::Function>(HeadlessGl::get_proc_address(name));
    };
    Kit kit;
    OffscreenHost host{kit, loader, {1280, 800}};
    std::unique_ptr<Session> session;
    std::unique_ptr<Workspace> workspace;
};

Rig::Rig(std::string_view scene) : parts_(std::make_unique<Parts>()) {
    restart(folder.write("scene.json", scene));
}

void Rig::restart(const std::string& path, const GameAdditions& additions) {
    Parts& parts = *parts_;
    parts.workspace.reset();
    parts.session = std::make_unique<Session>(
        [](Stage& ui) {
            must(add_vector(ui));
            must(add_view3d(ui));
            return add_widgets(ui);
        },
        UserFolders{folder.path(".config"), folder.path(".state")});
    must(parts.session->open(path));
    parts.workspace = std::make_unique<Workspace>(parts.kit, *parts.session, parts.loader, additions);
    frames();
}

Rig::~Rig() = default;

Workspace& Rig::workspace() {
    return *parts_->workspace;
}

Context& Rig::context() {
    return parts_->workspace->context();
}

OffscreenHost& Rig::host() {
    return parts_->host;
}

void Rig::frame(const Keys& keys) {
    host().frame(keys, [&] { parts_->workspace->draw(keys); });
}

void Rig::frames(int count) {
    for (; count > 0; --count) frame({});
}

void Rig::move(ImVec2 to) {
    host().mouse = to;
    frames(2);
}

void Rig::down(int button) {
    host().buttons.at(button) = true;
    frames();
}

void Rig::up(int button) {
    host().buttons.at(button) = false;
    frames();
}

void Rig::click(ImVec2 at, int button) {
    move(at);
    down(button);
    up(button);
}

void Rig::drag(ImVec2 from, ImVec2 to) {
    move(from);
    down();
    move((from + to) / 2);
    move(to);
    up();
}

void Rig::press(std::string_view chord) {
    const std::optional<KeyChord> parsed = KeyChord::parse(chord);
    REQUIRE(parsed);
    host().modifiers = parsed->modifiers;
    frame({parsed, {}});
    frame({{}, parsed});
    host().modifiers = {};
    frames();
}

void Rig::type(std::u32string_view text) {
    for (const char32_t character : text) {
        frame({{}, {}, character});
        frames(1);
    }
}

void Rig::run(std::string_view command) {
    REQUIRE(context().commands.choose(command));
    frames();
}

} // namespace stage::test
