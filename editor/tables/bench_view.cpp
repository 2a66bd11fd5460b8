#include "tables/bench_view.hpp"

#include "inspector/icons.hpp"

#include <fmt/format.h>

namespace stage::editor {
namespace {

constexpr const char* finish_command = "Finish editing the prefab";

struct BenchLink {
    BenchView* view = nullptr;
};

/// Says on the canvas that this is not the scene, and leads back to it.
class BenchBanner final : public CanvasTool {
public:
    BenchBanner(Context& context, const std::string& prefab)
        : context_(context), text_(fmt::format("{}  Editing the prefab {}", icon::instance, prefab)) {}

    void draw(const CanvasView& view) override {
        const ImVec2 size{text_width(text_) + px(96), px(36)};
        const ImVec2 corner = ImFloor({view.area.GetCenter().x - size.x / 2, view.area.Max.y - size.y - px(14)});
        box_ = {corner, corner + size};
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRect(view.area.Min, view.area.Max, palette::token, 0, 0, px(2));
        list.AddRectFilled(box_.Min, box_.Max, palette::popup, px(8));
        list.AddRect(box_.Min, box_.Max, palette::token, px(8));
        draw_text({corner + px(12, 0), box_.Max}, text_, palette::text);
        const ImRect button{{box_.Max.x - px(68), corner.y + px(5)}, box_.Max - px(5, 5)};
        draw_frame(button, palette::accent_fill);
        if (box_.Contains(ImGui::GetMousePos())) draw_frame(button, palette::hover);
        draw_text(button, "Done", palette::text, 0.5F);
    }
    bool press(const CanvasView& /*view*/) override { return box_.Contains(ImGui::GetMousePos()); }
    void release(const CanvasView& /*view*/) override {
        if (box_.Contains(ImGui::GetMousePos())) context_.commands.choose(finish_command);
    }

private:
    Context& context_;
    std::string text_;
    ImRect box_;
};

} // namespace

BenchView::BenchView(Context& scene, std::unique_ptr<PrefabBench> bench)
    : scene_(scene), bench_(std::move(bench)), renderer_(scene.gl_loader),
      context_(scene.kit, scene.stage, bench_->document(), renderer_) {
    context_.gl_loader = scene.gl_loader;
    context_.outer = &scene;
    context_.shared<BenchLink>().view = this;
    scene.furnish(context_);
    context_.add_tool<BenchBanner>(bench_->prefab());
    context_.commands.add({"Scene", finish_command, icon::check, {"Ctrl+Enter"}, [this] { finish(); }});
    context_.commands.choose("Frame selection");
    scene.inner = &context_;
    scene.request_frame();
}

void BenchView::update() {
    if (bench_->is_outdated()) {
        scene_.say("The scene has changed, so the prefab was closed.");
        context_.commands.choose(finish_command);
    } else if (!ImGui::IsAnyMouseDown()) {
        write_back(!ImGui::IsAnyItemActive());
    }
}

void BenchView::write_back(bool is_gesture_over) {
    const Result<std::vector<IdChange>> renames = bench_->write_back(is_gesture_over);
    if (!context_.note(renames ? Result<>{} : renames.error())) return;
    for (const IdChange& rename : *renames) {
        const std::vector<std::string> others = other_scenes_overriding(scene_.document, bench_->prefab(), rename.from);
        if (others.empty()) continue;
        const Error news{
            fmt::format(R"("{}" is still overridden by that name in {})", rename.from, fmt::join(others, ", "))};
        context_.note(news);
        scene_.note(news);
    }
}

void BenchView::finish() {
    write_back(true);
    bench_->close();
    scene_.document.reload();
    scene_.inner = nullptr;
    context_.request_frame();
}

BenchView* bench_view_of(Context& context) {
    return context.shared<BenchLink>().view;
}

} // namespace stage::editor
