#include "document/session.hpp"

#include "document/node_actions.hpp"
#include "document/scenes_beside.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

namespace stage::editor {
namespace {

/// Work is backed up as soon as the edits pause, and after this many polls if they do not.
constexpr std::uint64_t polls_between_backups = 20;
/// A scene may read thousands of files.
constexpr std::uint64_t polls_between_assets = 4;

bool is_untouched(const Document& document) {
    return document.file().path().empty() && document.revision() == 0;
}

void drop_backup(OpenScene& scene) {
    if (scene.backup) std::exchange(scene.backup, nullptr)->discard();
}

} // namespace

std::string absolute_path(const std::string& path) {
    std::error_code ignored;
    return path.empty() ? path : std::filesystem::absolute(path, ignored).lexically_normal().generic_string();
}

Session::Session(Editor::Setup setup, const UserFolders& folders)
    : settings(folders.config), setup_(std::move(setup)),
      backups_(folders.state.empty() ? "" : folders.state + "/unsaved") {}

Session::Session(Stage& stage, const UserFolders& folders) : Session(Editor::Setup{}, folders) {
    games_stage_ = &stage;
}

void Session::activate(std::shared_ptr<OpenScene> scene) {
    if (games_stage_ && active_ != scene) {
        active_->document->unload();
        scene->document->reload();
    }
    active_ = std::move(scene);
}

std::shared_ptr<OpenScene> Session::find(const std::string& path) const {
    const auto found = std::ranges::find_if(scenes_, [&](const std::shared_ptr<OpenScene>& scene) {
        const std::string& own = scene->document->file().path();
        std::error_code ignored;
        return !own.empty() && (own == absolute_path(path) || std::filesystem::equivalent(own, path, ignored));
    });
    return found == scenes_.end() ? nullptr : *found;
}

Result<> Session::add(const std::string& path, bool reads_file) {
    const auto scene = std::make_shared<OpenScene>();
    if (games_stage_) {
        scene->stage = {games_stage_, [](Stage*) {}};
        if (active_) active_->document->unload();
    } else {
        scene->stage = std::make_shared<Stage>(scene->files);
        // The Problems panel lists them.
        scene->stage->on_problem([](const Problem&) {});
        if (Result<> done = setup_(*scene->stage); !done) return done;
    }
    const SceneFile file{scene->files->disk(), absolute_path(path)};
    scene->disk_revision = file.files().revision(file.path());
    auto opened = reads_file ? Document::open(*scene->stage, file, scene->files)
                             : Document::start(*scene->stage, file, scene->files);
    if (!opened && games_stage_ && active_) active_->document->reload();
    if (!opened) return opened.error();
    scene->document = *std::move(opened);
    scenes_.push_back(scene);
    if (file.exists()) settings.add_recent_file(file.path());
    const std::shared_ptr<OpenScene> before = std::exchange(active_, scene);
    if (before && !path.empty() && is_untouched(*before->document)) std::erase(scenes_, before);
    return {};
}

Result<> Session::open(const std::string& path) {
    std::shared_ptr<OpenScene> scene = find(path);
    if (!scene) return add(path, true);
    activate(std::move(scene));
    return {};
}

Result<> Session::save(const std::string& path) {
    Document& document = *active_->document;
    const std::shared_ptr<OpenScene> holder = find(path);
    if (holder && holder != active_) return Error{"this file is open in another tab; close that first", path};
    const SceneFile file = holder ? document.file() : SceneFile{document.file().files(), absolute_path(path)};
    const std::uint64_t revision = document.revision();
    if (Result<> spared = as_one_step(document, [&] { return spare_other_scenes(document, file); }); !spared)
        return spared;
    const bool has_new_files = document.revision() != revision;
    if (Result<> saved = document.save(file); !saved) {
        if (has_new_files) document.undo();
        return saved;
    }
    active_->disk = OpenScene::Disk::as_seen;
    drop_backup(*active_);
    settings.add_recent_file(file.path());
    return {};
}

void Session::close() {
    const std::shared_ptr<OpenScene> closed = active_;
    drop_backup(*closed);
    if (scenes_.size() == 1 && !add({}, false)) return;
    const auto next = scenes_.erase(std::ranges::find(scenes_, closed));
    activate(next == scenes_.end() ? scenes_.back() : *next);
}

void Session::drop_backups() {
    for (const std::shared_ptr<OpenScene>& scene : scenes_) drop_backup(*scene);
}

Result<> Session::recover(std::unique_ptr<Backup> backup) {
    const std::string path = backup->scene_path();
    const bool has_room = path.empty() && is_untouched(*active_->document);
    // The work is worth having even if its file has become unreadable.
    if (!has_room && !open(path)) {
        if (Result<> started = add(path, false); !started) return started;
    }
    if (Result<> restored = backup->restore(*active_->document); !restored) return restored;
    drop_backup(*active_);
    active_->backup = std::move(backup);
    active_->backed_up = active_->document->revision();
    active_->disk_revision = 0;
    return {};
}

Result<> Session::back_up(OpenScene& scene) {
    const Document& document = *scene.document;
    if (!document.modified()) drop_backup(scene);
    if (Result<> last = scene.backup ? scene.backup->finish_writing() : Result<>{}; !last) return last;
    const bool has_paused = std::exchange(scene.last_seen, document.revision()) == document.revision();
    const bool is_due = has_paused || polls_ % polls_between_backups == 0;
    if (backups_.empty() || !document.modified() || !is_due || scene.backed_up == document.revision()) return {};
    // After a failure, the next edit brings the next try.
    scene.backed_up = document.revision();
    if (!scene.backup) {
        Result<std::unique_ptr<Backup>> made = Backup::create(backups_);
        if (!made) return made.error();
        scene.backup = *std::move(made);
    }
    scene.backup->start_writing(document);
    return {};
}

std::optional<std::string> Session::follow_disk(OpenScene& scene) {
    using Disk = OpenScene::Disk;
    Document& document = *scene.document;
    const SceneFile& file = document.file();
    const std::uint64_t revision = file.path().empty() ? 0 : file.files().revision(file.path());
    if (std::exchange(scene.disk_revision, revision) != revision) {
        scene.disk = revision == 0 ? Disk::removed : file.has_unseen_contents() ? Disk::changed : Disk::as_seen;
        scene.ignores_disk = false;
        if (scene.disk != Disk::changed || document.modified()) return "";
        scene.disk = document.revert() ? Disk::as_seen : Disk::unreadable;
        return scene.disk == Disk::as_seen ? "Reloaded, as another program changed the file. Undo goes back." : "";
    }
    if (polls_ % polls_between_assets != 0 || !scene.files->poll_changes()) return std::nullopt;
    document.reload_files();
    return "";
}

std::optional<Result<std::string>> Session::poll() {
    ++polls_;
    Result<> backed_up;
    for (const std::shared_ptr<OpenScene>& scene : scenes_) {
        if (Result<> done = back_up(*scene); !done) backed_up = done;
    }
    const std::optional<std::string> news = follow_disk(*active_);
    if (!backed_up) return Error{"Unsaved work would not survive a crash: " + backed_up.error().text()};
    return news;
}

} // namespace stage::editor
