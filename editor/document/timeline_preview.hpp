#pragma once

#include "document/catalog.hpp"

namespace stage::editor {

/// Holds the live scene at a time of one timeline. It never writes to the document, and sends no markers.
class TimelinePreview {
public:
    explicit TimelinePreview(Document& document) : document_(document), catalog_(document) {}

    /// Cheap while nothing changes, and to be called again after each edit.
    Result<> show(const std::string& timeline, double seconds);
    /// Puts the scene back at rest.
    void leave();

private:
    struct Shown {
        std::string timeline;
        /// The targets and properties of its tracks.
        std::set<std::pair<std::string, std::string>> driven;
        double seconds = 0;
        std::uint64_t revision = 0;
        std::uint64_t loads = 0;
        std::uint64_t table_loads = 0;

        bool operator==(const Shown&) const = default;
    };

    Document& document_;
    Catalog catalog_;
    std::optional<Shown> shown_;
};

} // namespace stage::editor
