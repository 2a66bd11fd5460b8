// The node type `trail`, and Trail.

#include "art/colors.hpp"
#include "art/plane.hpp"
#include "nodes/art.hpp"
#include "nodes/rows.hpp"

namespace stage {
namespace vector {
namespace {

struct Ribbon {
    float samples = 40;
    float least_step = 4;
    float most_step = 0;
    float life = 0;
    float tail_width = 0;
    float tail_alpha = 0;
};

constexpr NumberField<Ribbon> ribbon_fields[] = {
    {"samples", &Ribbon::samples, "How many places it keeps.", 2, limits::outline_points},
    {"min_step", &Ribbon::least_step, "A shorter move only drags the head along."},
    {"max_step", &Ribbon::most_step, "A longer move is cut into several samples; 0 cuts none."},
    {"sample_life", &Ribbon::life, "The seconds that a sample lasts; 0 is until it is pushed out."},
    {"tail_width", &Ribbon::tail_width, "The line's width at the tail.", 0, 4096},
    {"tail_alpha", &Ribbon::tail_alpha, "Its opacity there.", 0, 1}};
constexpr Property<bool> samples_itself{"samples_itself"};

class TrailArt final : public Art {
public:
    static constexpr std::string_view type_name = "trail";
    using Art::Art;

    struct Sample {
        Vec2 at;
        double born = 0;
    };
    /// Oldest first, in the layer's units.
    std::vector<Sample> samples;
    ColorSource own_colors;

    /// Says whether that changed it.
    bool push(Vec2 point) {
        if (!is_usable(point) || (!samples.empty() && samples.back().at == point)) return false;
        // The head is not a sample until it is far enough from the last that is.
        if (samples.size() > 1 && length(samples.back().at - samples[samples.size() - 2].at) < ribbon_.least_step)
            samples.pop_back();
        const Vec2 from = samples.empty() ? point : samples.back().at;
        const float steps =
            ribbon_.most_step > 0 ? std::max(std::ceil(length(point - from) / ribbon_.most_step), 1.0F) : 1;
        // Of a long jump, only as many as it keeps.
        for (auto left = static_cast<int>(std::min(steps, ribbon_.samples)); left-- > 0;)
            samples.push_back({point + (from - point) * (static_cast<float>(left) / steps), clock_});
        trim();
        return true;
    }

    bool tick(Node node, double seconds) override {
        clock_ += seconds;
        const auto is_dead = [&](const Sample& sample) {
            return ribbon_.life > 0 && clock_ - sample.born >= ribbon_.life;
        };
        if (std::erase_if(samples, is_dead) > 0) node.repaint();
        return ribbon_.life > 0 && !samples.empty();
    }

    /// This is where it learns that it has moved.
    bool see(Node node, std::span<const Rect> /*shown*/) override { return follow(node) || !samples.empty(); }

private:
    bool follow(Node node) {
        const Vec2 place = node.to_layer()(node.rect().size() / 2);
        if (!samples_itself_ || std::exchange(last_place_, place) == place || !push(place)) return false;
        if (ribbon_.life > 0) node.wake();
        return true;
    }

    void trim() {
        const auto kept = static_cast<std::ptrdiff_t>(ribbon_.samples);
        if (std::ssize(samples) > kept) samples.erase(samples.begin(), samples.end() - kept);
    }

    void read(Node node) override {
        read_fields(ribbon_fields, node, ribbon_);
        stroke_ = read_stroke(node);
        tail_color_ = std::exchange(stroke_.to, std::nullopt).value_or(stroke_.color);
        colors_ = read_colors(node);
        samples_itself_ = node.get(samples_itself);
        trim();
        if (ribbon_.life > 0) node.wake();
    }

    void draw(Node node) override {
        // A camera that follows it shows the same part of the node wherever it goes.
        follow(node);
        const ColorSource& colors = own_colors ? own_colors : colors_;
        knots_.clear();
        for (std::size_t i = 0; samples.size() > 1 && i < samples.size(); ++i) {
            const float share = static_cast<float>(i) / static_cast<float>(samples.size() - 1);
            const Color color = colors.at(samples.size() - 1 - i, mixed(tail_color_, stroke_.color, share));
            knots_.push_back({samples[i].at, faded(color, std::lerp(ribbon_.tail_alpha, 1.0F, share)),
                              std::lerp(ribbon_.tail_width, stroke_.width, share)});
        }
        geometry_.clear();
        geometry_.ribbon(knots_, stroke_, studio_->halo);
        if (const std::optional<Affine> to_node = node.to_layer().inverse()) add(geometry_, *to_node);
    }

    Ribbon ribbon_;
    Stroke stroke_;
    Color tail_color_;
    ColorSource colors_;
    bool samples_itself_ = true;
    std::optional<Vec2> last_place_;
    double clock_ = 0;
    std::vector<Knot> knots_;
    Geometry geometry_;
};

} // namespace

NodeType trail_type(const std::shared_ptr<Studio>& studio) {
    std::vector<PropertyInfo> rows{
        {std::string{samples_itself.name}, true, "It follows its own middle; otherwise the game pushes its points."},
        colors_row()};
    add_rows(ribbon_fields, rows);
    std::ranges::move(stroke_rows(), std::back_inserter(rows));
    return {.name = std::string{TrailArt::type_name},
            .help = "A ribbon through the places that it has been. stroke_to is the colour of its tail.",
            .follows_views = true,
            .properties = std::move(rows),
            .defaults = Style{}.set(prop::stroke_width, 5).set(prop::glow, 0.7F),
            .make_behavior = maker<TrailArt>(studio)};
}

} // namespace vector

using vector::Art;
using vector::TrailArt;

void Trail::push(Vec2 point) const {
    TrailArt* art = Art::of<TrailArt>(node_);
    if (!art || !art->push(point)) return;
    node_.repaint();
    node_.wake();
}

void Trail::clear() const {
    if (TrailArt* art = Art::of<TrailArt>(node_)) art->samples.clear();
    node_.repaint();
}

std::vector<Vec2> Trail::points() const {
    std::vector<Vec2> points;
    if (const TrailArt* art = Art::of<TrailArt>(node_))
        std::ranges::transform(art->samples, std::back_inserter(points), &TrailArt::Sample::at);
    return points;
}

void Trail::set_colors(ColorSource colors) const {
    if (TrailArt* art = Art::of<TrailArt>(node_)) art->own_colors = std::move(colors);
    node_.repaint();
}

} // namespace stage
