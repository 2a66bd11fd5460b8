#pragma once

#include "document/session.hpp"
#include "shell/dialog.hpp"

namespace stage::editor {

/// Opening, saving and closing the session's scenes, with the questions that keep any of that from losing work.
class FileFlow {
public:
    using Then = std::function<void()>;

    FileFlow(Session& session, Dialogs& dialogs) : session_(session), dialogs_(dialogs) {}

    /// Offers the work that was left unsaved in that file, if any.
    void open(const std::string& path);
    void ask_open();
    void ask_recent();
    /// Of work that was left unsaved. With no `path`, of any scene.
    void offer_recovery(const std::optional<std::string>& path);

    // Of the active scene. `then` runs only once it is saved.

    void save(const Then& then = [] {});
    void save_as(const Then& then = [] {});
    void revert();
    void close();

    void quit() { quit_from(0); }
    bool has_quit() const { return has_quit_; }

private:
    Document& document() const { return *session_.active()->document; }
    /// The active scene's file, or one that it might have.
    std::string likely_path() const;
    void save_to(const std::string& path, const Then& then);
    void write(const std::string& path, const Then& then);
    /// `then` runs once the active scene's work is saved, or given up.
    void ask_unsaved(const Then& then);
    void quit_from(std::size_t index);
    void tell_failure(const char* title, const Result<>& result);

    Session& session_;
    Dialogs& dialogs_;
    bool has_quit_ = false;
};

} // namespace stage::editor
