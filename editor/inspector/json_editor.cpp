#include "inspector/json_editor.hpp"

#include "inspector/icons.hpp"
#include "inspector/json_size.hpp"
#include "inspector/pickers.hpp"
#include "inspector/value_text.hpp"

#include <stage/inspection.hpp>

#include <algorithm>
#include <utility>

namespace stage::editor {
namespace {

/// A long array is listed this many items at a time.
constexpr int page = 50;

bool is_message(const Json& value) {
    return value.members().size() == 1 && value["string"].is_string();
}

/// Keeps what it can of the value.
Change kind_items(const Json& value, Scene scene) {
    Change change;
    const auto offer = [&](const char* name, bool is_present, const auto& make) {
        if (menu_item(is_present ? icon::check : nullptr, name) && !is_present) change = Change::to(make());
    };
    const bool is_plain = value.is_string() || value.is_number() || value.is_bool();
    offer("Text", value.is_string(), [&] { return is_plain ? text_of(value) : ""; });
    offer("Number", value.is_number(), [&] { return parse_lengths(value.string()).number(); });
    offer("Switch", value.is_bool(), [] { return false; });
    offer("List", value.is_array(), [&] { return is_plain ? Json::Array{value} : Json::Array{}; });
    offer("Group", value.is_object() && has_rows(value, scene), [] { return Json::Object{}; });
    if (const std::vector<std::string> keys = message_keys(scene); !keys.empty())
        offer("Message", is_message(value), [&] { return Json::Object{{"string", keys.front()}}; });
    offer("Nothing", value.is_null(), [] { return Json{}; });
    return change;
}

/// A text that reads as a number says that it is none.
Change string_control(Kit& kit, std::string_view text, float width) {
    constexpr std::size_t longest_number = 32;
    const Json number = text.size() <= longest_number ? parse_lengths(text) : Json{};
    Change change;
    const auto draw_tag = [&] {
        if (icon_button("text", "This is a text. Click to make it a number.", palette::own, px(40)))
            change = Change::to(number);
    };
    change |= plain_text_field(kit, {.text = text, .multiline = true}, width,
                               number.is_number() ? Adornment{px(40), draw_tag} : Adornment{});
    return change;
}

Change leaf_control(Kit& kit, const Json& value, float width, Scene scene) {
    if (value.is_string()) return string_control(kit, value.string(), width);
    if (scene && is_message(value)) {
        return message_field(kit, scene, {value["string"], {}, true}, width).within([](Json key) {
            return Json::Object{{"string", std::move(key)}};
        });
    }
    if (value.is_number()) {
        const Change typed = value_field(kit, {value, value, true}, parse_lengths, width).within(std::identity{});
        const bool is_wrong = typed.kind == Change::Kind::set && !typed.value.is_number();
        return is_wrong ? Change{Change::Kind::refuse, "this is not a number"} : typed;
    }
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    Change change;
    if (value.is_bool()) {
        change = flag_control({value, value, true}, kit.text_boxes.take_focus());
        ImGui::SameLine(0, 0);
    }
    ImGui::Dummy({std::max(corner.x + width - ImGui::GetCursorScreenPos().x, 1.0F), ImGui::GetFrameHeight()});
    const std::size_t size = size_of(value);
    const std::string count = std::to_string(size) + (value.is_array() ? " item" : " value") + (size == 1 ? "" : "s");
    if (!value.is_bool())
        draw_text({item_box().Min + px(7, 0), item_box().Max}, value.is_null() ? "nothing" : count, palette::faint);
    return change;
}

bool begin_row_menu() {
    ImGui::SameLine(0, 0);
    if (icon_button(icon::row_menu, "Kind and place", palette::faint, px(20))) ImGui::OpenPopup("row");
    return ImGui::BeginPopup("row");
}

std::string free_key(const Json& object, const std::string& stem) {
    std::string key = stem;
    for (int number = 2; object.find(key); ++number) key = stem + "_" + std::to_string(number);
    return key;
}

/// Calls `edit` with the items or the members of a copy.
Change rearranged(Json holder, const auto& edit) {
    holder.is_array() ? edit(holder.array()) : edit(holder.object());
    return Change::to(std::move(holder));
}

Change with_copy(Json holder, std::size_t i) {
    if (holder.is_array()) {
        holder.array().insert(holder.array().begin() + i + 1, Json{holder[i]});
    } else {
        const Json::Member& member = holder.members()[i];
        holder.object().insert(holder.object().begin() + i + 1, {free_key(holder, member.key), member.value});
    }
    return Change::to(std::move(holder));
}

Change place_items(const Json& holder, std::size_t i) {
    Change change;
    if (menu_item(icon::duplicate, "Duplicate")) change = with_copy(holder, i);
    if (menu_item(icon::up, "Move up", {}, i > 0))
        change = rearranged(holder, [&](auto& all) { std::swap(all[i], all[i - 1]); });
    if (menu_item(icon::down, "Move down", {}, i + 1 < size_of(holder)))
        change = rearranged(holder, [&](auto& all) { std::swap(all[i], all[i + 1]); });
    if (menu_item(icon::trash, "Remove")) change = rearranged(holder, [&](auto& all) { all.erase(all.begin() + i); });
    return change;
}

Change key_field(Kit& kit, const Json& object, std::size_t i, float width) {
    const IdScope id{"key"};
    Change change = plain_text_field(kit, {object.members()[i].key, "name", palette::muted}, width);
    if (change.kind != Change::Kind::set) return change;
    const std::string_view key = change.value.string();
    if (object.find(key) && key != object.members()[i].key) return {Change::Kind::refuse, "that name is taken"};
    Json renamed = object;
    renamed.object()[i].key = key;
    return Change::to(std::move(renamed));
}

class Tree {
public:
    Tree(Kit& kit, Scene scene, float right) : kit_(kit), scene_(scene), right_(right) {}

    void draw_inside(const Json& holder) {
        ImGuiStorage& storage = *ImGui::GetStateStorage();
        const ImGuiID key = ImGui::GetID("listed");
        const std::size_t listed = std::min<std::size_t>(size_of(holder), storage.GetInt(key, page));
        const ImGuiID added_key = ImGui::GetID("added");
        const int added = storage.GetInt(added_key, -1);
        storage.SetInt(added_key, -1);
        for (std::size_t i = 0; i < listed; ++i) {
            if (std::cmp_equal(i, added)) kit_.text_boxes.focus_next();
            draw_row(holder, i);
        }
        if (listed < size_of(holder)) {
            const std::string more = "Show more of " + std::to_string(size_of(holder));
            if (text_button(icon::open, more)) storage.SetInt(key, static_cast<int>(listed) + page);
        }
        if (!text_button(icon::add, holder.is_array() ? "Add an item" : "Add a value")) return;
        // The items of a list are mostly alike.
        Json more = holder;
        if (holder.is_array()) more.array().push_back(holder.items().empty() ? Json{""} : holder.items().back());
        if (holder.is_object()) {
            more.set(free_key(holder, "name"), "");
            storage.SetInt(added_key, static_cast<int>(size_of(holder)));
        }
        note(Change::to(std::move(more)));
    }

    JsonEdit edit;

private:
    void note(Change change) {
        if (change) edit = {path_, std::move(change)};
    }

    /// Says whether the row is unfolded.
    bool draw_arrow(const Json& value) const {
        const ImGuiID key = ImGui::GetID("open");
        const bool open = ImGui::GetStateStorage()->GetBool(key, path_.empty() && size_of(value) <= 8);
        if (!has_rows(value, scene_)) {
            ImGui::Dummy({px(16), ImGui::GetFrameHeight()});
            return false;
        }
        if (icon_button(open ? icon::open : icon::closed, "", palette::faint, px(16)))
            ImGui::GetStateStorage()->SetBool(key, !open);
        return open;
    }

    void draw_row(const Json& holder, std::size_t i) {
        const IdScope id{i};
        const Json& value = holder.is_array() ? holder[i] : holder.members()[i].value;
        const bool open = draw_arrow(value);
        ImGui::SameLine(0, 0);
        if (holder.is_array()) {
            ImGui::Dummy({std::max(px(14), text_width(std::to_string(i))), ImGui::GetFrameHeight()});
            draw_text(item_box(), std::to_string(i), palette::faint);
        } else {
            note(key_field(kit_, holder, i, std::floor(room() * 0.42F)));
        }
        ImGui::SameLine();
        Change change = leaf_control(kit_, value, room(), scene_);
        if (begin_row_menu()) {
            change |= kind_items(value, scene_);
            ImGui::Separator();
            note(place_items(holder, i));
            ImGui::EndPopup();
        }
        if (change && has_rows(change.value, scene_)) ImGui::GetStateStorage()->SetBool(ImGui::GetID("open"), true);
        path_.push_back(holder.is_array() ? Subscript{i} : Subscript{holder.members()[i].key});
        note(std::move(change));
        if (open) {
            ImGui::Indent(px(12));
            draw_inside(value);
            ImGui::Unindent(px(12));
        }
        path_.pop_back();
    }

    /// What is left of the line, less its menu.
    float room() const { return std::max(right_ - ImGui::GetCursorScreenPos().x - px(20), px(48)); }

    Kit& kit_;
    Scene scene_;
    float right_;
    ValuePath path_;
};

} // namespace

Change json_field(Kit& kit, const Json& value, float width, Scene scene) {
    Change change = leaf_control(kit, value, width - px(20), scene);
    if (!begin_row_menu()) return change;
    change |= kind_items(value, scene);
    ImGui::EndPopup();
    return change;
}

JsonEdit json_tree(Kit& kit, const Json& value, float width, Scene scene) {
    if (!has_rows(value, scene)) return {{}, json_field(kit, value, width, scene)};
    Tree tree{kit, scene, ImGui::GetCursorScreenPos().x + width};
    ImGui::BeginGroup();
    tree.draw_inside(value);
    ImGui::EndGroup();
    return std::move(tree.edit);
}

Change json_control(Kit& kit, const Json& value, float width, Scene scene) {
    const JsonEdit edit = json_tree(kit, value, width, scene);
    return edit.change.within([&](Json part) {
        Json whole = value;
        const_cast<Json&>(*find_value(whole, edit.path)) = std::move(part);
        return whole;
    });
}

bool has_rows(const Json& value, Scene scene) {
    // A message with no arguments is one line.
    return value.is_array() || (value.is_object() && !(scene && is_message(value)));
}

} // namespace stage::editor
