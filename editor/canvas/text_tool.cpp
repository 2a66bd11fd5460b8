#include "canvas/canvas_drawing.hpp"
#include "canvas/stage_text_box.hpp"
#include "canvas/tools.hpp"
#include "shell/docks.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace stage::editor {
namespace {

/// Where in the document a node's text is written.
struct Source {
    NodePath node;
    ValuePath path;
};

/// A table may nest its keys, or join them with dots.
bool find_message(const Json& table, std::string_view key, ValuePath& path) {
    for (const Json::Member& member : table.members()) {
        path.emplace_back(member.key);
        if (member.key == key && member.value.is_string()) return true;
        if (key.starts_with(member.key + '.') && find_message(member.value, key.substr(member.key.size() + 1), path))
            return true;
        path.pop_back();
    }
    return false;
}

/// That is its binding's template, its message in the locale being previewed, or else its own `text`.
Result<Source> source_of(const Context& context, const NodePath& path) {
    const Json& node = *find_node(context.document.json(), path);
    if (node["bind"]["text"].is_string()) return Source{path, {"bind", "text"}};
    if (!node["text"].is_object()) return Source{path, {"text"}};
    const std::string_view key = node["text"]["string"].string();
    const std::string locale = context.stage.locale();
    ValuePath message{"strings", locale};
    if (find_message(context.document.json()["strings"][locale], key, message)) return Source{{}, message};
    return Error{fmt::format(R"(this text is the message "{}", which this file does not hold for {})", key, locale)};
}

class TextTool final : public CanvasTool {
public:
    TextTool(Context& context, CanvasState& state)
        : context_(context), document_(context.document), state_(state), box_(context) {}

    void draw(const CanvasView& canvas) override {
        if (state_.typing_in.empty()) return;
        if (state_.typing_in != document_.selection() || (!source_ && !begin())) return end();
        const Node node = document_.live().node(state_.typing_in);
        const Affine map = canvas.to_panel * to_pixels(state_.view(), node);
        const float size = node.get(prop::font_size) * length({map.c, map.d});
        const float shown_size = std::clamp(size, px(14), px(64));
        const bool is_centered = node.type() == "button";
        box_.set_font(
            {shown_size, node.get(prop::font_weight), is_centered ? TextAlign::center : node.get(prop::text_align)});

        // It covers the node, and is as much wider as its letters are larger.
        const Rect seen = map(box_of(node.rect().size()));
        const TextBox box{.text = text_, .multiline = true};
        const float wanted =
            seen.width * std::clamp(shown_size / std::max(size, 1.0F), 1.0F, 3.0F) + shown_size + px(16);
        const float width = std::floor(std::min(std::max(wanted, px(120)), canvas.area.GetWidth()));
        const ImVec2 room{width, box_.height_of(box, width)};
        const float left = is_centered || node.get(prop::text_align) == TextAlign::center
                               ? seen.center().x - width / 2
                               : seen.x - ImGui::GetStyle().FramePadding.x;
        const ImVec2 corner{left, seen.center().y - room.y / 2};
        ImGui::SetCursorScreenPos(ImFloor(ImMax(ImMin(corner, canvas.area.Max - room), canvas.area.Min)));
        const Pane pane{"text", room, {}, palette::none, no_scrolling};
        const Typed typed = box_.draw("##text", box, width);
        if (typed.is_original) {
            document_.cancel_gesture();
        } else if (typed.text) {
            context_.note(document_.set_value(source_->node, source_->path, *typed.text));
        }
        if (box_.is_active()) return;
        state_.wants_focus = context_.keys.pressed.has_value();
        end();
    }

private:
    bool begin() {
        Result<Source> source = source_of(context_, state_.typing_in);
        if (!source) return context_.note(source.error());
        source_ = *std::move(source);
        const Json* written = document_.value(source_->node, source_->path);
        text_ = written && written->is_string() ? written->string() : document_.live().node(state_.typing_in).text();
        document_.end_gesture();
        box_.focus();
        return true;
    }

    void end() {
        if (source_) document_.end_gesture();
        source_.reset();
        state_.typing_in.clear();
    }

    Context& context_;
    Document& document_;
    CanvasState& state_;
    StageTextBox box_;
    std::optional<Source> source_;
    /// As the typing began.
    std::string text_;
};

} // namespace

bool has_text(const Document& document, const NodePath& path) {
    const Node node = document.live().node(path);
    const NodeType* type = node ? node.stage()->find_type(node.type()) : nullptr;
    return type && type->content == Content::text;
}

void add_text_tool(CanvasState& state) {
    state.context.add_tool<TextTool>(state);
}

} // namespace stage::editor
