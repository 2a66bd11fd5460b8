#include "canvas/canvas_drawing.hpp"
#include "canvas/drop_spot.hpp"
#include "canvas/tools.hpp"
#include "document/node_actions.hpp"
#include "document/node_names.hpp"
#include "inspector/icons.hpp"

namespace stage::editor {
namespace {

constexpr const char* choice_id = "drop choice";
/// What says which picture an image shows.
constexpr const char* picture_keys[] = {"image", "sequence"};

bool is_picture(const Json& node) {
    return node["type"].string() == "image" && (node.find("image") || node.find("sequence"));
}

class DropTool final : public CanvasTool {
public:
    DropTool(Context& context, CanvasState& state) : context_(context), document_(context.document), state_(state) {}

    void draw(const CanvasView& canvas) override {
        const ImGuiPayload* payload = nullptr;
        if (ImGui::BeginDragDropTargetCustom(canvas.area, ImGui::GetID("drop"))) {
            payload = ImGui::AcceptDragDropPayload(node_payload, ImGuiDragDropFlags_AcceptBeforeDelivery |
                                                                     ImGuiDragDropFlags_AcceptNoDrawDefaultRect);
            ImGui::EndDragDropTarget();
        }
        if (payload) {
            hover(canvas, *payload);
        } else {
            finder_.reset();
        }
        draw_choice();
    }

private:
    struct Drop {
        Json node;
        DropSpot spot;
        Vec2 pixel;
        /// The image that it fell on, if it is one too.
        NodePath image;
    };

    void hover(const CanvasView& canvas, const ImGuiPayload& payload) {
        if (!finder_) finder_.emplace(state_);
        const NodePath container = finder_->container_at(canvas, {});
        if (container.empty()) {
            if (payload.IsDelivery())
                context_.note(Error{"there is no layer to add it to that is shown and not locked"});
            return;
        }
        const DropSpot spot = finder_->spot_in(container, canvas.pointer());
        spot.draw(canvas);
        if (!payload.IsDelivery()) return;

        const std::string_view text{static_cast<const char*>(payload.Data), static_cast<std::size_t>(payload.DataSize)};
        Result<Json> node = Json::parse(text.substr(0, text.find('\0')), "the dropped node");
        if (!node) {
            context_.note(node.error());
            return;
        }
        drop_ = {*std::move(node), spot, canvas.pointer(), {}};
        const std::vector<CanvasState::Hit> hits = state_.hits(canvas);
        const Json* under = hits.empty() ? nullptr : find_node(document_.json(), hits.front().path);
        if (!under || (*under)["type"].string() != "image" || !is_picture(drop_.node)) return finish(add());
        drop_.image = hits.front().path;
        ImGui::OpenPopup(choice_id);
    }

    void draw_choice() {
        if (!ImGui::BeginPopup(choice_id)) return;
        if (const Json* image = find_node(document_.json(), drop_.image)) {
            context_.hover(drop_.image);
            const std::string name{short_name(*image, false)};
            if (menu_item(icon::image, "Replace the picture of " + name)) finish(replace());
            if (menu_item(icon::add, "Add a new image")) finish(add());
        }
        ImGui::EndPopup();
    }

    Result<> add() {
        document_.end_gesture();
        const Result<> inserted = insert_nodes(document_, drop_.spot.place, {drop_.node});
        return inserted ? drop_.spot.center_on(document_, drop_.spot.place, drop_.pixel) : inserted;
    }

    Result<> replace() {
        document_.select(drop_.image);
        for (const char* key : picture_keys) {
            const Json* value = drop_.node.find(key);
            if (Result<> set = document_.set_value(drop_.image, {key}, value ? std::optional{*value} : std::nullopt);
                !set)
                return set;
        }
        return {};
    }

    void finish(const Result<>& result) {
        if (!context_.note(result)) document_.cancel_gesture();
        document_.end_gesture();
        state_.wants_focus = true;
    }

    Context& context_;
    Document& document_;
    CanvasState& state_;
    std::optional<DropFinder> finder_;
    Drop drop_;
};

} // namespace

void add_drop_tool(CanvasState& state) {
    state.context.add_tool<DropTool>(state);
}

} // namespace stage::editor
