// The node type `shape`: its properties and its picture.

#include "nodes/shape.hpp"

#include "art/colors.hpp"
#include "art/line_font.hpp"
#include "art/plane.hpp"
#include "nodes/rows.hpp"

#include <stage/inspection.hpp>
#include <stage/messages.hpp>
#include <stage/viewing.hpp>

#include <fmt/core.h>

namespace stage::vector {
namespace {

/// Empty for the hue wheel.
using Ramp = std::vector<Color>;

Result<Points> parse_points(const Json& json) {
    if (!json.is_array()) return Error{fmt::format("points cannot be {}: expected [[x, y], ...]", shown(json))};
    const std::span<const Json> items = json.items();
    const bool is_flat = !items.empty() && items.size() % 2 == 0 && items[0].is_number();
    const std::size_t count = is_flat ? items.size() / 2 : items.size();
    if (count > limits::outline_points)
        return Error{fmt::format("over the limit of {} points", limits::outline_points)};
    const auto is_number = [](const Json& number) {
        return number.is_number() && std::abs(number.number()) <= limits::number;
    };
    Points points;
    for (std::size_t i = 0; i < count; ++i) {
        const std::span<const Json> pair = is_flat ? items.subspan(2 * i, 2) : items[i].items();
        if (pair.size() != 2 || !std::ranges::all_of(pair, is_number)) {
            return Error{fmt::format("point {} of points cannot be {}: expected [x, y], each from -1e9 to 1e9", i,
                                     shown(is_flat ? Json::Array{pair[0], pair[1]} : items[i]))};
        }
        points.push_back({static_cast<float>(pair[0].number()), static_cast<float>(pair[1].number())});
    }
    return points;
}

Result<Ramp> parse_ramp(const Json& json) {
    if (json.string() == "rainbow") return Ramp{};
    if (std::optional<Ramp> ramp = palette_from(json)) return *std::move(ramp);
    return Error{fmt::format(R"(ramp cannot be {}: expected "rainbow", or up to {} colours)", shown(json),
                             limits::palette_colors)};
}

bool is_part(Node node) {
    return node.parent().type() == ShapeArt::type_name;
}

/// The node whose value a shape uses: a part that says nothing of a property has its shape's.
Node owner_of(Node node, PropertyKey property) {
    for (; is_part(node); node = node.parent()) {
        if (source_of(node, property.name).kind != ValueSource::Kind::initial) break;
    }
    return node;
}

} // namespace

void ShapeArt::read(Node node) {
    const auto source = [node](PropertyKey property) { return owner_of(node, property); };
    Outline outline{.points = parsed<Points>(node, prop::points),
                    .closed = node.get(prop::closed),
                    .stroke = read_stroke(source),
                    .fill = source(prop::fill).get(prop::fill),
                    .lettering = node.get(prop::lettering),
                    .lettering_height = node.get(prop::font_size),
                    .align = node.get(prop::text_align),
                    .halo = studio_->halo};
    if (const auto ramp = parsed<Ramp>(source(prop::ramp), prop::ramp)) {
        outline.stroke.ramp = ramp->empty() ? rainbow_ramp(outline.closed) : *ramp;
        outline.stroke.ramp_shift = source(prop::ramp_shift).get(prop::ramp_shift);
    }
    if (outline != outline_) {
        const Vec2 old_size = measure(node, 0);
        const bool reshapes = outline.points != outline_.points || outline.stroke.width != outline_.stroke.width;
        outline_ = std::move(outline);
        pack();
        reshapes || measure(node, 0) != old_size ? node.remeasure() : node.repaint();
    }

    hit_mode_ = source(prop::hit_mode).get(prop::hit_mode);
    const float tolerance = source(prop::hit_tolerance).get(prop::hit_tolerance);
    if (std::exchange(hit_tolerance_, tolerance) != tolerance) node.remeasure();

    const Vec2 wrap{node.get(prop::wrap_width), node.get(prop::wrap_height)};
    const bool wraps = is_part(node) ? whole().wraps_ : wrap != Vec2{};
    if (wraps_ != wraps || wrap_ != wrap) node.remeasure();
    wraps_ = wraps;
    wrap_ = wrap;
    follow_views(node, wraps);

    bool shattered = false;
    for (Node up = node; up.type() == type_name; up = up.parent()) shattered |= up.get(prop::shattered);
    if (shattered != shards_.has_value()) {
        shattered ? shatter(node) : shards_.reset();
        node.remeasure();
    }
    for (Node child = node.first_child(); child; child = child.next_sibling()) {
        if (ShapeArt* part = of<ShapeArt>(child)) part->changed(child);
    }
}

void ShapeArt::pack() {
    ++studio_->outlines_packed;
    geometry_.clear();
    geometry_.fill(points(), outline_.fill);
    geometry_.stroke(points(), outline_.closed, outline_.stroke, outline_.halo);
    trace_text(outline_.lettering.view(), {}, outline_.lettering_height, outline_.align,
               [&](std::span<const Vec2> path) { geometry_.stroke(path, false, outline_.stroke, outline_.halo); });
}

/// Its box reaches from (0, 0) to its farthest points.
Vec2 ShapeArt::measure(Node /*node*/, float /*max_width*/) {
    Vec2 size = lettering_size(outline_.lettering.view(), outline_.lettering_height);
    for (const Vec2 point : points()) size = {std::max(size.x, point.x), std::max(size.y, point.y)};
    return size;
}

void ShapeArt::shatter(Node node) {
    Node top = node;
    while (is_part(top) && !top.get(prop::shattered)) top = top.parent();
    // The middle of all that shatters, in this part's units.
    const Affine to_own = node.to_layer().inverse().value_or(Affine{});
    std::vector<Vec2> middles;
    for (const auto& [from, to] : Shape{top}.segments()) middles.push_back(to_own((from + to) / 2));
    Shards::Throw how{.center = {},
                      .speed = top.get(prop::shatter_speed) * scale_of(to_own),
                      .spin = top.get(prop::shatter_spin),
                      .life = top.get(prop::shatter_life),
                      .drag = top.get(prop::shatter_drag)};
    for (const Vec2 middle : middles) how.center = how.center + middle / static_cast<float>(middles.size());
    for (const Vec2 middle : middles) how.radius = std::max(how.radius, length(middle - how.center));
    shards_.emplace(geometry_, how, studio_->chance);
    node.wake();
}

bool ShapeArt::tick(Node node, double seconds) {
    if (!shards_) return false;
    node.repaint();
    bool any_left = shards_->advance(seconds);
    if (!removes_itself) return any_left;
    for_each_part({}, [&](const ShapeArt& part, const Affine&) { any_left |= part.is_shattering(); });
    if (!any_left) node.remove();
    return any_left;
}

/// The copies keep their distance in the parent's units, so in the node's own they move as it turns.
bool ShapeArt::see(Node /*node*/, std::span<const Rect> /*shown*/) {
    return wraps_;
}

void ShapeArt::draw(Node /*node*/) {
    if (shards_) {
        for (const Vec2 shift : shifts()) shards_->draw(drawing_, shift);
        return;
    }
    add(geometry_);
    if (!wraps_) return;
    for (const Vec2 shift : shifts()) {
        if (shift != Vec2{}) add(geometry_, Affine::translation(shift));
    }
}

void ShapeArt::count(VectorArt::Counts& counts) const {
    Art::count(counts);
    counts.shapes += !shards_ && !is_part(node()) ? 1 : 0;
    counts.shards += shards_ ? shards_->size() : 0;
}

NodeType shape_type(const std::shared_ptr<Studio>& studio) {
    const auto named = [](PropertyKey property) { return std::string{property.name}; };
    std::vector<PropertyInfo> rows{
        json_row(prop::points.name, load_json<Points, parse_points>,
                 "The outline, as [[x, y], ...] from the node's top left."),
        {named(prop::closed), true, "Joins the last point to the first."},
        {named(prop::fill), Fill{}, "A colour or a gradient inside the outline."},
        json_row(prop::ramp.name, load_json<Ramp, parse_ramp>,
                 R"(Colours along the whole outline, or "rainbow", in place of stroke.)"),
        number_row(prop::ramp_shift.name, 0, "Moves the ramp along, by a share of the outline.", -limits::number),
        {named(prop::lettering),
         String{},
         "Text in the line font, font_size high and set about (0, 0) by text_align.",
         {.use = StringUse::text}},
        number_row(prop::wrap_width.name, 0, "The width of a field that wraps: a copy shows at its other side."),
        number_row(prop::wrap_height.name, 0, "The same for its height."),
        keyword_row(prop::hit_mode.name, {"auto", "fill", "stroke"},
                    "What is hit; auto is the line, and the inside if it is closed or filled."),
        number_row(prop::hit_tolerance.name, 6, "How far from the line still hits it, in the layer's units."),
        {named(prop::shattered), false, "True makes its segments fly apart and fade; false puts it back."},
        number_row(prop::shatter_speed.name, 90, "Of the outermost shards."),
        number_row(prop::shatter_spin.name, 180, "The most degrees that a shard turns in a second."),
        number_row(prop::shatter_life.name, 1.2F, "Seconds until the last shard is gone."),
        number_row(prop::shatter_drag.name, 0.6F, "How quickly shards slow down.", 0, 1000)};
    std::ranges::move(stroke_rows(), std::back_inserter(rows));
    return {.name = std::string{ShapeArt::type_name},
            .help = "An outline, stroked and filled. Shapes inside it are its parts, and share its look unless they "
                    "have their own.",
            .properties = std::move(rows),
            .defaults = Style{}.set(prop::display, Display::free),
            .make_behavior = maker<ShapeArt>(studio)};
}

} // namespace stage::vector
