#include "panels/stage_pictures.hpp"

#include "inspector/file_list.hpp"
#include "shell/gl_texture.hpp"

#include <stage/theme.hpp>

#include <algorithm>
#include <cmath>

namespace stage::editor {
namespace {

constexpr std::size_t most_pictures = 600;
/// Larger scenes take too long to load for a thumbnail.
constexpr std::size_t most_scene_bytes = 1 << 20;
/// The longer side of a thumbnail, in pixels.
constexpr float thumbnail_side = 192;
/// What a node may name.
constexpr std::string_view tables[] = {"import", "tokens",    "styles",  "fonts",  "sheets",
                                       "masks",  "sequences", "prefabs", "strings"};

Json scene_around(Json node, Json scene = Json::Object{}) {
    node.set("id", "shown");
    node.set("position", "absolute");
    scene.set("stage", 1);
    scene.set("layers", Json::Array{Json::Object{{"children", Json::Array{std::move(node)}}}});
    return scene;
}

bool draw_fitted(const ImRect& box, unsigned texture, ImVec2 size) {
    if (texture == 0) return false;
    const ImVec2 half = size * (std::min(box.GetWidth() / size.x, box.GetHeight() / size.y) / 2);
    ImGui::GetWindowDrawList()->AddImageRounded(imgui::texture(texture), ImFloor(box.GetCenter() - half),
                                                ImFloor(box.GetCenter() + half), {0, 0}, {1, 1}, IM_COL32_WHITE, px(2));
    return true;
}

} // namespace

/// A stage that shows one thing at a time.
struct StagePictures::Studio {
    explicit Studio(Context& context)
        : stage(std::shared_ptr<Files>{std::shared_ptr<void>{}, &context.document.files()}),
          renderer(context.gl_loader) {
        stage.on_problem([](const Problem&) {});
        if (context.set_up_stage) {
            context.set_up_stage(stage);
        } else {
            stage.import_types(context.stage.export_types());
            stage.add_theme(theme_of(context.document.live().scene()).compact());
        }
    }

    /// `frame` sets the viewport for the loaded scene. The bitmap is empty if there is nothing to see.
    Bitmap shoot(std::string_view text, const std::string& path, const std::function<void(Scene)>& frame) {
        stage.set_viewport(1280, 720);
        const Result<Scene> scene = stage.load_text(text, path, {.lenient = true});
        if (!scene) return {};
        frame(*scene);
        stage.update(0);
        stage.update(60);
        const bool is_drawn = stage.viewport().x * stage.viewport().y > 0 && renderer.draw_to_texture(stage.frame());
        Bitmap bitmap = is_drawn ? renderer.read_texture() : Bitmap{};
        scene->unload();
        stage.data().set(Json::Object{});
        return std::ranges::any_of(bitmap.pixels, &Color::a) ? bitmap : Bitmap{};
    }

    void show(Vec2 size, float scale) {
        stage.set_viewport(static_cast<int>(std::ceil(size.x * scale)), static_cast<int>(std::ceil(size.y * scale)),
                           scale);
    }

    Stage stage;
    GlRenderer renderer;
};

StagePictures::StagePictures(Context& context) : context_(context) {
    following_ = context.document.listen([this](const Patch& patch) {
        const auto* set = std::get_if<SetValue>(&patch);
        const bool is_table = set && set->node.empty() && std::ranges::count(tables, set->path.front().key) > 0;
        if (!is_table && !std::holds_alternative<SetFile>(patch)) return;
        for (auto& [key, picture] : pictures_) picture.is_stale |= key.starts_with('{');
    });
}

StagePictures::~StagePictures() {
    for (const auto& [key, picture] : pictures_) delete_texture(context_.gl_loader, picture.texture);
}

void StagePictures::renew() {
    studio_.reset();
    for (auto& [key, picture] : pictures_) picture.is_stale = true;
}

void StagePictures::upload(Picture& picture, const Bitmap& bitmap) const {
    delete_texture(context_.gl_loader, picture.texture);
    picture = {0, {static_cast<float>(bitmap.width), static_cast<float>(bitmap.height)}, picture.used_at, false};
    if (!bitmap.pixels.empty()) picture.texture = upload_texture(context_.gl_loader, 0, bitmap, Magnify::smoothly);
}

void StagePictures::drop_unused() {
    std::erase_if(pictures_, [&](const auto& entry) {
        const bool is_unused = entry.second.used_at < ImGui::GetFrameCount() - 1;
        if (is_unused) delete_texture(context_.gl_loader, entry.second.texture);
        return is_unused;
    });
}

const StagePictures::Picture& StagePictures::picture(const std::string& key, bool slow,
                                                     const std::function<Bitmap(Studio&)>& make) {
    if (pictures_.size() >= most_pictures && !pictures_.contains(key)) drop_unused();
    Picture& picture = pictures_[key];
    picture.used_at = ImGui::GetFrameCount();
    if (!picture.is_stale) return picture;
    if (slow && std::exchange(made_at_, picture.used_at) == picture.used_at) {
        context_.request_frame();
        return picture;
    }
    if (!studio_) studio_ = std::make_unique<Studio>(context_);
    upload(picture, make(*studio_));
    return picture;
}

bool StagePictures::draw_node(const ImRect& box, const Json& node) {
    const Picture& made = picture(node.compact(), true, [&](Studio& studio) {
        Json scene;
        for (const std::string_view table : tables) {
            if (const Json* entries = context_.document.json().find(table)) scene.set(table, *entries);
        }
        if (kind_by_name(node["font"].string()) == FileKind::font)
            scene.set("fonts", Json::Object{{std::string{node["font"].string()}, node["font"]}});
        return studio.shoot(scene_around(node, scene).compact(), context_.document.file().path(), [&](Scene loaded) {
            const Node shown = loaded.find("shown");
            const Vec2 size = shown.rect().size();
            const float scale = thumbnail_side / std::max({size.x, size.y, 1.0F});
            // Small art is mostly pixel art.
            if (scale >= 4) shown.set(prop::filter, Filter::nearest);
            shown.set(prop::width, size.x);
            shown.set(prop::height, size.y);
            shown.set(prop::text_wrap, TextWrap::nowrap);
            studio.show(size, scale);
        });
    });
    return draw_fitted(box, made.texture, made.size);
}

bool StagePictures::draw_scene(const ImRect& box, const std::string& path) {
    const Picture& made = picture("scene " + path, true, [&](Studio& studio) {
        const std::string file = context_.document.resolve(path);
        const Result<std::string> text = context_.document.files().read(file, most_scene_bytes);
        if (!text) return Bitmap{};
        return studio.shoot(*text, file, [&](Scene) { studio.show({1280, 720}, thumbnail_side / 1280); });
    });
    return draw_fitted(box, made.texture, made.size);
}

float StagePictures::draw_line(const ImRect& box, std::string_view text, ImU32 color) {
    std::size_t size = std::min({text.size(), text.find('\n'), std::size_t{160}});
    while (size < text.size() && (text[size] & 0xc0) == 0x80) ++size;
    const float density = display_density();
    // ImGui sizes a font by its line, and Stage by its em.
    const Json label = Json::Object{{"type", "label"},
                                    {"text", text.substr(0, size)},
                                    {"color", "white"},
                                    {"text_wrap", "nowrap"},
                                    {"font_size", ImGui::GetFontSize() * 0.83F * density}};
    const Picture& made = picture("line " + label.compact(), false, [&](Studio& studio) {
        return studio.shoot(scene_around(label).compact(), "",
                            [&](Scene loaded) { studio.show(loaded.find("shown").rect().size(), 1); });
    });
    if (made.texture == 0) return 0;
    const ImVec2 whole = made.size / density;
    const float width = whole.x <= box.GetWidth() ? whole.x : std::max(box.GetWidth() - text_width("…"), 0.0F);
    const ImVec2 corner = ImFloor({box.Min.x, box.GetCenter().y - whole.y / 2});
    ImGui::GetWindowDrawList()->AddImage(imgui::texture(made.texture), corner, corner + ImVec2{width, whole.y}, {0, 0},
                                         {width / whole.x, 1}, color);
    if (width < whole.x) draw_text(box, "…", color, 1);
    return std::min(whole.x, box.GetWidth());
}

bool StagePictures::is_typing_in(ImGuiID item) const {
    const int frame = ImGui::GetFrameCount();
    return std::ranges::any_of(boxes_, [&](const Box& each) { return each.item == item && each.used_at >= frame - 1; });
}

Typed StagePictures::draw_box(const char* id, const TextBox& box, float width, bool takes_focus) {
    const ImGuiID item = ImGui::GetID(id);
    const int frame = ImGui::GetFrameCount();
    auto found = std::ranges::find(boxes_, item, &Box::item);
    if (found == boxes_.end())
        found = std::ranges::find_if(boxes_, [&](const Box& each) { return each.used_at < frame - 1; });
    Box& used = found != boxes_.end() ? *found : boxes_.emplace_back(Box{std::make_unique<StageTextBox>(context_)});
    used.item = item;
    used.used_at = frame;
    if (takes_focus) used.box->focus();
    return used.box->draw(id, box, width);
}

} // namespace stage::editor
