#pragma once

#include "document/document.hpp"
#include "inspector/widgets.hpp"

namespace stage::editor {

/// Saving and closing, with the questions that keep either from losing work.
class SaveFlow {
public:
    SaveFlow(Kit& kit, Files& files, Document& document)
        : kit_(kit), files_(files), document_(document), target_(document.file()) {}

    void save();
    void save_as();
    void close();

    /// Draws the question that is open, if any.
    void draw();
    bool is_asking() const { return question_ != Question::none; }
    void cancel();
    bool is_closed() const { return closed_; }
    /// Whether the document has been saved since it was opened.
    bool has_saved() const { return has_saved_; }

private:
    enum class Question : std::uint8_t { none, path, overwrite, failed, unsaved };

    void save_to(SceneFile target);
    void write();
    void ask_path();
    void ask_overwrite();
    void tell_failure();
    void ask_unsaved();
    void draw_message(std::string_view title, std::string_view text) const;

    Kit& kit_;
    Files& files_;
    Document& document_;
    SceneFile target_;
    Question question_ = Question::none;
    std::string typed_path_;
    bool wants_focus_ = false;
    std::string failure_;
    bool closes_when_saved_ = false;
    bool closed_ = false;
    bool has_saved_ = false;
};

} // namespace stage::editor
