// SequencesPanel: the sheets, and the picture that frames are picked in.

#include "document/scene_rewrite.hpp"
#include "document/table_actions.hpp"
#include "inspector/file_list.hpp"
#include "world/sequences_panel.hpp"

#include <stage/sheet_files.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace stage::editor {

void SequencesPanel::refresh() {
    const Scene scene = document_.live().scene();
    const std::vector<Catalog::Entry> sheets = catalog_.entries("sheets");
    if (std::ranges::count(sheets, sheet_, &Catalog::Entry::name) == 0)
        sheet_ = sheets.empty() ? "" : sheets.front().name;
    if (entry_of(sequence_)["sheet"].string() != sheet_ || sheet_.empty()) {
        const std::vector<std::string> names = scene.sequence_names();
        const auto first = std::ranges::find_if(
            names, [&](const std::string& name) { return entry_of(name)["sheet"].string() == sheet_; });
        choose_sequence(first == names.end() ? "" : *first);
    }
    const std::pair present{sheet_, document_.live().table_loads()};
    if (std::exchange(read_as_, present) == present) return;
    info_ = scene.sheet(sheet_);
    if (!info_) return;
    const std::pair file{info_->picture, document_.files().revision(info_->picture)};
    if (std::exchange(pictured_, file) == file) return;
    const Result<std::string> bytes = document_.files().read(info_->picture, limits::asset_bytes);
    const Result<Bitmap> bitmap = bytes ? Bitmap::decode(*bytes) : bytes.error();
    picture_.set(bitmap ? *bitmap : Bitmap{});
}

Result<> SequencesPanel::add_sheet(const std::string& file) {
    std::string stem{name_part(file).substr(0, name_part(file).rfind('.'))};
    std::ranges::replace_if(stem, std::not_fn(is_in_name), '_');
    const Result<std::string> name = add_entry(document_, "sheets", stem, sheet_for(document_, file));
    if (!name) return name.error();
    sheet_ = *name;
    return {};
}

Result<> SequencesPanel::delete_sheet(const std::string& name) {
    Json without = document_.json();
    swap_art(without, "sheets", name, "");
    if (without == document_.json() || !catalog_.find("sheets", name)->hides.empty())
        return delete_entry(document_, "sheets", name);
    return Error{fmt::format(R"("{}" is in use; delete its sequences and the images that show it first)", name)};
}

void SequencesPanel::draw_sheet_picker() {
    Chooser chooser{[this](std::string_view filter) {
        std::vector<Offer> offers;
        for (ListedFile& file : list_files(document_.file().path(), folder_part(filter), true)) {
            if (file.kind == FileKind::image || (file.kind == FileKind::other && is_sheet_export(file.path)))
                offers.push_back({std::move(file.path), {}, icon_for_file(file.kind)});
        }
        return offers;
    }};
    chooser.lacking = "No picture or export here; try ../ for the folder above";
    if (const std::shared_ptr<StageDrawn> drawn = kit_.stage_drawn.lock()) {
        chooser.draw_picture = [drawn](const ImRect& box, const Offer& offer) {
            return !is_sheet_export(offer.name) &&
                   drawn->draw_node(box, Json::Object{{"type", "image"}, {"image", offer.name}});
        };
    }
    if (std::exchange(opens_picker_, false)) {
        ImGui::OpenPopup("offers");
        context_.request_frame();
    }
    if (ImGui::IsPopupOpen("offers"))
        ImGui::SetNextWindowPos({ImGui::GetIO().DisplaySize.x - px(8), item_box().Max.y + px(4)}, ImGuiCond_Always,
                                {1, 0});
    if (const std::optional<std::string> file = pick_popup(kit_, chooser))
        later([=, this] { return add_sheet(*file); });
}

void SequencesPanel::draw_sheets() {
    const IdScope id{"sheets"};
    const auto draw_sheet = [this](const Catalog::Entry& sheet) {
        const bool is_hovered = is_line_hovered();
        if (entry_row(icon::type_grid, sheet.name, (*sheet.value)["file"].string(), 1, sheet.name == sheet_))
            afterwards([this, name = sheet.name] { sheet_ = name; });
        if (row_button(icon::trash, "Delete the sheet", palette::muted, is_hovered && sheet.is_own()))
            later([this, name = sheet.name] { return delete_sheet(name); });
    };
    draw_by_source(kit_, catalog_.entries("sheets"), {},
                   "A sheet is a picture cut into frames: a grid, or what Aseprite or TexturePacker exported.",
                   draw_sheet);
    if (sheet_.empty()) return;
    if (document_.value({}, {"sheets", sheet_})) draw_grid_rows();
    info_ ? draw_picture() : warning("The sheet cannot be read. The list of problems says why.");
}

void SequencesPanel::draw_grid_rows() {
    const IdScope id{sheet_};
    const auto at = [&](const char* key) { return ValuePath{"sheets", sheet_, key}; };
    const Json& entry = document_.json()["sheets"][sheet_];
    const bool is_grid = !is_sheet_export(entry["file"].string());
    const SheetFrame first = info_ ? info_->frames.front() : SheetFrame{};
    const ImGuiID more = ImGui::GetID("more");
    const bool shows_more = ImGui::GetStateStorage()->GetBool(more);
    const float width = half_of(room_before(1));
    if (is_grid) {
        const auto count = [&](int PixelRect::* side) {
            return !info_ ? 1 : std::ranges::count_if(info_->frames, [&](const SheetFrame& frame) {
                return frame.source.*side == first.source.*side;
            });
        };
        edit(number_field(kit_, "Columns", entry.find("columns"), count(&PixelRect::y), {1, 1, 4096}, width),
             at("columns"));
        ImGui::SameLine();
        edit(number_field(kit_, "Rows", entry.find("rows"), count(&PixelRect::x), {1, 1, 4096}, width), at("rows"));
    } else {
        ImGui::Dummy({room_before(1), ImGui::GetFrameHeight()});
        if (info_)
            draw_text({item_box().Min + px(2, 0), item_box().Max},
                      count_of(info_->frames.size(), "frame") + ", " + count_of(info_->tags.size(), "tag"),
                      palette::muted);
    }
    if (row_button(icon::options, "The sheet's name, cells, margin and density",
                   shows_more ? palette::accent : palette::muted))
        ImGui::GetStateStorage()->SetBool(more, !shows_more);
    if (!shows_more) return;
    row("Name", {}, {}, [&](float all) {
        entry_name_field("sheets", sheet_, all, [this](const std::string& name) { sheet_ = name; });
        return Change{};
    });
    if (is_grid) {
        parts_row("Cell", "A frame's size in pixels. It is needed where the picture does not divide evenly.",
                  at("cell"), Json::Array{first.source.width, first.source.height}, {"W", "H"}, {1, 1});
        number_row("Margin", "Pixels around the grid.", at("margin"), 0, {1, 0});
        number_row("Spacing", "Pixels between the cells.", at("spacing"), 0, {1, 0});
    }
    number_row("Density", "Pixels to a unit: 2 for art drawn at twice the size.", at("density"), 1, {0.01, 0.02, 64});
}

void SequencesPanel::draw_picture() {
    const ImVec2 pixels = ImMax(picture_.size(), {1, 1});
    const float height = std::clamp(std::floor((room() - px(12)) * pixels.y / pixels.x), px(24), px(180));
    const bool is_clicked = ImGui::InvisibleButton("picture", {room(), height + px(12)});
    draw_frame(item_box(), palette::desk);
    const ImRect box = picture_.fitted({item_box().Min + px(6, 6), item_box().Max - px(6, 6)});
    picture_.draw(box);

    const Json entry = entry_of(sequence_);
    std::map<int, std::string> places;
    const std::vector<int> frames = picks_frames(entry) ? Run::of(entry, *info_).frames : std::vector<int>{};
    for (std::size_t i = 0; i < frames.size(); ++i) {
        std::string& place = places[frames[i]];
        place += fmt::format("{}{}", place.empty() ? "" : ",", i + 1);
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 scale = box.GetSize() / pixels;
    const auto on_panel = [&](int x, int y) {
        return ImFloor(box.Min + ImVec2{static_cast<float>(x), static_cast<float>(y)} * scale);
    };
    std::optional<int> hovered;
    for (int frame = 0; frame < std::ssize(info_->frames); ++frame) {
        const PixelRect source = info_->frames[frame].source;
        const ImRect cell{on_panel(source.x, source.y), on_panel(source.x + source.width, source.y + source.height)};
        if (!hovered && ImGui::IsItemHovered() && cell.Contains(ImGui::GetMousePos())) hovered = frame;
        const auto place = places.find(frame);
        if (hovered == frame) list.AddRectFilled(cell.Min, cell.Max, palette::press);
        // Lines that close would only hide the picture.
        if (cell.GetWidth() >= px(5)) list.AddRect(cell.Min, cell.Max, IM_COL32(0xff, 0xff, 0xff, 0x30));
        if (place == places.end()) continue;
        list.AddRect(cell.Min + px(1, 1), cell.Max - px(1, 1),
                     frame == preview_.frame() ? palette::own : palette::accent, 0, 0, px(2));
        const ImRect badge{cell.Min, cell.Min + ImVec2{text_width(place->second) + px(8), px(16)}};
        if (cell.GetWidth() < badge.GetWidth() + px(8) || cell.GetHeight() < px(24)) continue;
        list.AddRectFilled(badge.Min, badge.Max, palette::accent_fill);
        draw_text(badge, place->second, palette::text, 0.5F);
    }
    if (!hovered) return;
    const std::string& name = info_->frames[*hovered].name;
    tooltip(fmt::format("Frame {}{}{}", *hovered, name.empty() ? "" : ": ", name));
    const ImGuiIO& io = ImGui::GetIO();
    if (is_clicked)
        later([this, hovered, up_to = io.KeyShift, again = io.KeyCtrl] { return pick_frame(*hovered, up_to, again); });
}

Result<> SequencesPanel::pick_frame(int frame, bool up_to, bool again) {
    const Json* entry = document_.value({}, {"sequences", sequence_});
    if (!entry) return add_sequence(with_frames(Json::Object{{"sheet", sheet_}}, {frame}));
    std::vector<int> frames = picks_frames(*entry) ? Run::of(*entry, *info_).frames : std::vector<int>{};
    if (up_to && !frames.empty()) {
        while (frames.back() != frame) frames.push_back(frames.back() + (frames.back() < frame ? 1 : -1));
    } else if (again || std::erase(frames, frame) == 0) {
        frames.push_back(frame);
    }
    return set_strictly(document_, {"sequences", sequence_}, with_frames(*entry, frames));
}

} // namespace stage::editor
