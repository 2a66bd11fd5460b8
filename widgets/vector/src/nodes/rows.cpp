#include "nodes/rows.hpp"

namespace stage::vector {
namespace {

constexpr Property<String> color_source{"colors"};

} // namespace

PropertyInfo keyword_row(std::string_view name, std::initializer_list<const char*> keywords, std::string help) {
    PropertyInfo row{std::string{name}, Keyword{}, std::move(help)};
    for (const char* keyword : keywords)
        row.domain.choices.push_back({keyword, {static_cast<std::uint8_t>(row.domain.choices.size())}});
    return row;
}

std::vector<PropertyInfo> stroke_rows() {
    const Stroke usual;
    std::vector<PropertyInfo> rows{
        {std::string{prop::stroke.name}, usual.color, "The colour of the line."},
        {std::string{prop::stroke_to.name}, Color{}, "Each segment runs to this colour, unless it is #00000000."},
        number_row(prop::stroke_width.name, usual.width,
                   "Under 1 is a hairline, one pixel wide at any scale; 0 is no line.", 0, 4096),
        number_row(prop::glow.name, 0, "The brightness of its halo.", 0, 100),
        number_row(prop::glow_width.name, 0, "The halo's radius in half widths; with 0 it grows with glow.", 0, 1000),
        number_row(prop::dash.name, 0, "The length of a dash and its gap; 0 is solid."),
        number_row(prop::dwell.name, 0, "How much brighter and wider it burns at its ends and sharp turns.", 0, 1)};
    for (PropertyInfo& row : rows) row.group = "Stroke";
    return rows;
}

Stroke read_stroke(const std::function<Node(PropertyKey)>& source_of) {
    const auto get = [&](auto property) { return source_of(property).get(property); };
    const Color to = get(prop::stroke_to);
    return {.color = get(prop::stroke),
            .to = to == Color{} ? std::nullopt : std::optional{to},
            .width = get(prop::stroke_width),
            .glow = get(prop::glow),
            .glow_width = get(prop::glow_width),
            .dash = get(prop::dash),
            .dwell = get(prop::dwell)};
}

Stroke read_stroke(Node node) {
    return read_stroke([node](PropertyKey) { return node; });
}

PropertyInfo colors_row() {
    PropertyInfo row = json_row(
        color_source.name, load_json<ColorSource, ColorSource::from_json>,
        R"(In place of stroke, a colour for each: "rainbow", a palette, {"hue": [from, to]} or {"from", "to"}.)");
    row.group = "Stroke";
    return row;
}

ColorSource read_colors(Node node) {
    const auto source = parsed<ColorSource>(node, color_source);
    return source ? *source : ColorSource{};
}

} // namespace stage::vector
