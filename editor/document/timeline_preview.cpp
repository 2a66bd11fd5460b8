#include "document/timeline_preview.hpp"

namespace stage::editor {

Result<> TimelinePreview::show(const std::string& timeline, double seconds) {
    if (shown_ && shown_->timeline != timeline) leave();
    const Shown wanted{timeline, seconds, document_.revision(), document_.live().loads()};
    if (shown_ == wanted) return {};
    Result<> sought = document_.live().scene().seek(timeline, seconds);
    if (sought) shown_ = wanted;
    if (!sought) leave();
    return sought;
}

void TimelinePreview::leave() {
    // Stopping a timeline would leave its values in the nodes.
    if (shown_ && shown_->loads == document_.live().loads()) document_.reload();
    shown_.reset();
}

} // namespace stage::editor
