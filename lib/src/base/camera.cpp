#include <stage/camera.hpp>

#include <algorithm>

namespace stage {
namespace {

double held(double start, double length, double bound_start, double bound_length) {
    const double spare = bound_length - length;
    return spare < 0 ? bound_start + spare / 2 : std::clamp(start, bound_start, bound_start + spare);
}

} // namespace

Area Camera::shown() const {
    const Point seen = size / zoom;
    Area area{focus.x - seen.x / 2, focus.y - seen.y / 2, seen.x, seen.y};
    if (bounds) {
        area.x = held(area.x, area.width, bounds->x, bounds->width);
        area.y = held(area.y, area.height, bounds->y, bounds->height);
    }
    return area;
}

void Camera::zoom_about(Point in_pane, double new_zoom) {
    focus = to_world(in_pane) + (size / 2 - in_pane) / new_zoom;
    zoom = new_zoom;
    focus = shown().center();
}

} // namespace stage
