#include "shell/file_dialog.hpp"

#include "document/session.hpp"
#include "inspector/icons.hpp"
#include "inspector/value_text.hpp"
#include "shell/docks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace stage::editor {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_places = 10;

std::string size_text(std::uintmax_t bytes) {
    return bytes < 1'000'000 ? fmt::format("{} kB", (bytes + 999) / 1000)
                             : fmt::format("{:.1f} MB", static_cast<double>(bytes) / 1e6);
}

std::string name_of(const fs::path& folder) {
    return folder == home_folder() ? "Home" : folder.has_filename() ? folder.filename().string() : folder.string();
}

} // namespace

FileDialog::FileDialog(Purpose purpose, const std::string& path, const std::vector<std::string>& recent, Done done)
    : purpose_(purpose), done_(std::move(done)) {
    const fs::path file = absolute_path(path);
    std::vector<fs::path> folders{home_folder(), fs::path{absolute_path("file")}.parent_path(), file.parent_path()};
    for (const std::string& other : recent) folders.push_back(fs::path{other}.parent_path());
    for (const fs::path& folder : folders) {
        if (!folder.empty() && places_.size() < most_places && std::ranges::count(places_, folder) == 0)
            places_.push_back(folder);
    }
    if (purpose == Purpose::save) file_name_ = file.filename().string();
    go_to(file.parent_path());
}

void FileDialog::go_to(const fs::path& folder) {
    folder_ = folder.has_filename() ? folder : folder.parent_path();
    entries_.clear();
    row_ = -1;
    scrolls_to_top_ = true;
    put_name(file_name_);
    std::error_code error;
    for (fs::directory_iterator entry{folder_, error}; !error && entry != fs::directory_iterator{};
         entry.increment(error)) {
        std::error_code ignored;
        const std::string name = entry->path().filename().string();
        if (name.starts_with('.')) continue;
        if (entry->is_directory(ignored)) {
            entries_.push_back({name, true, {}});
        } else if (entry->is_regular_file(ignored) && lower_case(entry->path().extension().string()) == ".json") {
            entries_.push_back({name, false, size_text(entry->file_size(ignored))});
        }
    }
    failure_ = error ? "This folder cannot be read: " + error.message() : "";
    std::ranges::sort(entries_, [](const Entry& a, const Entry& b) {
        return a.is_folder != b.is_folder ? a.is_folder : lower_case(a.name) < lower_case(b.name);
    });
}

void FileDialog::put_name(std::string name) {
    name_ = std::move(name);
    // A text box that has the keyboard keeps what was typed into it.
    ImGui::ClearActiveID();
}

fs::path FileDialog::named() const {
    const bool is_home = name_ == "~" || name_.starts_with("~/");
    return (is_home ? fs::path{home_folder() + name_.substr(1)} : folder_ / name_).lexically_normal();
}

void FileDialog::make_folder() {
    std::error_code error;
    if (name_.empty() || name_ == file_name_) {
        failure_ = "Type the new folder's name first.";
    } else if (fs::create_directories(named(), error); error) {
        failure_ = "The folder cannot be made: " + error.message();
    } else {
        go_to(named());
    }
}

std::optional<std::string> FileDialog::accept() {
    if (name_.empty()) return std::nullopt;
    fs::path path = named();
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
        go_to(path);
        return std::nullopt;
    }
    if (path.has_filename() && !path.has_extension() && !fs::exists(path, ignored)) path += ".json";
    if (!fs::is_directory(path.parent_path(), ignored)) {
        failure_ = "There is no folder " + path.parent_path().string();
    } else if (purpose_ == Purpose::open && !fs::exists(path, ignored)) {
        failure_ = "There is no file " + path.string();
    } else {
        return path.generic_string();
    }
    return std::nullopt;
}

void FileDialog::draw_trail() {
    ImGui::BeginDisabled(folder_ == folder_.root_path());
    fs::path chosen = icon_button(icon::up, "The folder above   Alt+Up") ? folder_.parent_path() : fs::path{};
    ImGui::EndDisabled();
    // As many of the last folders as fit.
    std::vector<fs::path> trail;
    float room = ImGui::GetContentRegionAvail().x - px(40);
    for (fs::path folder = folder_; (room -= text_width(name_of(folder)) + px(28)) > 0; folder = folder.parent_path()) {
        trail.insert(trail.begin(), folder);
        if (folder == folder.root_path()) break;
    }
    for (const fs::path& folder : trail) {
        const IdScope id{folder.string()};
        const std::string name = name_of(folder);
        ImGui::SameLine(0, 0);
        if (icon_button(name.c_str(), "", folder == folder_ ? palette::text : palette::muted,
                        text_width(name) + px(12)))
            chosen = folder;
        if (folder == folder_) break;
        ImGui::SameLine(0, 0);
        label(icon::closed, palette::faint);
    }
    if (!chosen.empty()) go_to(chosen);
}

void FileDialog::draw_places() {
    for (const fs::path& place : places_) {
        const IdScope id{place.string()};
        if (list_row(place == home_folder() ? icon::home_folder : icon::directory, name_of(place), {},
                     place == folder_))
            go_to(place);
        tooltip(place.string());
    }
}

bool FileDialog::draw_entries(std::optional<KeyChord> pressed) {
    if (std::exchange(scrolls_to_top_, false)) ImGui::SetScrollY(0);
    if (entries_.empty())
        draw_text(ImGui::GetCurrentWindow()->Rect(), "No scenes or folders here", palette::faint, 0.5F);
    bool is_picked = walk_rows(pressed, row_, entries_.size());
    bool is_opened = false;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(entries_.size()), list_row_height());
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const IdScope id{static_cast<std::size_t>(row)};
            const Entry& entry = entries_[row];
            if (!list_row(entry.is_folder ? icon::directory : icon::scene_file, entry.name, entry.details, row == row_))
                continue;
            is_opened = row == row_ && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
            is_picked = true;
            row_ = row;
        }
    }
    if (is_picked) put_name(entries_[row_].name);
    return is_opened;
}

std::function<void()> FileDialog::draw(Kit& kit, std::optional<KeyChord> pressed) {
    const bool saves = purpose_ == Purpose::save;
    heading(kit, saves ? "Save the scene as" : "Open a scene");
    if (pressed == KeyChord{Key::up, {.alt = true}}) {
        go_to(folder_.parent_path());
        pressed.reset();
    }
    draw_trail();

    const float height = std::clamp(ImGui::GetIO().DisplaySize.y - px(260), px(60), px(320));
    bool is_accepted = false;
    {
        const Pane pane{"places", {px(180), height}, px(0, 4)};
        draw_places();
    }
    ImGui::SameLine(0, px(8));
    {
        ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, px(6));
        const Pane pane{"entries", {0, height}, px(4, 4), palette::panel};
        ImGui::PopStyleVar();
        is_accepted = draw_entries(pressed);
    }

    ImGui::Spacing();
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown() && !ImGui::IsMouseReleased(ImGuiMouseButton_Left))
        kit.text_boxes.focus_next();
    const float width = ImGui::GetContentRegionAvail().x - (saves ? ImGui::GetFrameHeight() + px(4) : 0);
    if (Typed typed = text_field(kit, {name_, "A name, or a whole path"}, width); typed.text) {
        name_ = *std::move(typed.text);
        failure_.clear();
        row_ = -1;
    }
    if (saves) {
        ImGui::SameLine(0, px(4));
        if (icon_button(icon::new_folder, "Make a folder of this name")) make_folder();
    }
    label(failure_.empty() && saves ? "Paths to images, fonts and imports are kept right." : failure_,
          failure_.empty() ? palette::faint : palette::danger);

    const std::string labels[] = {"Cancel", saves ? "Save" : "Open"};
    const std::optional<std::size_t> chosen = choose(labels, pressed);
    if (chosen == 0) return [] {};
    const std::optional<std::string> path = is_accepted || chosen ? accept() : std::nullopt;
    if (!path) return nullptr;
    return [done = done_, path] { done(*path); };
}

} // namespace stage::editor
