#include "shell/file_flow.hpp"

#include "inspector/icons.hpp"
#include "shell/file_dialog.hpp"
#include "shell/picker.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ctime>

namespace stage::editor {
namespace {

using Choices = std::vector<Question::Choice>;

std::string time_ago(std::int64_t time) {
    const std::int64_t minutes = (std::time(nullptr) - time) / 60;
    if (minutes < 2) return "a moment ago";
    if (minutes < 120) return fmt::format("{} minutes ago", minutes);
    return minutes < 48 * 60 ? fmt::format("{} hours ago", minutes / 60)
                             : fmt::format("{} days ago", minutes / (24 * 60));
}

} // namespace

void FileFlow::tell_failure(const char* title, const Result<>& result) {
    if (!result) dialogs_.open<Question>(title, "Nothing was changed.", Choices{{"OK"}}, result.error().text());
}

std::string FileFlow::likely_path() const {
    return document().file().path().empty() ? "scene.json" : document().file().path();
}

void FileFlow::open(const std::string& path) {
    const Result<> opened = session_.open(path);
    tell_failure("The file was not opened", opened);
    if (opened && !path.empty()) offer_recovery(absolute_path(path));
}

void FileFlow::ask_open() {
    dialogs_.open<FileDialog>(FileDialog::Purpose::open, likely_path(), session_.settings.recent_files(),
                              [this](const std::string& path) { open(path); });
}

void FileFlow::ask_recent() {
    std::vector<PickerDialog::Item> items;
    for (const std::string& path : session_.settings.recent_files()) {
        const std::filesystem::path file{path};
        items.push_back(
            {icon::scene_file, file.filename().string(), file.parent_path().string(), [this, path] { open(path); }});
    }
    dialogs_.open<PickerDialog>("Open a recent scene", std::move(items));
}

void FileFlow::offer_recovery(const std::optional<std::string>& path) {
    for (std::unique_ptr<Backup>& found : session_.find_abandoned()) {
        std::error_code ignored;
        const std::string scene = found->scene_path();
        if (path && scene != path && !std::filesystem::equivalent(scene, *path, ignored)) continue;
        // While it is offered, no other editor can take it.
        const auto backup = std::make_shared<std::unique_ptr<Backup>>(std::move(found));
        const auto discard = [this, backup, path] {
            (*backup)->discard();
            offer_recovery(path);
        };
        const auto recover = [this, backup, path] {
            const Result<> recovered = session_.recover(std::move(*backup));
            tell_failure("The work was not recovered", recovered);
            if (recovered) offer_recovery(path);
        };
        const std::string name = scene.empty() ? "a new scene" : std::filesystem::path{scene}.filename().string();
        return dialogs_.open<Question>(
            fmt::format("Recover the unsaved work on {}?", name),
            fmt::format("The editor ended without saving changes made {}. Recovering them leaves the file as it is "
                        "until you save.",
                        time_ago((*backup)->time())),
            Choices{{"Discard", discard}, {"Later"}, {"Recover", recover}});
    }
}

void FileFlow::save(const Then& then) {
    document().file().path().empty() ? save_as(then) : save_to(document().file().path(), then);
}

void FileFlow::save_as(const Then& then) {
    dialogs_.open<FileDialog>(FileDialog::Purpose::save, likely_path(), session_.settings.recent_files(),
                              [this, then](const std::string& path) { save_to(path, then); });
}

void FileFlow::save_to(const std::string& path, const Then& then) {
    const bool is_own = session_.find(path) == session_.active();
    const SceneFile target = is_own ? document().file() : SceneFile{document().file().files(), path};
    if (!target.has_unseen_contents()) return write(target.path(), then);
    dialogs_.open<Question>(fmt::format("{} {}", target.name(), is_own ? "has changed on disk" : "already exists"),
                            "Overwriting it loses what is in it now. Saving under another name keeps both.",
                            Choices{{"Overwrite", [this, path, then] { write(path, then); }},
                                    {"Cancel"},
                                    {"Save as…", [this, then] { save_as(then); }}});
}

void FileFlow::write(const std::string& path, const Then& then) {
    const Result<> saved = session_.save(path);
    if (saved) return then();
    dialogs_.open<Question>("The scene was not saved", "The file is as it was, and your changes are still here.",
                            Choices{{"Save as…", [this, then] { save_as(then); }}, {"OK"}}, saved.error().text());
}

void FileFlow::revert() {
    const Result<> reverted = document().revert();
    tell_failure("The file was not loaded", reverted);
    if (reverted) session_.active()->disk = OpenScene::Disk::as_seen;
}

void FileFlow::ask_unsaved(const Then& then) {
    if (!session_.active()->has_unsaved_work()) return then();
    dialogs_.open<Question>(fmt::format("Save the changes to {}?", document().file().name()),
                            "They are lost if you discard them.",
                            Choices{{"Discard", then}, {"Cancel"}, {"Save", [this, then] { save(then); }}});
}

void FileFlow::close() {
    ask_unsaved([this] { session_.close(); });
}

void FileFlow::quit_from(std::size_t index) {
    // Nothing is given up until every question has its answer.
    for (; index < session_.scenes().size(); ++index) {
        if (!session_.scenes()[index]->has_unsaved_work()) continue;
        session_.activate(session_.scenes()[index]);
        return ask_unsaved([this, index] { quit_from(index + 1); });
    }
    session_.drop_backups();
    has_quit_ = true;
}

} // namespace stage::editor
