// SequencesPanel: the sequences of the chosen sheet, and their preview.

#include "world/sequences_panel.hpp"

#include "canvas/node_geometry.hpp"
#include "canvas/preview_camera.hpp"
#include "document/node_actions.hpp"
#include "document/scene_rewrite.hpp"
#include "document/table_actions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <sstream>

namespace stage::editor {
namespace {

constexpr std::string_view modes[] = {"loop", "once", "pingpong"};
/// After the first, in steps of 90 degrees.
constexpr std::string_view facings[] = {"none", "east", "south", "west", "north"};

/// Indices and names, with spaces or commas between.
Json parse_frames(std::string_view text) {
    std::string spaced{text};
    std::ranges::replace(spaced, ',', ' ');
    std::istringstream words{spaced};
    Json::Array frames;
    for (std::string word; words >> word;) frames.push_back(parse_lengths(word));
    return frames;
}

/// A node of that size which is to go in a world layer is given a place in the middle of the view.
Json in_sight(Context& context, Json node, Vec2 size) {
    const Document& document = context.document;
    const NodePath& selection = document.selection();
    const bool goes_in_layer =
        selection.size() == 1 || (selection.size() == 2 && !holds_nodes(document.json(), selection));
    const Node layer = layer_of(document.live().node(selection));
    if (!goes_in_layer || !is_in_world(layer)) return node;
    const View view = context.shared<PreviewCamera>().view(document);
    const Point middle = view.to_world(view.rect().center(), layer);
    node.set("x", std::round(middle.x - size.x / 2) + 0.0);
    node.set("y", std::round(middle.y - size.y / 2) + 0.0);
    return node;
}

} // namespace

SequencesPanel::SequencesPanel(Context& context)
    : WorldPanel(context, "Sequences", icon::asset_sequence, Dock::right), picture_(context), preview_(context) {
    const auto has_sheet = [this] { return !document_.live().scene().sheet_names().empty(); };
    const auto open_picker = [this] {
        opens_picker_ = true;
        return Result<>{};
    };
    const auto add = [this] {
        refresh();
        // A tag is copied, so that its rate and mode can be changed.
        const bool is_tag = sequence_.find('#') != std::string::npos;
        return add_sequence(is_tag ? entry_of(sequence_) : Json::Object{{"sheet", sheet_}});
    };
    add_command("Add a sheet…", icon::type_grid, open_picker, {}, true);
    add_command("New sequence", icon::add, add, has_sheet);
    add_command("Apply the sequence", icon::check, [this] { return apply(); }, has_sheet);
}

Json SequencesPanel::entry_of(const std::string& sequence) const {
    const std::size_t hash = sequence.find('#');
    if (hash != std::string::npos)
        return Json::Object{{"sheet", sequence.substr(0, hash)}, {"tag", sequence.substr(hash + 1)}};
    const std::optional<Catalog::Entry> found = catalog_.find("sequences", sequence);
    return found ? *found->value : Json{};
}

void SequencesPanel::choose_sequence(const std::string& name) {
    sequence_ = name;
    std::string plain = name;
    std::ranges::replace(plain, '#', '_');
    if (!plain.starts_with(key_ + '_')) key_ = plain.substr(0, plain.find('_'));
    action_ = action_in(plain, key_);
}

Result<> SequencesPanel::add_sequence(Json entry) {
    const std::string stem = sheet_ + '_' + std::string{entry.find("tag") ? entry["tag"].string() : "idle"};
    const Result<std::string> name = add_entry(document_, "sequences", stem, std::move(entry));
    if (!name) return name.error();
    choose_sequence(*name);
    return {};
}

Json SequencesPanel::previewed() const {
    Json node = Json::Object{{"type", "image"}, {"sequence", by_action_ ? key_ : sequence_}};
    if (by_action_ && !action_.empty()) node.set("action", action_);
    if (by_action_ && facing_) node.set("facing", *facing_ * 90);
    return node;
}

Result<> SequencesPanel::apply() {
    refresh();
    if (sequence_.empty() || !info_) return Error{"pick the frames of a sequence first"};
    const Json node = previewed();
    std::vector<NodePath> images = document_.selected();
    std::erase_if(images, [&](const NodePath& path) { return document_.live().node(path).type() != "image"; });
    if (images.empty()) return add_nodes(document_, {in_sight(context_, node, info_->frames.front().size)});
    return document_.transact([&]() -> Result<> {
        for (const NodePath& path : images) {
            // A `frame` would be one of the picture that it showed before.
            for (const char* key : {"image", "frame", "sequence", "action", "facing"}) {
                const Json* value = node.find(key);
                if (!value && std::string_view{key} == "facing") continue;
                if (Result<> set = document_.set(path, key, value ? std::optional{*value} : std::nullopt); !set)
                    return set;
            }
        }
        return {};
    });
}

void SequencesPanel::draw_rows() {
    refresh();
    command_button("Add a sheet…", "Add a sheet");
    draw_sheet_picker();
    const bool has_image = document_.live().node(document_.selection()).type() == "image";
    if (!sequence_.empty())
        command_button("Apply the sequence", has_image ? "Apply to the selection" : "Add to the scene", true);
    const Pane pane{"sequences", {}, {}};
    draw_sheets();
    if (info_) draw_sequences();
}

void SequencesPanel::draw_sequences() {
    const IdScope scope{"sequences"};
    section(kit_, "Sequences", 1);
    ImGui::SameLine(0, 0);
    context_.commands.draw_button("New sequence");
    if (sequence_.empty())
        return empty_note("Click frames in the picture, in the order that they play. Shift adds all up to a frame, and "
                          "Ctrl adds one again.");
    std::vector<std::string> names;
    for (const Catalog::Entry& entry : catalog_.entries("sequences")) {
        if ((*entry.value)["sheet"].string() == sheet_) names.push_back(entry.name);
    }
    for (const SheetTag& tag : info_->tags) names.push_back(sheet_ + '#' + tag.name);
    {
        const float pitch = ImGui::GetFrameHeight();
        const Pane pane{"list", {0, pitch * std::clamp(static_cast<float>(names.size()), 1.0F, 4.5F)}, {}};
        draw_visible_rows(names.size(), pitch, [&](std::size_t i) {
            const std::string& name = names[i];
            const bool is_hovered = is_line_hovered();
            const std::size_t count = Run::of(entry_of(name), *info_).frames.size();
            if (entry_row(icon::asset_sequence, name, count_of(count, "frame"), 1, name == sequence_))
                afterwards([this, name] { choose_sequence(name); });
            offer_node(icon::asset_sequence, name, [&] { return Json::Object{{"type", "image"}, {"sequence", name}}; });
            if (row_button(icon::trash, "Delete it, and take it off its nodes", palette::muted,
                           is_hovered && document_.value({}, {"sequences", name})))
                delete_later("sequences", name);
        });
    }
    draw_preview();
    draw_action_rows();
    if (document_.value({}, {"sequences", sequence_})) {
        draw_sequence_rows();
    } else {
        empty_note("It comes from an export or an import. Add a sequence to have one that can be changed.");
    }
}

void SequencesPanel::draw_sequence_rows() {
    const IdScope id{sequence_};
    const ValuePath path{"sequences", sequence_};
    const auto at = [&](const char* key) { return ValuePath{"sequences", sequence_, key}; };
    const Json entry = entry_of(sequence_);
    const Run run = Run::of(entry, *info_);
    row("Name", "key_action_facing, such as elf_walk_north, lets a node choose by what it does.", {}, [&](float width) {
        entry_name_field("sequences", sequence_, width, [this](const std::string& name) { choose_sequence(name); });
        return Change{};
    });
    const Json listed = fmt::format("{}", fmt::join(run.frames, ", "));
    const Shown frames{listed, listed, picks_frames(entry)};
    edit(row("Frames", "Their indices or names, in the order that they play.", frames,
             [&](float width) { return value_field(kit_, frames, parse_frames, width); }),
         [=, this](const std::optional<Json>& typed) {
             Json changed = with_frames(entry, {});
             if (typed && !typed->items().empty()) changed.set("frames", *typed);
             return set_strictly(document_, path, changed);
         });
    const bool is_timed = info_->frames.front().seconds > 0;
    number_row("Rate", "Frames a second.", at("fps"), is_timed ? Json{"As exported"} : Json{10}, {1, 1, 1000});
    edit(row("Mode", "once stays on its last frame, and pingpong goes back and forth.", shown_at(at("mode"), {}),
             [&](float width) { return choice_field(modes, run.mode, width); }),
         [=, this](const std::optional<Json>& mode) {
             Json changed = entry;
             mode ? static_cast<void>(changed.set("mode", *mode)) : changed.erase("mode");
             if (changed["mode"].string() == "once") changed.erase("repeat");
             return set_strictly(document_, path, changed);
         });
    if (entry["mode"].string() != "once")
        number_row("Repeat", "How often it plays before it ends; 0 is without end.", at("repeat"), 0, {1, 0, 1000});
}

void SequencesPanel::draw_preview() {
    const Result<std::string> playing = preview_.show(previewed());
    if (!playing) return warning(playing.error().text());
    // An action may lead to a sequence of another sheet.
    const Json entry = entry_of(*playing).is_null() ? entry_of(sequence_) : entry_of(*playing);
    const std::string_view sheet = entry["sheet"].string();
    const Result<SheetInfo> other = sheet == sheet_ ? Error{} : document_.live().scene().sheet(sheet);
    preview_.draw(Run::of(entry, other ? *other : *info_).seconds);
    if (by_action_) empty_note("Playing " + *playing);
}

void SequencesPanel::draw_action_rows() {
    if (row("By action", "Lets an action and a facing choose among the sequences whose names start with a key.", {},
            [&](float) { return flag_control({by_action_, by_action_, true}); }))
        by_action_ = !by_action_;
    if (!by_action_) return;
    const auto take = [](const Change& change, std::string& text) {
        if (change && change.kind != Change::Kind::revert) text = change.value.string();
    };
    take(row("Key", "What the names of its sequences start with.", {},
             [&](float width) { return words_field(kit_, key_, "Key", width); }),
         key_);
    const auto actions = [this](std::string_view /*filter*/) {
        std::set<std::string> found;
        for (std::string name : document_.live().scene().sequence_names()) {
            std::ranges::replace(name, '#', '_');
            found.insert(action_in(name, key_));
        }
        found.erase("");
        std::vector<Offer> offers;
        offers.reserve(found.size());
        for (const std::string& action : found) offers.push_back({action});
        return offers;
    };
    take(row("Action", "What it is doing, such as walk.", {},
             [&](float width) {
                 return picker_field(kit_, {action_, action_, true}, {actions, "No sequence is named key_action"},
                                     width);
             }),
         action_);
    const Change facing = row("Facing", "East and west stand in for each other, mirrored.", {}, [&](float width) {
        return choice_field(facings, facings[facing_.value_or(-1) + 1], width);
    });
    if (!facing) return;
    const auto index = static_cast<int>(std::ranges::find(facings, facing.value.string()) - facings);
    facing_ = index == 0 ? std::nullopt : std::optional{index - 1};
}

void add_sequences_panel(Context& context) {
    context.add_panel<SequencesPanel>();
}

} // namespace stage::editor
