// The node type `emitter`, and Emitter.

#include "art/plane.hpp"
#include "nodes/rows.hpp"
#include "nodes/swarm.hpp"

#include <stage/messages.hpp>

#include <fmt/format.h>

namespace stage {
namespace vector {
namespace {

using Kinds = std::vector<ParticleKind>;

constexpr std::array<std::string_view, 7> kind_names = {"line",   "triangle", "square", "diamond",
                                                        "circle", "cross",    "star"};
constexpr int most_sides = 64;
/// Swarms with no particles are kept for their room, up to this many.
constexpr std::size_t most_idle_swarms = 32;

constexpr Property<String> particle{"particle"};
constexpr Property<float> count_of{"particle_count"};
constexpr Property<float> circle_sides{"circle_sides"};
constexpr Property<bool> even{"even"};
constexpr Property<float> rate{"rate"};
constexpr Property<float> bursts{"bursts"};
constexpr Property<bool> carries{"carries"};

constexpr NumberField<Burst> burst_fields[] = {
    {"particle_size", &Burst::size, "A particle's radius."},
    {"size_spread", &Burst::size_spread, "How far each may be from that, either way."},
    {"particle_speed", &Burst::speed, "How fast a particle sets off.", -limits::number},
    {"speed_spread", &Burst::speed_spread, "How far each may be from that."},
    {"angle", &Burst::angle, "The way that they go, in degrees clockwise from the right.", -limits::number},
    {"arc", &Burst::arc, "The degrees that they spread over.", 0, 360},
    {"spawn_radius", &Burst::spawn_radius, "How far from the middle of the node one may start."},
    {"particle_spin", &Burst::spin, "The most degrees that one turns in a second.", 0, 100'000},
    {"particle_life", &Burst::life, "The seconds that one lasts.", 0, 3600},
    {"life_spread", &Burst::life_spread, "How far each may be from that.", 0, 3600},
    {"particle_drag", &Burst::drag, "How quickly they slow down.", 0, 1000},
    {"gravity", &Burst::gravity, "Downward acceleration.", -limits::number},
    {"shrink", &Burst::shrink, "A particle's last size, as a share of its first.", 0, 1000}};

Result<Kinds> parse_kinds(const Json& json) {
    Kinds kinds;
    const std::span<const Json> names = json.is_array() ? json.items() : std::span{&json, 1};
    for (const Json& name : names) {
        const auto* found = std::ranges::find(kind_names, name.string());
        if (found != kind_names.end()) kinds.push_back(static_cast<ParticleKind>(found - kind_names.begin()));
    }
    if (!kinds.empty() && kinds.size() == names.size()) return kinds;
    return Error{
        fmt::format("particle cannot be {}: expected one or an array of {}", shown(json), fmt::join(kind_names, ", "))};
}

Result<> check(const Burst& burst) {
    for (const auto& field : burst_fields) {
        if (!(burst.*field.member >= field.min && burst.*field.member <= field.max))
            return Error{fmt::format("{} must be from {} to {}", field.name, field.min, field.max)};
    }
    if (!is_usable(burst.at) || burst.count < 0 || burst.kinds.empty() || burst.circle_sides < 3 ||
        burst.circle_sides > most_sides)
        return Error{fmt::format("a burst needs a place, a count, a kind, and from 3 to {} circle sides", most_sides)};
    return {};
}

class EmitterArt final : public Art {
public:
    static constexpr std::string_view type_name = "emitter";
    using Art::Art;

    Burst settings;

    std::size_t size() const {
        std::size_t sum = 0;
        for (const Swarm& swarm : swarms_) sum += swarm.size();
        return sum;
    }

    void clear() {
        for (Swarm& swarm : swarms_) swarm.clear();
        claim_specks(0);
        node().repaint();
    }

    Vec2 middle() const { return node().rect().size() / 2; }

    /// Each is born up to `head_start` seconds ago, so that a stream shows no clumps.
    void emit(const Burst& burst, Vec2 at, std::size_t count, float head_start = 0) {
        count = claim_specks(std::min(size() + count, limits::particles)) - size();
        if (count == 0) return;
        const Affine to_field = carries_ ? Affine{} : node().to_layer();
        const float scale = scale_of(to_field);
        Chance& chance = studio_->chance;
        std::array<Swarm*, kind_names.size()> swarms = {};
        drop_idle_swarms();
        for (std::size_t i = 0; i < count; ++i) {
            const auto pick = static_cast<std::size_t>(chance.share() * static_cast<float>(burst.kinds.size()));
            const ParticleKind kind = burst.kinds[std::min(pick, burst.kinds.size() - 1)];
            Swarm*& swarm = swarms[static_cast<std::size_t>(kind) % swarms.size()];
            if (!swarm) swarm = &swarm_for(burst, kind);
            const Vec2 way = direction_of(
                burst.angle + burst.arc * (burst.even ? even_share(burst, i, count) : chance.either_way() / 2));
            // One draw to a statement: the order of a call's arguments is the compiler's choice.
            const Vec2 velocity = way * (burst.speed + burst.speed_spread * chance.either_way());
            const float stray = burst.spawn_radius * std::sqrt(chance.share());
            const Vec2 start = at + direction_of(360 * chance.share()) * stray;
            const Swarm::Birth birth{
                {to_field(start + velocity * (head_start * static_cast<float>(i) / static_cast<float>(count))),
                 burst.spin > 0 ? 360 * chance.share() : 0,
                 std::max(burst.size + burst.size_spread * chance.either_way(), 0.0F) * scale,
                 burst.colors.at(studio_->particles_born++, burst.stroke.to ? rgb(0xffffff) : burst.stroke.color)},
                linear_part(to_field)(velocity),
                burst.spin * chance.either_way(),
                std::max(burst.life + burst.life_spread * chance.either_way(), 1e-3F)};
            swarm->add(birth);
        }
        node().wake();
        node().repaint();
    }

    bool tick(Node node, double elapsed) override {
        // A stream is the same after an hour as after one life, and a long step must not fill the emitter.
        const auto seconds = static_cast<float>(std::min<double>(elapsed, 3 * 3600));
        const float streamed = std::min(seconds, settings.life + settings.life_spread);
        const int steps = rate_ > 0 ? static_cast<int>(std::clamp(std::ceil(streamed * 20), 1.0F, 256.0F)) : 1;
        if (seconds > streamed) advance(seconds - streamed);
        for (int step = 0; step < steps; ++step) {
            const float part = streamed / static_cast<float>(steps);
            advance(part);
            owed_ += double{rate_} * part;
            const double due = std::floor(owed_);
            owed_ -= due;
            if (due > 0) emit(settings, middle(), static_cast<std::size_t>(due), part);
        }
        for (; bursts_due_ > 0; --bursts_due_) emit(settings, middle(), static_cast<std::size_t>(settings.count));
        node.repaint();
        return rate_ > 0 || size() > 0;
    }

    bool see(Node /*node*/, std::span<const Rect> /*shown*/) override { return !carries_ && size() > 0; }

    void count(VectorArt::Counts& counts) const override {
        Art::count(counts);
        counts.particles += size();
    }

private:
    /// From -1/2 to 1/2. A fan has a particle at each edge; a ring would have two in one place.
    static float even_share(const Burst& burst, std::size_t index, std::size_t count) {
        if (burst.arc >= 360) return static_cast<float>(index) / static_cast<float>(count);
        return count > 1 ? static_cast<float>(index) / static_cast<float>(count - 1) - 0.5F : 0;
    }

    void advance(float seconds) {
        for (Swarm& swarm : swarms_) swarm.advance(seconds);
        claim_specks(size());
    }

    void drop_idle_swarms() {
        const auto is_idle = [](const Swarm& swarm) { return swarm.size() == 0; };
        if (std::cmp_less_equal(std::ranges::count_if(swarms_, is_idle), most_idle_swarms)) return;
        drawing_.swarms.clear();
        swarms_.remove_if(is_idle);
    }

    Swarm& swarm_for(const Burst& burst, ParticleKind outline) {
        Swarm::Kind kind{outline,    burst.circle_sides, burst.stroke, studio_->halo,
                         burst.drag, burst.gravity,      burst.shrink};
        // Each particle brings its own.
        if (!kind.stroke.to) kind.stroke.color = rgb(0xffffff);
        const auto found = std::ranges::find(swarms_, kind, &Swarm::kind);
        return found != swarms_.end() ? *found : swarms_.emplace_back(std::move(kind));
    }

    void read(Node node) override {
        read_fields(burst_fields, node, settings);
        const auto kinds = parsed<Kinds>(node, particle);
        settings.kinds = kinds ? *kinds : Burst{}.kinds;
        settings.count = static_cast<int>(node.get(count_of));
        settings.circle_sides = static_cast<int>(node.get(circle_sides));
        settings.even = node.get(even);
        settings.stroke = read_stroke(node);
        settings.colors = read_colors(node);
        rate_ = node.get(rate);
        if (const bool wanted = node.get(carries); std::exchange(carries_, wanted) != wanted) clear();
        const float asked = std::floor(node.get(bursts));
        if (asked > std::exchange(bursts_, asked)) ++bursts_due_;
        if (rate_ > 0 || bursts_due_ > 0) node.wake();
    }

    void draw(Node node) override {
        const std::optional<Affine> to_node = carries_ ? Affine{} : node.to_layer().inverse();
        if (!to_node) return;
        for (const Swarm& swarm : swarms_) swarm.draw(drawing_, *to_node);
    }

    std::list<Swarm> swarms_;
    float rate_ = 0;
    double owed_ = 0;
    float bursts_ = 0;
    int bursts_due_ = 0;
    bool carries_ = false;
};

} // namespace

NodeType emitter_type(const std::shared_ptr<Studio>& studio) {
    const Burst usual;
    constexpr auto most = static_cast<float>(limits::particles);
    std::vector<PropertyInfo> rows{
        number_row(rate.name, 0, "Particles a second, in a steady stream.", 0, most),
        number_row(bursts.name, 0, "Each time that it goes up, there is a burst."),
        number_row(count_of.name, static_cast<float>(usual.count), "Particles in a burst.", 0, most),
        json_row(particle.name, load_json<Kinds, parse_kinds>,
                 "line, triangle, square (the default), diamond, circle, cross or star; or an array to mix."),
        number_row(circle_sides.name, static_cast<float>(usual.circle_sides), "The segments of a circle.", 3,
                   most_sides),
        {std::string{even.name}, false, "Spaces a burst's directions evenly."},
        {std::string{carries.name}, false,
         "Particles move with the node; otherwise they stay in the layer where they were born."},
        colors_row()};
    add_rows(burst_fields, rows);
    std::ranges::move(stroke_rows(), std::back_inserter(rows));
    return {.name = std::string{EmitterArt::type_name},
            .help = "Bursts and streams of outlined particles, from its middle.",
            .follows_views = true,
            .properties = std::move(rows),
            .make_behavior = maker<EmitterArt>(studio)};
}

} // namespace vector

using vector::Art;
using vector::EmitterArt;

Burst Emitter::settings() const {
    const EmitterArt* art = Art::of<EmitterArt>(node_);
    Burst burst = art ? art->settings : Burst{};
    if (art) burst.at = art->middle();
    return burst;
}

Result<> Emitter::burst(const Burst& burst) const {
    if (Result<> sound = vector::check(burst); !sound) return sound;
    if (EmitterArt* art = Art::of<EmitterArt>(node_)) art->emit(burst, burst.at, static_cast<std::size_t>(burst.count));
    return {};
}

std::size_t Emitter::size() const {
    const EmitterArt* art = Art::of<EmitterArt>(node_);
    return art ? art->size() : 0;
}

void Emitter::clear() const {
    if (EmitterArt* art = Art::of<EmitterArt>(node_)) art->clear();
}

} // namespace stage
