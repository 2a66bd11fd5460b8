#include "text/fitting.hpp"

#include <cmath>
#include <utility>

namespace stage {
namespace {

/// Shrunken sizes are multiples of this, so that a box that is resized makes few rasters.
constexpr float size_step = 0.5F;

float wrap_width(const FitRules& rules, float width) {
    return rules.wraps ? width : INFINITY;
}

bool fits_whole(const ShapedText& text, const FitRules& rules, Vec2 room) {
    std::size_t lines = 0;
    bool too_wide = false;
    double height = 0;
    text.break_lines(wrap_width(rules, room.x), [&](const TextLine& line) {
        ++lines;
        too_wide |= !fits(line.words_width, room.x);
        height += line.reach.height();
    });
    return lines <= rules.max_lines && !too_wide && fits(height, room.y);
}

/// The greatest share of its size at which the text fits, or else the least allowed.
float find_zoom(const ShapedText& text, const FitRules& rules, Vec2 room) {
    if (!rules.shrinks() || fits_whole(text, rules, room)) return 1;
    const auto zoom_at = [&](float steps) {
        return std::max(steps * size_step, rules.least_font_size) / rules.font_size;
    };
    float low = std::floor(rules.least_font_size / size_step);
    float high = std::ceil(rules.font_size / size_step);
    while (high - low > 1) {
        const float middle = std::floor((low + high) / 2);
        (fits_whole(text, rules, room / zoom_at(middle)) ? low : high) = middle;
    }
    return zoom_at(low);
}

void scale(LineReach& reach, float zoom) {
    reach = {reach.above * zoom, reach.below * zoom};
}

void shrink(ShapedText& text, std::vector<TextLine>& lines, float zoom) {
    for (GlyphRun& run : text.runs) {
        run.scale *= zoom;
        run.size *= zoom;
        scale(run.reach, zoom);
    }
    for (TextLine& line : lines) {
        for (float* width : {&line.width, &line.words_width, &line.hyphen_width}) *width *= zoom;
        scale(line.reach, zoom);
    }
}

void append_glyphs(const ShapedText& from, std::uint32_t begin, std::uint32_t end, ShapedText& to) {
    for (auto run = from.run_at(begin); begin < end; begin = run++->end) {
        to.glyphs.insert(to.glyphs.end(), from.glyphs.begin() + begin, from.glyphs.begin() + std::min(run->end, end));
        to.runs.emplace_back(*run).end = static_cast<std::uint32_t>(to.glyphs.size());
    }
}

/// Appends to `out` as much of a line as leaves room for the ellipsis, then that, and gives them as a line.
TextLine cut_short(const ShapedText& text, TextLine line, const ShapedText& ellipsis, float width, ShapedText& out) {
    const float room = width - ellipsis.words.front().width;
    TextLine kept = text.line_of(line.begin, line.end);
    if (!fits(kept.width, room)) kept = text.line_of(line.begin, text.cut_within(line.begin, kept.end, room));

    const auto begin = static_cast<std::uint32_t>(out.glyphs.size());
    append_glyphs(text, kept.begin, kept.end, out);
    const std::size_t first_run = out.runs.size();
    const std::size_t first_glyph = out.glyphs.size();
    append_glyphs(ellipsis, 0, static_cast<std::uint32_t>(ellipsis.glyphs.size()), out);
    // It reads on from the last letter, in that one's direction and colour.
    const std::uint32_t last = kept.end > kept.begin ? kept.end - 1 : kept.begin;
    if (last < text.glyphs.size()) {
        for (std::size_t i = first_run; i < out.runs.size(); ++i) out.runs[i].level = text.run_at(last)->level;
        for (std::size_t i = first_glyph; i < out.glyphs.size(); ++i) out.glyphs[i].cluster = text.glyphs[last].cluster;
    }
    TextLine cut = out.line_of(begin, static_cast<std::uint32_t>(out.glyphs.size()));
    cut.reach = line.reach;
    return cut;
}

} // namespace

void fit_text(const ShapedText& text, const FitRules& rules, Vec2 room, FittedText& out) {
    const float zoom = find_zoom(text, rules, room);
    room = room / zoom;
    out.lines.clear();
    out.altered.reset();
    const auto altered = [&]() -> ShapedText& {
        if (!out.altered) out.altered = ShapedText{text.glyphs, text.runs, {}, text.least_reach};
        return *out.altered;
    };

    bool dropped = false;
    double height = 0;
    text.break_lines(wrap_width(rules, room.x), [&](const TextLine& line) {
        height += line.reach.height();
        const bool too_low = rules.ellipsis && !fits(height, room.y);
        dropped = !out.lines.empty() && (out.lines.size() >= rules.max_lines || too_low);
        if (!dropped) out.lines.push_back(line);
    });
    for (TextLine& line : out.lines) {
        const bool goes_on = !fits(line.words_width, room.x) || (dropped && &line == &out.lines.back());
        if (rules.ellipsis && goes_on) line = cut_short(text, line, *rules.ellipsis, room.x, altered());
    }
    if (zoom != 1) shrink(altered(), out.lines, zoom);
    out.extent = {};
    for (const TextLine& line : out.lines) out.extent.add(line);
}

float narrowest_width(const ShapedText& text, const FitRules& rules) {
    float width = text.measure(wrap_width(rules, 0)).width;
    if (rules.ellipsis) width = std::min(width, rules.ellipsis->words.front().width);
    return rules.shrinks() ? width * rules.least_font_size / rules.font_size : width;
}

} // namespace stage
