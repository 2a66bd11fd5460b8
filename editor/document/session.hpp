#pragma once

#include "document/backup.hpp"
#include "document/settings.hpp"
#include "document/user_folders.hpp"

#include <stage/editor.hpp>

namespace stage::editor {

/// A scene that is open in a tab.
struct OpenScene {
    enum class Disk : std::uint8_t {
        as_seen,
        changed,    ///< By another program, while there are changes here too.
        unreadable, ///< It holds something that the editor cannot open.
        removed,
    };

    std::shared_ptr<DraftFiles> files = std::make_shared<DraftFiles>();
    /// Its own, or the game's.
    std::shared_ptr<Stage> stage;
    std::unique_ptr<Document> document;
    Disk disk = Disk::as_seen;
    /// Whether the designer has chosen to keep this version, since the file last changed.
    bool ignores_disk = false;
    std::uint64_t disk_revision = 0;

    std::unique_ptr<Backup> backup;
    /// The document's revision that the backup holds, and the one that it had when last looked at.
    std::uint64_t backed_up = 0;
    std::uint64_t last_seen = 0;

    /// Whether closing it would lose anything. A scene whose file is gone or spoiled is the last copy.
    bool has_unsaved_work() const { return document->modified() || disk != Disk::as_seen; }
};

/// The scenes that are open, of which there is always one, and what keeps their work safe. It knows no window.
class Session {
public:
    /// Each scene gets a stage of its own.
    Session(Editor::Setup setup, const UserFolders& folders);
    /// The scenes take turns on the game's stage.
    Session(Stage& stage, const UserFolders& folders);

    Settings settings;

    /// Empty where the scenes share the game's stage.
    const Editor::Setup& setup() const { return setup_; }

    const std::vector<std::shared_ptr<OpenScene>>& scenes() const { return scenes_; }
    const std::shared_ptr<OpenScene>& active() const { return active_; }
    void activate(std::shared_ptr<OpenScene> scene);
    /// Null if that file is not open.
    std::shared_ptr<OpenScene> find(const std::string& path) const;

    /// Activates the scene if it is open already. An empty path, or one with no file, starts a new scene.
    /// A file takes the place of a new scene that was never touched.
    Result<> open(const std::string& path);
    /// Of the active scene, as is `close`.
    Result<> save(const std::string& path);
    /// Its unsaved work is gone for good. A new scene takes the place of the last.
    void close();

    /// For when the designer quits, and gives up what is unsaved.
    void drop_backups();
    /// Work that an editor left unsaved.
    std::vector<std::unique_ptr<Backup>> find_abandoned() const { return Backup::find_abandoned(backups_); }
    /// Opens the scene with that work as its last step.
    Result<> recover(std::unique_ptr<Backup> backup);

    /// Call every `poll_seconds`: it backs up unsaved work, and follows other programs' changes to the files.
    /// Gives news for the designer, which may be empty, if there is anything new to show.
    std::optional<Result<std::string>> poll();
    static constexpr double poll_seconds = 0.25;

private:
    Result<> add(const std::string& path, bool reads_file);
    Result<> back_up(OpenScene& scene);
    std::optional<std::string> follow_disk(OpenScene& scene);

    Editor::Setup setup_;
    Stage* games_stage_ = nullptr;
    std::string backups_;
    std::vector<std::shared_ptr<OpenScene>> scenes_;
    std::shared_ptr<OpenScene> active_;
    std::uint64_t polls_ = 0;
};

/// The path by which a session knows a file, wherever the program's working folder is.
std::string absolute_path(const std::string& path);

} // namespace stage::editor
