#include "panels/assets_panel.hpp"

#include "document/node_actions.hpp"
#include "inspector/icons.hpp"
#include "inspector/pickers.hpp"
#include "inspector/value_text.hpp"
#include "shell/docks.hpp"

#include <algorithm>
#include <filesystem>

namespace stage::editor {
namespace {

Json node_of(const char* type, const char* key, const std::string& value) {
    return Json::Object{{"type", type}, {key, value}};
}

Json label_in(const std::string& font, const char* text) {
    return Json::Object{{"type", "label"}, {"text", text}, {"font", font}};
}

bool is_sheet(std::string_view folder) {
    return folder.ends_with('#');
}

std::string folder_above(const std::string& folder) {
    if (is_sheet(folder)) return {};
    return folder.empty() || name_part(folder) == ".." ? (std::filesystem::path{folder} / "..").generic_string()
                                                       : folder_part(folder);
}

} // namespace

AssetsPanel::AssetsPanel(Context& context)
    : Panel("Assets", icon::assets, Dock::bottom), context_(context),
      pictures_(std::make_shared<StagePictures>(context)) {
    following_ = context.document.listen([this](const Patch& patch) {
        const auto* set = std::get_if<SetValue>(&patch);
        const std::string_view table = set && set->node.empty() ? std::string_view{set->path.front().key} : "";
        is_stale_ |= table == "sheets" || table == "sequences" || table == "import";
    });
}

void AssetsPanel::update() {
    context_.kit.stage_drawn = pictures_;
}

void AssetsPanel::go_to(std::string folder) {
    folder_ = std::move(folder);
    filter_.clear();
    is_stale_ = true;
    context_.request_frame();
}

void AssetsPanel::list_frames(const std::string& sheet) {
    const Result<SheetInfo> info = context_.document.live().scene().sheet(sheet);
    if (!info) return;
    for (const auto* frames : {&info->frames, &info->slices}) {
        for (const SheetFrame& frame : *frames) {
            const std::string image = frame.image.str();
            assets_.push_back(
                {frame.name.empty() ? image : frame.name, FileKind::image, image, node_of("image", "image", image)});
        }
    }
}

void AssetsPanel::list_tables() {
    const Scene scene = context_.document.live().scene();
    for (const std::string& sheet : scene.sheet_names())
        assets_.push_back({sheet, FileKind::folder, sheet + "#", {}, node_of("image", "image", sheet + "#0")});
    for (const std::string& name : scene.sequence_names())
        assets_.push_back({name, FileKind::other, name, node_of("image", "sequence", name)});
}

void AssetsPanel::list() {
    assets_.clear();
    if (folder_.empty()) list_tables();
    if (is_sheet(folder_)) {
        list_frames(folder_.substr(0, folder_.size() - 1));
    } else {
        for (const auto& [path, kind] : list_files(listed_for_, folder_, !filter_.empty())) {
            if (kind == FileKind::other) continue;
            Asset& asset = assets_.emplace_back(Asset{std::string{name_part(path)}, kind, path});
            if (kind == FileKind::image) asset.node = node_of("image", "image", path);
            if (kind == FileKind::map) asset.node = node_of("tilemap", "map", path);
            if (kind == FileKind::font) asset.node = label_in(path, "Label");
            if (kind == FileKind::font) asset.shown = label_in(path, "Aa");
        }
    }
    std::erase_if(assets_,
                  [&](const Asset& asset) { return !mentions(asset.path, filter_) && !mentions(asset.name, filter_); });
}

void AssetsPanel::draw_toolbar() {
    if (icon_button(icon::up, "The folder above")) go_to(folder_above(folder_));
    ImGui::SameLine(0, 0);
    if (icon_button(icon::rescan, "Read the files again")) {
        pictures_->renew();
        is_stale_ = true;
    }
    ImGui::SameLine();
    const float search_width = std::min(px(220), ImGui::GetContentRegionAvail().x / 2);
    const ImVec2 size{std::max(ImGui::GetContentRegionAvail().x - search_width - px(4), 1.0F), ImGui::GetFrameHeight()};
    if (ImGui::InvisibleButton("folder", size)) go_to({});
    if (!folder_.empty()) tooltip("Back to the scene's folder");
    draw_any_text(context_.kit, item_box(), folder_.empty() ? "The scene's folder" : folder_, palette::muted);
    ImGui::SameLine();
    const std::string before = filter_;
    search_field(context_.kit, filter_, "Find an asset", search_width);
    is_stale_ |= filter_ != before;
}

void AssetsPanel::draw() {
    draw_toolbar();
    std::error_code ignored;
    const auto time = static_cast<std::uint64_t>(
        std::filesystem::last_write_time(context_.document.resolve(folder_ + (folder_.empty() ? "." : "")), ignored)
            .time_since_epoch()
            .count());
    is_stale_ |= std::exchange(folder_time_, time) != time;
    is_stale_ |= std::exchange(listed_for_, context_.document.file().path()) != context_.document.file().path();
    if (std::exchange(is_stale_, false)) list();

    const IdScope id{folder_};
    const Pane pane{"tiles", {}, {}};
    if (assets_.empty())
        label(filter_.empty() ? "No images, fonts, maps or scenes are here." : "Nothing matches.", palette::faint);
    const float room = std::max(ImGui::GetContentRegionAvail().x, px(32));
    const auto columns = std::max<std::size_t>(static_cast<std::size_t>(room / px(92)), 1);
    const ImVec2 size{std::floor(room / static_cast<float>(columns)), px(88)};
    draw_visible_rows((assets_.size() + columns - 1) / columns, size.y, [&](std::size_t row) {
        for (std::size_t i = row * columns; i < std::min(assets_.size(), (row + 1) * columns); ++i) {
            if (i % columns != 0) ImGui::SameLine(0, 0);
            const IdScope tile{i};
            draw_tile(assets_[i], size);
        }
    });
}

void AssetsPanel::draw_tile(const Asset& asset, ImVec2 size) {
    ImGui::InvisibleButton("tile", size);
    const ImRect box = item_box();
    const ImRect well{box.Min + px(4, 4), box.Max - px(4, 22)};
    const ImRect picture{well.Min + px(4, 4), well.Max - px(4, 4)};
    const char* icon = asset.node.find("sequence") ? icon::asset_sequence : icon_for_file(asset.kind);
    draw_frame(box, item_highlight());
    draw_frame(well, palette::field);
    const Json& shown = asset.shown.is_null() ? asset.node : asset.shown;
    const bool has_picture = asset.kind == FileKind::scene ? pictures_->draw_scene(picture, asset.path)
                                                           : !shown.is_null() && pictures_->draw_node(picture, shown);
    if (!has_picture) draw_text(well, icon, asset.kind == FileKind::folder ? palette::accent : palette::faint, 0.5F);
    if (has_picture && (asset.kind == FileKind::folder || asset.node.find("sequence")))
        draw_text({{well.Min.x, well.Max.y - px(20)}, well.Max - px(3, 0)}, icon, palette::accent, 1);
    const float margin = std::max((size.x - text_width(asset.name)) / 2, px(3));
    draw_any_text(context_.kit, {{box.Min.x + margin, well.Max.y}, box.Max - px(2, 0)}, asset.name, palette::muted);

    tooltip(asset.path + (asset.kind == FileKind::scene ? "\nDouble-click to import its styles and prefabs."
                          : asset.node.is_null()        ? "\nDouble-click to open it."
                                                        : "\nDrag it into the scene or onto a property."));
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) open(asset);
    if (!asset.node.is_null()) offer_node(icon, asset.name, [&] { return asset.node; });
}

void AssetsPanel::open(const Asset& asset) {
    Document& document = context_.document;
    if (asset.kind == FileKind::folder) return go_to(asset.path);
    if (asset.kind != FileKind::scene) {
        context_.note(add_nodes(document, {asset.node}));
        return;
    }
    const auto import = [&] { return import_scene(document, asset.path); };
    if (document.resolve(asset.path) == document.resolve(document.file().name())) {
        context_.say("That is this scene.");
    } else if (context_.note(as_one_step(document, import))) {
        context_.say(asset.name + " is imported.");
    }
}

} // namespace stage::editor
