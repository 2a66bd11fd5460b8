#include "document/art_edits.hpp"
#include "document/binding_text.hpp"

#include <algorithm>
#include <charconv>
#include <numeric>

namespace stage::editor {
namespace {

constexpr double usual_frame_seconds = 0.1;

/// Null unless the value of that key names the entry.
Json swapped(std::string_view key, std::string_view value, std::string_view table, const std::string& from,
             const std::string& to) {
    if (table == "masks") return (key == "mask" || key == "hit_mask") && value == from ? Json{to} : Json{};
    if ((key == "sequence" || (table == "sheets" && key == "sheet")) && value == from) return to;
    if (table != "sheets" || key == "text" || !value.starts_with(from + '#')) return {};
    return to + std::string{value.substr(from.size())};
}

void swap_in_bindings(Json& bindings, std::string_view table, const std::string& from, const std::string& to) {
    if (!bindings.is_object()) return;
    for (Json::Member& binding : bindings.object()) {
        if (!binding.value.is_string()) continue;
        binding.value = replace_results(binding.value.string(), [&](std::string_view name) {
            const Json renamed = swapped(binding.key, name, table, from, to);
            return std::string{renamed.is_null() ? name : renamed.string()};
        });
    }
}

/// A name may lack its extension. Gives -1 for no such frame.
int index_in(const SheetInfo& sheet, const Json& frame) {
    const std::string text = frame.is_string() ? std::string{frame.string()} : frame.compact();
    const auto named = std::ranges::find_if(sheet.frames, [&](const SheetFrame& each) {
        return frame.is_string() && (each.name == text || each.name.substr(0, each.name.rfind('.')) == text);
    });
    int index = named == sheet.frames.end() ? -1 : static_cast<int>(named - sheet.frames.begin());
    if (index < 0) std::from_chars(text.data(), text.data() + text.size(), index);
    return index < std::ssize(sheet.frames) ? index : -1;
}

} // namespace

void swap_art(Json& json, std::string_view table, const std::string& from, const std::string& to) {
    if (json.is_array()) {
        for (Json& item : json.array()) swap_art(item, table, from, to);
    } else if (json.is_object()) {
        for (auto member = json.object().begin(); member != json.object().end();) {
            const std::string& key = member->key;
            const bool is_skipped =
                key == "user" || key == "data" || key == "strings" || key == "note" || key == "bind";
            const Json value = is_skipped ? Json{} : swapped(key, member->value.string(), table, from, to);
            if (!value.is_null()) member->value = value;
            if (key == "bind" && !to.empty()) swap_in_bindings(member->value, table, from, to);
            if (!is_skipped) swap_art(member->value, table, from, to);
            member = !value.is_null() && to.empty() ? json.object().erase(member) : member + 1;
        }
    }
}

Json sheet_for(const Document& document, const std::string& file) {
    Json entry = Json::Object{{"file", file}};
    const Result<std::string> bytes = document.read_file(file);
    const Result<Bitmap> picture = bytes ? Bitmap::decode(*bytes) : bytes.error();
    if (!picture) return entry;
    const int side = std::min(picture->width, picture->height);
    if (picture->width > side && picture->width % side == 0) entry.set("columns", picture->width / side);
    if (picture->height > side && picture->height % side == 0) entry.set("rows", picture->height / side);
    return entry;
}

Run Run::of(const Json& entry, const SheetInfo& sheet) {
    Run run{{}, "loop"};
    const auto tag = std::ranges::find(sheet.tags, entry["tag"].string(), &SheetTag::name);
    if (tag != sheet.tags.end()) {
        run = {tag->frames, tag->pingpong ? "pingpong" : tag->repeat == 1 ? "once" : "loop"};
    } else if (entry.find("frames")) {
        for (const Json& frame : entry["frames"].items()) run.frames.push_back(index_in(sheet, frame));
        std::erase_if(run.frames, [](int frame) { return frame < 0; });
    } else {
        const auto all = static_cast<double>(sheet.frames.size());
        const double first = std::clamp(entry["first"].number(), 0.0, all);
        const double count = std::clamp(entry.find("count") ? entry["count"].number() : all, 0.0, all - first);
        run.frames.resize(static_cast<std::size_t>(count));
        std::iota(run.frames.begin(), run.frames.end(), static_cast<int>(first));
    }
    for (const std::string_view mode : {"loop", "once", "pingpong"}) {
        if (entry["mode"].string() == mode) run.mode = mode;
    }
    const double fps = entry["fps"].number();
    for (std::size_t i = 0; i < run.frames.size(); ++i) {
        const double own = sheet.frames[run.frames[i]].seconds;
        const bool is_shown_twice = run.mode == "pingpong" && i > 0 && i + 1 < run.frames.size();
        run.seconds += (fps > 0 ? 1 / fps : own > 0 ? own : usual_frame_seconds) * (is_shown_twice ? 2 : 1);
    }
    return run;
}

Json with_frames(Json entry, const std::vector<int>& frames) {
    const bool is_run = std::ranges::adjacent_find(frames, [](int a, int b) { return b != a + 1; }) == frames.end();
    entry.erase("tag");
    if (is_run) entry.erase("frames");
    if (!is_run) entry.set("frames", Json::Array{frames.begin(), frames.end()});
    if (is_run && !frames.empty()) {
        entry.set("first", frames.front());
        entry.set("count", frames.size());
    } else {
        entry.erase("first");
        entry.erase("count");
    }
    return entry;
}

bool picks_frames(const Json& entry) {
    return entry.find("first") || entry.find("count") || entry.find("frames") || entry.find("tag");
}

std::string action_in(std::string_view name, std::string_view key) {
    if (!name.starts_with(std::string{key} + '_')) return {};
    name.remove_prefix(key.size());
    for (const std::string_view facing : {"_east", "_south", "_west", "_north"}) {
        if (name.ends_with(facing)) name.remove_suffix(facing.size());
    }
    return std::string{name.substr(name.empty() ? 0 : 1)};
}

} // namespace stage::editor
