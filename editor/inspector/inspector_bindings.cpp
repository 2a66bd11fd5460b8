// Inspector: bindings, a list's items and an instance's params.

#include "inspector/inspector.hpp"

#include "inspector/icons.hpp"
#include "inspector/json_editor.hpp"
#include "inspector/pickers.hpp"
#include "inspector/value_text.hpp"

#include <utility>

namespace stage::editor {
namespace {

constexpr std::size_t most_paths = 5000;
constexpr const char* items_key = "items";

/// Of an array, only its first item is listed.
void add_paths(std::vector<Offer>& offers, const std::string& path, const Json& value) {
    if (offers.size() >= most_paths) return;
    const std::string aside = value.is_array()    ? "list of " + std::to_string(value.items().size())
                              : value.is_object() ? "group"
                                                  : text_of(value).substr(0, 200);
    if (!path.empty()) offers.push_back({path, aside, value.is_array() ? icon::type_list : icon::binding});
    if (!value.items().empty()) add_paths(offers, path + "[0]", value[0]);
    for (const Json::Member& member : value.members())
        add_paths(offers, path.empty() ? member.key : path + "." + member.key, member.value);
}

std::vector<Offer> paths_for(Node node, bool only_lists) {
    std::vector<Offer> offers;
    add_paths(offers, "", binding_scope(node));
    add_paths(offers, "", node.stage()->data().get());
    if (only_lists) std::erase_if(offers, [](const Offer& offer) { return !offer.aside.starts_with("list of "); });
    return offers;
}

/// A picked path replaces a lone one, and is added to anything longer that is a template or waits for an operand.
std::string with_path(std::string_view source, const std::string& path, bool is_template) {
    if (!is_template) return source.ends_with(' ') ? std::string{source} + path : path;
    const bool is_lone = source.rfind('{') == 0 && source.ends_with('}') && source.find(' ') == std::string_view::npos;
    return std::string{is_lone ? "" : source} + "{" + path + "}";
}

} // namespace

void Inspector::start_binding(const std::string& key) {
    open_binding_ = key;
    wants_binding_focus_ = true;
}

void Inspector::draw_binding(Subject& subject, const std::string& key, bool is_template) {
    if (!subject.own()["bind"].find(key) && open_binding_ != key) return;
    ImGui::Dummy({px(26), ImGui::GetFrameHeight()});
    draw_text(item_box(), icon::binding, palette::bound, 1);
    ImGui::SameLine();
    draw_expression(subject, key, is_template, ImGui::GetContentRegionAvail().x - 2 * button_width());
}

void Inspector::draw_expression(Subject& subject, const std::string& key, bool is_template, float width) {
    const IdScope id{"binding"};
    const std::string row = "bind " + key;
    const bool is_mixed = subject.is_mixed("bind", State::always);
    const std::string source{subject.own()["bind"][key].string()};
    Change change;
    const auto paths = [&] {
        const Chooser chooser{[&](std::string_view) { return paths_for(subject.node(), key == items_key); },
                              "The scene has no such data yet"};
        if (const auto path = pick_button(kit_, chooser, icon::open, "Pick from the data"))
            change = Change::to(with_path(source, *path, is_template));
    };
    if (open_binding_ == key && std::exchange(wants_binding_focus_, false)) kit_.text_boxes.focus_next();
    ImGui::BeginGroup();
    const char* hint = is_mixed ? "Mixed" : is_template ? "Text with {paths}" : "A path or an expression";
    change |= plain_text_field(kit_, {source, hint, palette::bound}, width, {ImGui::GetFrameHeight(), paths});
    // It stays listed while it is emptied or wrong.
    if (ImGui::IsItemActive()) open_binding_ = key;
    ImGui::SameLine(0, button_width());
    if (icon_button(icon::unbind, "Remove the binding", palette::faint, button_width())) {
        change = {Change::Kind::reset};
        open_binding_.clear();
    }
    ImGui::EndGroup();
    end_row(subject, row, std::move(change), [&](std::optional<Json> value) {
        if (value == Json{""}) value.reset();
        const Result<> checked = value ? check_binding(subject.node(), key, value->string()) : Result<>{};
        return checked ? subject.set_entry("bind", key, std::move(value)) : checked;
    });
    const std::string fault = binding_fault(subject.node(), key);
    if (fault.empty() || refused_key_ == row) return;
    ImGui::Indent(px(30));
    wrapped_text(fault, palette::own);
    ImGui::Unindent(px(30));
}

void Inspector::draw_param(Subject& subject, const std::string& name, const Json& usual) {
    const IdScope id{name};
    const std::string key = "params." + name;
    const Json* own = subject.own()["params"].find(name);
    const Json value = own ? *own : usual;
    const Scene scene = subject.node().scene();
    const float whole = ImGui::GetContentRegionAvail().x;
    ImGui::BeginGroup();
    const ImU32 mark = subject.own()["bind"].find(key) ? palette::bound : own ? palette::own : palette::none;
    const float width = begin_row(title_of(name), mark, key + "\nA parameter of the prefab.");
    ImGui::SameLine();
    Change change = json_field(kit_, value, width, scene);
    ImGui::SameLine(0, 0);
    if (icon_button(icon::binding, "Bind to data", palette::faint, button_width())) start_binding(key);
    ImGui::SameLine(0, 0);
    if (!own) {
        ImGui::Dummy({button_width(), 0});
    } else if (icon_button(icon::reset, "Reset to the prefab's default", palette::faint, button_width())) {
        change = {Change::Kind::reset};
    }
    if (has_rows(value, scene)) change |= json_control(kit_, value, whole - button_width(), scene);
    ImGui::EndGroup();
    end_row(subject, key, std::move(change),
            [&](std::optional<Json> given) { return subject.set_entry("params", name, std::move(given)); });
    draw_binding(subject, key, false);
}

void Inspector::draw_data_group(Subject& subject) {
    if (subject.kind() != Subject::Kind::node || state_ != State::always) return;
    if (subject.types() == std::vector<std::string>{"list"} && mentions(items_key, filter_) &&
        draw_group_header("Data", 0)) {
        const IdScope id{items_key};
        const ImU32 mark = subject.own()["bind"].find(items_key) ? palette::bound : palette::none;
        const float width = begin_row("Items", mark, "The array in the data that has an item for each row.");
        ImGui::SameLine();
        draw_expression(subject, items_key, false, width);
    }
    if (subject.is_mixed("prefab", State::always)) return;
    Json params = declared_params(subject.node());
    if (!mentions("params", filter_))
        std::erase_if(params.object(), [&](const Json::Member& param) { return !mentions(param.key, filter_); });
    if (params.members().empty() || !draw_group_header("Params", std::ssize(subject.own()["params"].members()))) return;
    const IdScope id{"params"};
    for (const Json::Member& param : params.members()) draw_param(subject, param.key, param.value);
}

} // namespace stage::editor
