#include "document/relocation.hpp"

#include <algorithm>
#include <filesystem>

namespace stage::editor {
namespace {

namespace fs = std::filesystem;

fs::path folder_of(const std::string& scene) {
    std::error_code ignored;
    return fs::absolute(scene.empty() ? "untitled" : scene, ignored).lexically_normal().parent_path();
}

bool is_image_name(std::string_view text) {
    return text.ends_with(".png") || text.ends_with(".jpg") || text.ends_with(".jpeg");
}

} // namespace

std::string path_beside(const std::string& scene, std::string_view named) {
    std::string slashed{named};
    std::ranges::replace(slashed, '\\', '/');
    return (fs::path{scene}.parent_path() / slashed).lexically_normal().generic_string();
}

Relocation::Relocation(const Stage& stage, DraftFiles& files, std::string from, std::string to)
    : files_(files), from_(std::move(from)), to_(std::move(to)) {
    for (const std::string& type : stage.type_names()) {
        for (const PropertyInfo* property : stage.properties_of(type)) {
            if (property->domain.is_path()) path_keys_.insert(property->name);
            if (!property->domain.takes_tokens()) text_keys_.insert(property->name);
        }
    }
    for (const auto& [path, bytes] : files.drafts()) {
        std::error_code ignored;
        const fs::path named = fs::absolute(path, ignored).lexically_proximate(folder_of(from_));
        const std::string place = path_beside(to_, named.generic_string());
        if (files.disk().revision(path) == 0 && files.disk().revision(place) == 0) carried_[path] = place;
    }
}

std::string Relocation::place_of(const std::string& draft) const {
    const auto found = carried_.find(draft);
    return found == carried_.end() ? draft : found->second;
}

bool Relocation::is_path(std::string_view text, const ValuePath& path) const {
    if (text.empty() || text.starts_with('$') || text.find("://") != std::string_view::npos) return false;
    const std::string& table = path.front().key;
    // The key after a table's is an entry's name, which says nothing.
    const std::span keys = std::span{path}.subspan(path.size() > 1 ? 2 : 0);
    const auto is_under = [&](std::string_view key) { return std::ranges::count(keys, key, &Subscript::key) > 0; };
    std::string_view last;
    for (const Subscript& step : keys) last = step.index ? last : step.key;

    if (table == "import" || table == "fonts") return true;
    if (table == "strings") return last.empty();
    if (table == "user" || is_under("user") || is_under("bind") || text_keys_.contains(last)) return false;
    if (table == "data") return is_image_name(text);
    if (!fs::path{text}.has_extension()) return false;
    if (files_.revision(path_beside(from_, text)) != 0) return true;
    if (table == "tokens" || is_under("params")) return is_image_name(text);
    // An image may also be a frame of a sheet.
    return (table == "$schema" || table == "masks" || path_keys_.contains(last)) && text.find('#') == std::string::npos;
}

void Relocation::rewrite_inside(Json& value, ValuePath& path) const {
    const auto descend = [&](Subscript step, Json& inner) {
        path.push_back(std::move(step));
        rewrite_inside(inner, path);
        path.pop_back();
    };
    if (value.is_array()) {
        for (Json& item : value.array()) descend(0, item);
    } else if (value.is_object()) {
        for (Json::Member& member : value.object()) descend(member.key, member.value);
    } else if (value.is_string() && is_path(value.string(), path)) {
        const std::string named = path_beside({}, value.string());
        if (fs::path{named}.is_absolute() || carried_.contains(path_beside(from_, named))) return;
        value = (folder_of(from_) / named).lexically_normal().lexically_proximate(folder_of(to_)).generic_string();
    }
}

void Relocation::rewrite(Json& value, const ValuePath& path) const {
    ValuePath walked = path;
    if (folder_of(from_) != folder_of(to_)) rewrite_inside(value, walked);
}

void Relocation::rewrite(Patch& patch) const {
    const ValuePath in_a_node{"layers", 0};
    if (auto* set = std::get_if<SetValue>(&patch); set && set->value) {
        ValuePath path = set->node.empty() ? ValuePath{} : in_a_node;
        path.insert(path.end(), set->path.begin(), set->path.end());
        rewrite(*set->value, path);
    } else if (auto* insert = std::get_if<InsertNodes>(&patch)) {
        for (Json& node : insert->nodes) rewrite(node, in_a_node);
    } else if (auto* file = std::get_if<SetFile>(&patch)) {
        file->path = place_of(file->path);
    }
}

} // namespace stage::editor
