#include "world/sequence_preview.hpp"

#include "inspector/icons.hpp"
#include "tables/rows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace stage::editor {

Result<std::string> SequencePreview::show(const Json& node) {
    const Result<Node> shown = art_.show(node);
    node_ = shown ? *shown : Node{};
    if (!shown) return Error{shown.error().problems.front().message};
    const std::optional<SequenceState> state = node_.sequence_state();
    return state ? Result<std::string>{state->name} : Error{"no sequence has that key"};
}

void SequencePreview::draw(double seconds) {
    if (is_playing_) {
        // The editor may have slept for long before the first frame.
        time_ += std::min(ImGui::GetIO().DeltaTime, 0.1F);
        context_.request_frame();
    }
    if (time_ >= seconds) time_ = seconds > 0 ? std::fmod(time_, seconds) : 0;
    node_.seek_sequence(time_);
    const auto frame = static_cast<int>(node_.get(prop::frame));
    if (frame != frame_ || node_ != drawn_) {
        constexpr float most_pixels = 256;
        const Result<Bitmap> picture =
            art_.picture(most_pixels / std::max({node_.rect().width, node_.rect().height, most_pixels}));
        texture_.set(picture ? *picture : Bitmap{});
    }
    frame_ = frame;
    drawn_ = node_;

    ImGui::Dummy({room(), px(104)});
    const ImRect box{item_box().Min + px(8, 8), item_box().Max - px(8, 8)};
    draw_frame(item_box(), palette::desk);
    texture_.draw(texture_.fitted(box));
    const ImRect line{box.Min, {box.Max.x, box.Min.y + px(16)}};
    draw_text(line, fmt::format("Frame {}", frame_), palette::faint);
    if (node_.sequence_state().value_or(SequenceState{}).mirrored) draw_text(line, "Mirrored", palette::faint, 1);
    draw_bar(seconds);
}

void SequencePreview::draw_bar(double seconds) {
    if (icon_button(is_playing_ ? icon::hold : icon::run, is_playing_ ? "Pause" : "Play", palette::text))
        is_playing_ = !is_playing_;
    ImGui::SameLine();
    const float words = px(92);
    ImGui::InvisibleButton("time", {std::max(room() - words, px(24)), ImGui::GetFrameHeight()});
    const ImRect box = item_box();
    const ImVec2 start{box.Min.x + px(6), box.GetCenter().y};
    const float width = box.GetWidth() - px(12);
    if (ImGui::IsItemActive()) {
        is_playing_ = false;
        time_ = std::clamp((ImGui::GetMousePos().x - start.x) / width, 0.0F, 0.999F) * seconds;
        context_.request_frame();
    }
    const ImVec2 knob = start + ImVec2{seconds > 0 ? width * static_cast<float>(time_ / seconds) : 0, 0};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(start - px(0, 2), start + ImVec2{width, px(2)}, palette::press, px(2));
    list.AddRectFilled(start - px(0, 2), knob + px(0, 2), palette::accent_fill, px(2));
    list.AddCircleFilled(knob, px(6), palette::text);
    draw_text({box.GetTR(), box.Max + ImVec2{words - px(4), 0}}, fmt::format("{:.2f} / {:.2f} s", time_, seconds),
              palette::muted, 1);
}

} // namespace stage::editor
