#include "editing.hpp"

#include "document/node_names.hpp"
#include "must.hpp"
#include "shell/offscreen_host.hpp"
#include "shell/workspace.hpp"

#include <stage/headless_gl.hpp>
#include <stage/widgets.hpp>

#include <fmt/core.h>

#include <unistd.h>

#include <filesystem>

namespace bench {
namespace {

using namespace stage;
using namespace stage::editor;

constexpr int columns = 250;

/// Boxes and labels, placed by hand in one layer. The labels run on below the design size, as a level does.
Json large_scene(int nodes) {
    Json::Array children;
    for (int i = 0; i < nodes - 1; ++i) {
        Json node = Json::Object{
            {"id", fmt::format("n{}", i)}, {"class", "cell"}, {"x", i % columns * 32}, {"y", i / columns * 24}};
        if (i % 2 == 1)
            node.object().insert(node.object().end(), {{"type", "label"}, {"text", std::to_string(i % 1000)}});
        children.push_back(std::move(node));
    }
    children.push_back(Json::Object{
        {"id", "edited"}, {"x", 500}, {"y", 260}, {"width", 280}, {"height", 200}, {"background", "orange"}});
    Json scene = must(Json::parse(R"({"stage": 1,
        "styles": {"cell": {"width": 30, "height": 22, "font_size": 11, "radius": 3, "background": "#303a52"}}})"));
    scene.set("layers", Json::Array{Json::Object{{"display", "free"}, {"children", std::move(children)}}});
    return scene;
}

class Editing {
public:
    /// The last of its siblings, and large enough to take hold of.
    const NodePath edited;

    Editing(std::size_t nodes, std::string shots) : edited{0, nodes - 1}, shots_(std::move(shots)) {
        must(DiskFiles{}.write(path_, large_scene(static_cast<int>(nodes)).pretty() + '\n'));
        open();
        document().select(edited);
        for (int i = 0; i < 3; ++i) frame();
    }
    ~Editing() { unlink(path_.c_str()); }
    Editing(const Editing&) = delete;
    Editing& operator=(const Editing&) = delete;

    void close() {
        workspace_.reset();
        session_.reset();
    }

    void open() {
        session_.emplace([](Stage& ui) { return add_widgets(ui); }, UserFolders{});
        must(session_->open(path_));
        workspace_.emplace(kit_, *session_, loader_);
        frame();
    }

    void frame(const Keys& keys = {}) {
        host.frame(keys, [&] { workspace_->draw(keys); });
    }

    Document& document() { return workspace_->context().document; }

    void undo() {
        document().undo();
        frame();
    }

    /// An edit that did nothing must not be timed as if it had.
    Outcome time_edits(const Contender& contender, int samples = 0) {
        const Step checked = [&](int number) {
            const std::uint64_t before = document().revision();
            contender.step(number);
            if (document().revision() == before) throw std::runtime_error{"a step did not edit the scene"};
        };
        return time({checked, contender.prepare}, samples);
    }

    Outcome time(const Contender& contender, int samples = 0) {
        const Timing timing = samples > 0 ? time_slow(contender, samples) : race({contender}, Clock::thread_cpu)[0];
        if (!shots_.empty()) must(DiskFiles{}.write(shots_ + "-stage.png", must(host.screenshot().encode_png())));
        return {timing, {}, workspace_->context().stage.stats().draw_calls};
    }

private:
    std::string shots_;
    std::string path_ = std::filesystem::temp_directory_path() / fmt::format("stage-bench-{}.json", getpid());
    HeadlessGl gl_ = must(HeadlessGl::create());
    GlRenderer::Loader loader_ = [](const char* name) {
        return reinterpret_cast<GlRenderer::Function>(HeadlessGl::get_proc_address(name));
    };
    Kit kit_;

public:
    OffscreenHost host{kit_, loader_, {1280, 720}};

private:
    std::optional<Session> session_;
    std::optional<Workspace> workspace_;
};

void set_radius(Editing& editing, int number) {
    must(editing.document().set(editing.edited, "radius", 1 + number % 40));
    editing.document().end_gesture();
}

Outcome time_open(Editing& editing) {
    return editing.time({[&](int) { editing.open(); }, [&](int) { editing.close(); }}, 7);
}

Outcome time_drag(Editing& editing) {
    // The node is in the middle of the canvas. Each step is further than snapping holds it.
    const ImVec2 start{584, 370};
    editing.host.mouse = start;
    editing.frame();
    editing.host.buttons[0] = true;
    editing.frame();
    return editing.time_edits({[&](int number) {
        editing.host.mouse = start + ImVec2{15, 7} * static_cast<float>(1 + number % 8);
        editing.frame();
    }});
}

Outcome time_edit(Editing& editing) {
    return editing.time_edits({[&](int number) {
        set_radius(editing, number);
        editing.frame();
    }});
}

Outcome time_resize(Editing& editing) {
    return editing.time_edits({[&](int number) {
        must(editing.document().set(editing.edited, "width", 200 + number % 40));
        editing.frame();
    }});
}

Outcome time_undelete(Editing& editing) {
    const auto remove = [&](int) {
        must(editing.document().remove({0, 1000}));
        editing.frame();
    };
    return editing.time_edits({[&](int) { editing.undo(); }, remove});
}

Outcome time_undo(Editing& editing) {
    const auto edit = [&](int number) {
        set_radius(editing, number);
        editing.frame();
    };
    return editing.time_edits({[&](int) { editing.undo(); }, edit});
}

Outcome time_table(Editing& editing) {
    return editing.time_edits({[&](int number) {
                                  must(editing.document().set_value({}, {"tokens", "word"}, std::to_string(number)));
                                  editing.frame();
                              }},
                              15);
}

Outcome time_rename(Editing& editing) {
    return editing.time_edits(
        {[&](int number) {
            must(rename_node(editing.document(), editing.edited, fmt::format("edited_{}", number)));
            editing.frame();
        }},
        15);
}

Workload at_two_sizes(std::string name, double most_microseconds, Outcome (*time)(Editing&)) {
    const auto at = [time](std::size_t nodes, const std::string& shots) {
        Editing editing{nodes, shots};
        return time(editing);
    };
    return {std::move(name), {Target::Kind::microseconds, most_microseconds}, [at](const std::string& shots) {
                Outcome outcome = at(50'000, shots);
                outcome.details.push_back({"tenth_size", at(5000, "").stage});
                return outcome;
            }};
}

} // namespace

std::vector<Workload> editor_workloads() {
    return {at_two_sizes("editor_open", 1'000'000, time_open),    at_two_sizes("editor_drag", 2000, time_drag),
            at_two_sizes("editor_edit", 2000, time_edit),         at_two_sizes("editor_resize", 2000, time_resize),
            at_two_sizes("editor_undelete", 2000, time_undelete), at_two_sizes("editor_undo", 2000, time_undo),
            at_two_sizes("editor_table", 16'000, time_table),     at_two_sizes("editor_rename", 16'000, time_rename)};
}

} // namespace bench
