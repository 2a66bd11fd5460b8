#include "document/timeline_preview.hpp"

namespace stage::editor {

Result<> TimelinePreview::show(const std::string& timeline, double seconds) {
    const LiveScene& live = document_.live();
    std::set<std::pair<std::string, std::string>> driven;
    bool reads_start = false;
    const std::optional<Catalog::Entry> entry = catalog_.find("timelines", timeline);
    for (const Json& track : entry ? (*entry->value)["tracks"].items() : std::span<const Json>{}) {
        driven.emplace(track["target"].string(), track["property"].string());
        reads_start |= std::ranges::any_of(track["keys"].items(), [](const Json& key) { return !key.find("value"); });
    }
    // Read again while it is held, a timeline would take the value that it holds for the one at the start.
    if (shown_ && (shown_->timeline != timeline || !std::ranges::includes(driven, shown_->driven) ||
                   (reads_start && shown_->table_loads != live.table_loads())))
        leave();
    const Shown wanted{timeline, std::move(driven), seconds, document_.revision(), live.loads(), live.table_loads()};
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
