#include "document/art_stage.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace stage::editor {

ArtStage::ArtStage(const Document& document)
    : document_(document), stage_(std::shared_ptr<Files>{std::shared_ptr<void>{}, &document.files()}) {
    stage_.on_problem([](const Problem&) {});
}

Result<Node> ArtStage::show(const Json& node) {
    const std::array present{document_.revision(), document_.live().loads()};
    if (std::exchange(shown_at_, present) == present && node == shown_) return node_;
    shown_ = node;
    Json scene = Json::Object{{"stage", 1}, {"layers", Json::Array{Json::Object{{"display", "free"}}}}};
    for (const char* table : {"import", "sheets", "sequences", "masks"}) {
        if (const Json* entries = document_.json().find(table)) scene.set(table, *entries);
    }
    // The old scene goes last, so that its sheets are shared and not decoded again.
    const Result<Scene> loaded = stage_.load_text(scene.compact(), document_.file().path(), {.lenient = true});
    std::exchange(scene_, loaded ? *loaded : Scene{}).unload();
    node_ = loaded ? scene_.layers().front().add_json(node) : loaded.error();
    return node_;
}

Result<Bitmap> ArtStage::picture(float scale) {
    if (!node_) return node_.error();
    const Vec2 size = node_->rect().size() * scale;
    const auto side = [](float pixels) { return std::max(static_cast<int>(std::lround(pixels)), 1); };
    // It is stretched to whole pixels, which leaves no faint edge.
    if (size.x > 0 && size.y > 0) {
        node_->set(prop::scale_x, scale * static_cast<float>(side(size.x)) / size.x);
        node_->set(prop::scale_y, scale * static_cast<float>(side(size.y)) / size.y);
    }
    stage_.set_viewport(side(size.x), side(size.y));
    stage_.update(0);
    return renderer_.draw_to_bitmap(stage_.frame());
}

} // namespace stage::editor
