#include "canvas/preview_camera.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace stage::editor {
namespace {

constexpr double least_camera_zoom = 1.0 / 64;
constexpr double most_camera_zoom = 64;

Result<> write_camera(Document& document, std::size_t index, Area shown, double zoom) {
    const Json& written = document.json()["views"][index];
    if (written.find("follow"))
        return Error{fmt::format(R"(the view follows "{}", which decides its camera)", written["follow"].string())};
    const bool centered = written.find("focus") != nullptr;
    zoom = std::round(zoom * 1000) / 1000;
    const bool has_zoom = zoom != 1 || written.find("zoom");
    const Point point = centered ? shown.center() : shown.position();
    const Result<> done = document.set_value({}, {"views", index, centered ? "focus" : "camera"},
                                             Json::Array{std::round(point.x) + 0.0, std::round(point.y) + 0.0});
    return done && has_zoom ? document.set_value({}, {"views", index, "zoom"}, zoom) : done;
}

} // namespace

View PreviewCamera::view(const Document& document) const {
    const World world{document.live().scene()};
    return world.view(world.view(index_) ? index_ : 0);
}

PreviewCamera::Aim PreviewCamera::aim(const Document& document) const {
    const View chosen = view(document);
    const auto found = scrubs_.find(chosen.index());
    return found != scrubs_.end() ? found->second.aim : Aim{chosen.shown().center(), chosen.settings().zoom};
}

void PreviewCamera::scrub(const Document& document, Aim aim) {
    scrubs_[view(document).index()].aim = {aim.focus, std::clamp(aim.zoom, least_camera_zoom, most_camera_zoom)};
    apply(document);
}

void PreviewCamera::reset(const Document& document) {
    for (const auto& [index, scrub] : std::exchange(scrubs_, {})) {
        const View view = World{document.live().scene()}.view(index);
        if (view.settings() == scrub.applied) static_cast<void>(view.set(scrub.written));
    }
}

Result<> PreviewCamera::commit(Document& document) {
    apply(document);
    std::map<std::size_t, Area> shown;
    for (const auto& [index, scrub] : scrubs_) shown[index] = World{document.live().scene()}.view(index).shown();
    const std::map<std::size_t, Scrub> scrubs = scrubs_;
    reset(document);
    document.end_gesture();
    Result<> done = document.transact([&]() -> Result<> {
        for (const auto& [index, scrub] : scrubs) {
            if (Result<> written = write_camera(document, index, shown[index], scrub.aim.zoom); !written)
                return written;
        }
        return {};
    });
    document.end_gesture();
    if (!done) scrubs_ = scrubs;
    return done;
}

void PreviewCamera::apply(const Document& document) {
    const World world{document.live().scene()};
    std::erase_if(scrubs_, [&](const auto& entry) { return !world.view(entry.first); });
    for (auto& [index, scrub] : scrubs_) {
        const View view = world.view(index);
        const ViewSettings present = view.settings();
        if (present != scrub.applied) scrub.written = present;
        ViewSettings wanted = scrub.written;
        wanted.camera = scrub.aim.focus;
        wanted.centered = true;
        wanted.zoom = scrub.aim.zoom;
        wanted.follow.clear();
        wanted.bounds.reset();
        if (wanted == present || view.set(wanted)) scrub.applied = std::move(wanted);
    }
}

} // namespace stage::editor
