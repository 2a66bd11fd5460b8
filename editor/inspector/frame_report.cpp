// What a frame cost, and what it draws.

#include "inspector/live_views.hpp"

#include "inspector/value_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace stage::editor {
namespace {

constexpr std::size_t frames_kept = 120;

struct Counter {
    const char* name;
    std::uint64_t Stats::* total;
};
constexpr Counter counters[] = {{"bindings evaluated", &Stats::bindings_evaluated},
                                {"nodes styled", &Stats::nodes_styled},
                                {"nodes laid out", &Stats::nodes_laid_out},
                                {"nodes painted", &Stats::nodes_painted},
                                {"lists sorted", &Stats::lists_built},
                                {"texts shaped", &Stats::texts_shaped},
                                {"glyphs rasterized", &Stats::glyphs_rasterized}};

/// A line of cells, which start at these shares of its width. Gives its box.
ImRect table_row(std::initializer_list<float> starts, std::initializer_list<std::string> cells, ImU32 color) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(20)});
    const ImRect box = item_box();
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const float end = i + 1 < starts.size() ? starts.begin()[i + 1] : 1;
        draw_text({{ImLerp(box.Min.x, box.Max.x, starts.begin()[i]), box.Min.y},
                   {ImLerp(box.Min.x, box.Max.x, end), box.Max.y}},
                  cells.begin()[i], color);
    }
    return box;
}

std::string features_of(const Batch& batch) {
    constexpr std::pair<std::uint32_t, const char*> names[] = {{feature::box, "box"},
                                                               {feature::gradient, "gradient"},
                                                               {feature::shadow, "shadow"},
                                                               {feature::image, "image"},
                                                               {feature::glyph, "glyph"},
                                                               {feature::shaped_image, "shaped-image"},
                                                               {feature::shaped_clip, "shaped-clip"},
                                                               {feature::arc, "arc"},
                                                               {feature::command, "command"},
                                                               {feature::sprites, "sprites"},
                                                               {feature::multiply, "multiply"},
                                                               {feature::additive, "additive"},
                                                               {feature::pixel_light, "light"}};
    std::string text = batch.hdr ? "hdr " : "";
    for (const auto& [bit, name] : names) {
        if (batch.features & bit) text.append(name).append(" ");
    }
    return text;
}

std::string effect_of(const Effects& effect) {
    std::string text;
    if (effect.opacity != 1) text += fmt::format("opacity {:.2f} ", effect.opacity);
    if (effect.blur > 0) text += fmt::format("blur {:.0f} ", effect.blur);
    if (effect.mask_texture >= 0) text += "mask ";
    if (effect.blend != Blend::normal) text += "blend ";
    if (effect.post) text += "post ";
    return text + effect.shader_path.str();
}

void draw_batches(const Frame& frame) {
    constexpr const char* steps[] = {"draw", "open", "close", "blur", "fill"};
    const auto starts = {0.0F, 0.06F, 0.16F, 0.27F, 0.35F, 0.43F, 0.56F};
    const auto row = [](int index) { return index < 0 ? "-" : std::to_string(index); };
    table_row(starts, {"#", "Step", "Quads", "List", "Lens", "Textures", "Features"}, palette::faint);
    draw_visible_rows(frame.batches.size(), px(20), [&](std::size_t i) {
        const Batch& batch = frame.batches[i];
        const bool draws = batch.step == Step::draw;
        table_row(starts,
                  {std::to_string(i), steps[static_cast<std::size_t>(batch.step)],
                   draws ? std::to_string(batch.count) : "", row(batch.list), row(batch.lens),
                   draws ? row(batch.image_texture) + ", " + row(batch.glyph_texture) : "",
                   batch.effect < 0 ? features_of(batch) : effect_of(frame.effects[batch.effect])},
                  draws ? palette::text : palette::token);
    });
}

} // namespace

void FrameReport::sample(Stage& stage) {
    if (!clock_ && !stage.scenes().empty()) clock_.emplace(stage.scenes().front());
    if (times_.size() == frames_kept) times_.pop_front();
    times_.push_back(clock_ ? clock_->take() : PassTimes{});
    const Stats now = stage.stats();
    const auto grew = [&](const Counter& counter) { return now.*counter.total != stats_.*counter.total; };
    if (times_.size() > 1 && std::ranges::any_of(counters, grew)) {
        before_work_ = stats_;
        after_work_ = now;
    }
    stats_ = now;
}

void FrameReport::draw_times() const {
    PassTimes mean = {};
    PassTimes worst = {};
    for (const PassTimes& times : times_) {
        for (std::size_t pass = 0; pass < times.size(); ++pass) {
            mean[pass] += times[pass] / static_cast<double>(times_.size());
            worst[pass] = std::max(worst[pass], times[pass]);
        }
    }
    const double total = std::accumulate(mean.begin(), mean.end(), 0.0);
    const auto starts = {0.0F, 0.16F, 0.33F, 0.5F};
    const auto milliseconds = [](double seconds) { return fmt::format("{:.3f}", seconds * 1000); };
    table_row(starts, {"Pass", "Mean, ms", "Worst, ms", fmt::format("Share of {} frames", times_.size())},
              palette::faint);
    for (std::size_t pass = 0; pass < mean.size(); ++pass) {
        const ImRect box = table_row(
            starts, {title_of(pass_names[pass]), milliseconds(mean[pass]), milliseconds(worst[pass])}, palette::text);
        const ImRect bar{{box.GetCenter().x, box.Min.y + px(6)}, box.Max - px(0, 6)};
        const float share = total > 0 ? static_cast<float>(mean[pass] / total) : 0;
        draw_frame(bar, palette::field);
        draw_frame({bar.Min, {ImLerp(bar.Min.x, bar.Max.x, share), bar.Max.y}}, palette::accent);
    }
    table_row(starts, {"All", milliseconds(total)}, palette::own);
}

void FrameReport::draw_work() const {
    std::string work;
    for (const auto& [name, total] : counters) {
        if (const std::uint64_t count = after_work_.*total - before_work_.*total; count > 0)
            work += fmt::format("{}{} {}", work.empty() ? "The last change: " : ", ", name, count);
    }
    wrapped_text(fmt::format("Nodes {}, styles {}, tweens {}, quads drawn {}, draw calls {}", stats_.nodes,
                             stats_.styles, stats_.tweens, stats_.quads_drawn, stats_.draw_calls),
                 palette::muted);
    wrapped_text(work.empty() ? "Nothing has changed yet" : work, palette::muted);
}

void FrameReport::draw(const Frame& frame) const {
    ImGui::BeginChild("frame");
    draw_times();
    ImGui::Separator();
    draw_work();
    ImGui::Separator();
    draw_batches(frame);
    ImGui::EndChild();
}

} // namespace stage::editor
