#pragma once

#include "document/document.hpp"

#include <stage/world.hpp>

#include <map>

namespace stage::editor {

/// Where the designer has scrubbed the cameras to, which the document does not hear of. The canvas shows it.
/// A scene has one: `context.shared<PreviewCamera>()`.
class PreviewCamera {
public:
    struct Aim {
        /// The world point at the view's center.
        Point focus;
        double zoom = 1;
    };

    /// The view that was last pressed on the canvas, which is the one that the calls below mean.
    View view(const Document& document) const;
    void choose_view(std::size_t index) { index_ = index; }

    /// Scrubbed or not.
    Aim aim(const Document& document) const;
    /// A scrubbed camera follows no node and has no bounds.
    void scrub(const Document& document, Aim aim);
    bool is_scrubbed() const { return !scrubs_.empty(); }
    /// Gives every view the document's camera again.
    void reset(const Document& document);
    /// Writes every scrubbed camera to its view, as one undo step.
    Result<> commit(Document& document);

    /// Puts the scrubbed cameras back after an edit or a load replaced them.
    void apply(const Document& document);

private:
    struct Scrub {
        Aim aim;
        ViewSettings written = {};
        /// While the live view still has these, `written` is up to date.
        std::optional<ViewSettings> applied = {};
    };

    std::size_t index_ = 0;
    std::map<std::size_t, Scrub> scrubs_;
};

} // namespace stage::editor
