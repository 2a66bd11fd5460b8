// The node type `starfield`, and Starfield.

#include "art/colors.hpp"
#include "art/plane.hpp"
#include "nodes/art.hpp"
#include "nodes/rows.hpp"

namespace stage {
namespace vector {
namespace {

struct Sky {
    float count = 240;
    float speed = 60;
    float angle = 0;
    float layers = 4;
    float vanishing_x = 0.5F;
    float vanishing_y = 0.5F;
    float focal = 260;
    float nearest = 12;
    float farthest = 900;
    float bend_x = 0;
    float bend_y = 0;
    float spin = 0;
    float streak = 0;
    float seed = 0;
};

constexpr float any = -limits::number;
constexpr NumberField<Sky> sky_fields[] = {
    {"star_count", &Sky::count, "How many stars it has.", 0, limits::outline_points},
    {"star_speed", &Sky::speed, "Units a second: across for the nearest layer, or in depth. Negative reverses.", any},
    {"angle", &Sky::angle, "The way that they go, in degrees clockwise from the right.", any},
    {"star_layers", &Sky::layers, "Drifting: how many layers of parallax.", 0, 256},
    {"vanishing_x", &Sky::vanishing_x, "Warping: where they come from, as a share of the area.", any},
    {"vanishing_y", &Sky::vanishing_y, "The same downwards.", any},
    {"focal_length", &Sky::focal, "Warping: greater is a narrower field.", 1},
    {"star_near", &Sky::nearest, "Warping: the depth at which a star has passed.", 0.01F},
    {"star_far", &Sky::farthest, "Warping: the depth at which it appears.", 0.01F},
    {"bend_x", &Sky::bend_x, "Warping: how far the tunnel's far end leans to the right.", any},
    {"bend_y", &Sky::bend_y, "The same downwards.", any},
    {"star_spin", &Sky::spin, "Warping: the degrees that the field rolls in a second.", any},
    {"streak", &Sky::streak, "The length of each star's tail, in seconds of travel.", 0, 60},
    {"star_seed", &Sky::seed, "Another number gives another sky."}};
constexpr Property<StarMode> star_mode{"star_mode"};

/// Into the span from `start`.
float wrapped(float number, float start, float length) {
    return length > 0 ? number - length * std::floor((number - start) / length) : start;
}

class StarfieldArt final : public Art {
public:
    static constexpr std::string_view type_name = "starfield";
    using Art::Art;

    std::vector<Star> stars;
    std::function<void(Star&, float)> on_each;
    std::function<Vec2(float, double)> bend;
    ColorSource own_colors;

    Rect area() const {
        const Vec2 size = node().rect().size();
        return size.x > 0 && size.y > 0 ? Rect{0, 0, size.x, size.y} : shown_;
    }

    /// Makes the stars as many as it should have, and keeps those that are placed.
    void fill(const Rect& field) {
        if (field.empty()) return;
        // Stars that were scattered over a smaller area would leave the rest of this one empty.
        if (mode_ == StarMode::drift && !field_.empty() && field.size() != field_.size()) {
            for (Star& star : stars) {
                star.x = field.x + (star.x - field_.x) * field.width / field_.width;
                star.y = field.y + (star.y - field_.y) * field.height / field_.height;
            }
        }
        field_ = field;
        const std::size_t placed = stars.size();
        stars.resize(claim_specks(static_cast<std::size_t>(sky_.count)));
        for (std::size_t i = placed; i < stars.size(); ++i) {
            stars[i].z = mode_ == StarMode::drift ? layer_of(i) : sky_.nearest + depth_span() * chance_.share();
            place(stars[i]);
        }
    }

    bool tick(Node node, double elapsed) override {
        const auto seconds = static_cast<float>(std::min<double>(elapsed, limits::number));
        clock_ += elapsed;
        fill(area());
        const Vec2 step = direction_of(sky_.angle) * (sky_.speed * seconds);
        const auto each = on_each;
        for (Star& star : stars) {
            if (mode_ == StarMode::drift) {
                star.x += step.x * nearness(star);
                star.y += step.y * nearness(star);
            } else {
                const float depth = star.z - sky_.speed * seconds;
                star.z = wrapped(depth, sky_.nearest, depth_span());
                if (star.z != depth) place(star);
            }
            if (each) each(star, seconds);
        }
        node.repaint();
        return moves();
    }

    bool see(Node /*node*/, std::span<const Rect> shown) override {
        shown_ = shown.empty() ? Rect{} : shown.front();
        return true;
    }

    bool moves() const { return sky_.speed != 0 || sky_.spin != 0 || on_each || bend; }

private:
    float depth_span() const { return std::max(sky_.farthest - sky_.nearest, 1.0F); }
    /// A drifting star's share of the speed, size and brightness.
    static float nearness(const Star& star) { return 1 - 0.75F * std::clamp(star.z, 0.0F, 1.0F); }

    float layer_of(std::size_t index) const {
        const auto layers = static_cast<std::size_t>(std::lround(sky_.layers));
        return layers > 1 ? static_cast<float>(index % layers) / static_cast<float>(layers - 1) : 0;
    }

    void place(Star& star) {
        const Vec2 share{chance_.share(), chance_.share()};
        if (mode_ == StarMode::drift) {
            star.x = field_.x + share.x * field_.width;
            star.y = field_.y + share.y * field_.height;
            return;
        }
        // The tunnel fills the area at a third of its depth, however it is rolled.
        const float radius = length(field_.size()) / 2 * (sky_.farthest / 3) / sky_.focal;
        const Vec2 offset = direction_of(360 * share.x) * (radius * std::sqrt(0.002F + share.y));
        star.x = offset.x;
        star.y = offset.y;
    }

    Vec2 projected(const Star& star, float depth, const Affine& roll) const {
        depth = std::max(depth, sky_.nearest);
        const float share = std::min((depth - sky_.nearest) / depth_span(), 1.0F);
        const Vec2 lean = bend ? bend(share, clock_) : Vec2{sky_.bend_x, sky_.bend_y} * share;
        const Vec2 axis{field_.x + sky_.vanishing_x * field_.width, field_.y + sky_.vanishing_y * field_.height};
        return axis + lean + roll(Vec2{star.x, star.y}) * (sky_.focal / depth);
    }

    void read(Node node) override {
        const Sky old = sky_;
        read_fields(sky_fields, node, sky_);
        stroke_ = read_stroke(node);
        colors_ = read_colors(node);
        const StarMode mode = node.get(star_mode);
        if (std::exchange(mode_, mode) != mode || old.seed != sky_.seed) {
            chance_ = Chance{static_cast<std::uint64_t>(sky_.seed)};
            stars.clear();
        }
        if (mode == StarMode::drift && old.layers != sky_.layers) {
            for (std::size_t i = 0; i < stars.size(); ++i) stars[i].z = layer_of(i);
        }
        if (moves()) node.wake();
    }

    void draw(Node /*node*/) override {
        fill(area());
        const ColorSource& colors = own_colors ? own_colors : colors_;
        const Vec2 tail = direction_of(sky_.angle) * (sky_.speed * sky_.streak);
        const Affine roll = Affine::rotation(static_cast<float>(std::fmod(sky_.spin * clock_, 360)));
        knots_.clear();
        for (std::size_t i = 0; i < stars.size() && !field_.empty(); ++i) {
            Star& star = stars[i];
            Knot head{{}, colors.at(i, stroke_.color), stroke_.width};
            Vec2 back;
            float share = 0;
            if (mode_ == StarMode::drift) {
                star.x = wrapped(star.x, field_.x, field_.width);
                star.y = wrapped(star.y, field_.y, field_.height);
                head.at = {star.x, star.y};
                share = nearness(star);
                back = head.at - tail * share;
            } else {
                head.at = projected(star, star.z, roll);
                back = projected(star, star.z + sky_.speed * sky_.streak, roll);
                share = std::clamp(1 - (star.z - sky_.nearest) / depth_span(), 0.0F, 1.0F);
            }
            if (!field_.contains(head.at) && !field_.contains(back)) continue;
            head.width *= 0.4F + 0.6F * share;
            head.color = faded(head.color, share);
            knots_.push_back({back, back == head.at ? head.color : faded(head.color, 0), head.width});
            knots_.push_back(head);
        }
        geometry_.clear();
        geometry_.streaks(knots_, stroke_, {studio_->halo.strength, studio_->halo.reach / 4});
        add(geometry_);
        if (!drawing_.pieces.empty()) drawing_.ink = field_;
        drawing_.overflows = true;
    }

    Sky sky_;
    StarMode mode_ = StarMode::drift;
    Stroke stroke_;
    ColorSource colors_;
    Chance chance_;
    double clock_ = 0;
    /// What the first view shows, and the area that the stars were last put in.
    Rect shown_;
    Rect field_;
    std::vector<Knot> knots_;
    Geometry geometry_;
};

} // namespace

NodeType starfield_type(const std::shared_ptr<Studio>& studio) {
    std::vector<PropertyInfo> rows{
        keyword_row(star_mode.name, {"drift", "warp"}, "drift scrolls a flat field; warp flies into it."),
        colors_row()};
    add_rows(sky_fields, rows);
    std::ranges::move(stroke_rows(), std::back_inserter(rows));
    return {.name = std::string{StarfieldArt::type_name},
            .help = "Stars that fill its box or, if that is empty, the view. stroke_width is the size of the nearest.",
            .follows_views = true,
            .properties = std::move(rows),
            .defaults = Style{}.set(prop::stroke_width, 2.2F).set(prop::glow, 0.5F),
            .make_behavior = maker<StarfieldArt>(studio)};
}

} // namespace vector

namespace {

using vector::StarfieldArt;

/// Has it drawn again and moved on, as the caller is going to change it.
StarfieldArt* to_change(Node node) {
    StarfieldArt* art = vector::Art::of<StarfieldArt>(node);
    if (!art) return nullptr;
    art->fill(art->area());
    node.repaint();
    node.wake();
    return art;
}

} // namespace

std::span<Star> Starfield::stars() const {
    StarfieldArt* art = to_change(node_);
    return art ? art->stars : std::span<Star>{};
}

Rect Starfield::area() const {
    const StarfieldArt* art = vector::Art::of<StarfieldArt>(node_);
    return art ? art->area() : Rect{};
}

void Starfield::scatter() const {
    if (StarfieldArt* art = to_change(node_)) art->stars.clear();
}

void Starfield::on_each(std::function<void(Star&, float)> step) const {
    if (StarfieldArt* art = to_change(node_)) art->on_each = std::move(step);
}

void Starfield::set_bend(std::function<Vec2(float, double)> bend) const {
    if (StarfieldArt* art = to_change(node_)) art->bend = std::move(bend);
}

void Starfield::set_colors(ColorSource colors) const {
    if (StarfieldArt* art = to_change(node_)) art->own_colors = std::move(colors);
}

} // namespace stage
