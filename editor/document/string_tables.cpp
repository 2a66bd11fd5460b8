#include "document/string_tables.hpp"

#include "document/scene_rewrite.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace stage::editor {
namespace {

/// One of a locale's tables: an object in the scene, or a file.
struct Part {
    ValuePath place;
    std::string file;
    Json messages;
};

/// Less the files that cannot be read, which must not be written over.
std::vector<Part> parts_of(const Document& document, const Json& scene, const std::string& locale) {
    const Json* entry = scene["strings"].find(locale);
    if (!entry) return {};
    std::vector<Part> parts;
    const std::span written = entry->is_array() ? entry->items() : std::span{entry, 1};
    for (std::size_t i = 0; i < written.size(); ++i) {
        Part part{{"strings", locale}, std::string{written[i].string()}, written[i]};
        if (entry->is_array()) part.place.emplace_back(i);
        if (!part.file.empty()) {
            const Result<std::string> text = document.read_file(part.file);
            Result<Json> json = text ? Json::parse(*text) : text.error();
            part.messages = json ? *std::move(json) : Json{};
        }
        if (part.messages.is_object()) parts.push_back(std::move(part));
    }
    return parts;
}

void flatten(const Json& group, const std::string& prefix,
             const std::function<void(const std::string&, std::string_view)>& visit) {
    for (const auto& [name, value, offset] : group.members()) {
        if (value.is_string()) visit(prefix + name, value.string());
        flatten(value, prefix + name + '.', visit);
    }
}

/// Changes a message that the group has, or erases it with the groups that this empties. False if it has none.
bool change_in(Json& group, std::string_view key, const std::optional<std::string>& text) {
    for (auto& [name, value, offset] : group.object()) {
        const bool is_it = value.is_string() && name == key;
        const bool has_it =
            value.is_object() && key.starts_with(name + '.') && change_in(value, key.substr(name.size() + 1), text);
        if (!is_it && !has_it) continue;
        if (is_it && text) value = *text;
        if (!text && value.members().empty()) group.erase(std::string{name});
        return true;
    }
    return false;
}

Result<> add_to(Json& group, std::string_view key, const std::string& text) {
    const std::string_view first = key.substr(0, key.find('.'));
    if (first != key && !group[first].is_string())
        return add_to(member_of(group, first), key.substr(first.size() + 1), text);
    if (group.find(key)) return Error{fmt::format(R"("{}" is a group of messages)", key)};
    group.set(key, text);
    return {};
}

Result<> write(Document& document, const Part& part) {
    if (part.file.empty()) return document.set_value({}, part.place, part.messages);
    return document.set_file(part.file, part.messages.pretty() + '\n');
}

Result<> put_message(Document& document, const std::string& locale, const std::string& key,
                     const std::optional<std::string>& text) {
    std::vector<Part> parts = parts_of(document, document.json(), locale);
    for (auto part = parts.rbegin(); part != parts.rend(); ++part) {
        if (change_in(part->messages, key, text)) return write(document, *part);
    }
    if (!text) return {};
    if (parts.empty() && document.value({}, {"strings", locale}))
        return Error{fmt::format("the strings of {} cannot be read", locale)};
    Part last = parts.empty() ? Part{{"strings", locale}, {}, {}} : parts.back();
    if (Result<> added = add_to(last.messages, key, *text); !added) return added;
    return write(document, last);
}

void rename_uses(Json& json, const std::string& from, const std::string& to) {
    if (json.is_array()) {
        for (Json& item : json.array()) rename_uses(item, from, to);
    }
    if (!json.is_object()) return;
    visit_entries(json, "bind", [&](Json& source) {
        if (source.is_string())
            source = replace_name(source.string(), fmt::format("t('{}'", from), fmt::format("t('{}'", to));
    });
    for (auto& [key, value, offset] : json.object()) {
        if (key == "string" && value.string() == from) value = to;
        if (key != "strings" && key != "data" && key != "user") rename_uses(value, from, to);
    }
}

/// With no new key, deletes the message.
Result<> move_message(Document& document, const std::string& from, const std::optional<std::string>& to) {
    const StringTables tables{document, Catalog{document}};
    if (to && std::ranges::count(tables.keys, *to) > 0) return Error{fmt::format(R"("{}" is taken)", *to)};
    document.end_gesture();
    Result<> done = edit_strictly(document, [&]() -> Result<> {
        for (const StringTables::Column& column : tables.columns) {
            const auto message = column.messages.find(from);
            if (message == column.messages.end()) continue;
            if (!message->second.is_own && to) return Error{fmt::format(R"("{}" is an import's)", from)};
            Result<> moved = put_message(document, column.locale, from, std::nullopt);
            if (moved && to) moved = put_message(document, column.locale, *to, message->second.text);
            if (!moved) return moved;
        }
        Json scene = document.json();
        if (to) rename_uses(scene, from, *to);
        return assign_scene(document, scene);
    });
    document.end_gesture();
    return done;
}

} // namespace

StringTables::StringTables(const Document& document, const Catalog& catalog) {
    std::set<std::string> seen;
    const auto add = [&](const Json& scene, bool is_own) {
        for (const Json::Member& entry : scene["strings"].members()) {
            const auto known = std::ranges::find(columns, entry.key, &Column::locale);
            Column& column = known != columns.end() ? *known : columns.emplace_back(Column{entry.key});
            for (const Part& part : parts_of(document, scene, entry.key)) {
                if (is_own && !part.file.empty()) column.files.push_back(part.file);
                flatten(part.messages, {}, [&](const std::string& key, std::string_view text) {
                    if (is_own || !column.messages.contains(key)) column.messages[key] = {std::string{text}, is_own};
                    if (seen.insert(key).second) keys.push_back(key);
                });
            }
        }
    };
    add(document.json(), true);
    for (const Catalog::Source& source : catalog.sources()) add(source.scene, false);
}

Result<> set_message(Document& document, const std::string& locale, const std::string& key,
                     const std::optional<std::string>& text) {
    return edit_strictly(document, [&] { return put_message(document, locale, key, text); });
}

Result<> rename_message(Document& document, const std::string& from, const std::string& to) {
    if (to.empty()) return Error{"a message needs a key"};
    return from == to ? Result<>{} : move_message(document, from, to);
}

Result<> delete_message(Document& document, const std::string& key) {
    return move_message(document, key, std::nullopt);
}

Result<> move_strings_to_file(Document& document, const std::string& locale, const std::string& path) {
    const Json messages = document.json()["strings"][locale];
    if (!messages.is_object()) return Error{fmt::format("the strings of {} are not written in the scene", locale)};
    if (document.read_file(path)) return Error{fmt::format("{} exists already", path)};
    document.end_gesture();
    Result<> done = edit_strictly(document, [&] {
        const Result<> written = write(document, {{}, path, messages});
        return written ? document.set_value({}, {"strings", locale}, path) : written;
    });
    document.end_gesture();
    return done;
}

} // namespace stage::editor
