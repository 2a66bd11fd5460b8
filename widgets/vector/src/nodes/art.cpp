#include "nodes/art.hpp"

#include "art/plane.hpp"

namespace stage {
namespace vector {

float Chance::share() {
    constexpr float below_1 = 1 - 0x1p-24F;
    if (generator) {
        const float given = generator();
        return given > 0 ? std::min(given, below_1) : 0;
    }
    std::uint64_t bits = state_ += 0x9e37'79b9'7f4a'7c15;
    bits = (bits ^ bits >> 30) * 0xbf58'476d'1ce4'e5b9;
    bits = (bits ^ bits >> 27) * 0x94d0'49bb'1331'11eb;
    return static_cast<float>((bits ^ bits >> 31) >> 40) * 0x1p-24F;
}

Art::Art(std::shared_ptr<Studio> studio)
    : studio_(std::move(studio)), place_(studio_->works.insert(studio_->works.end(), this)) {}

Art::~Art() {
    studio_->works.erase(place_);
    claim_specks(0);
}

std::size_t Art::claim_specks(std::size_t wanted) {
    // A prefab can make any number of emitters, each within its own limit.
    constexpr std::size_t most = 2 * limits::particles;
    studio_->specks -= specks_;
    specks_ = std::min(wanted, most - studio_->specks);
    studio_->specks += specks_;
    return specks_;
}

void Art::changed(Node node) {
    node_ = node;
    read(node);
}

void Art::paint(Node node, Canvas& canvas) {
    drawing_.pieces.clear();
    drawing_.swarms.clear();
    drawing_.ink = {};
    draw(node);
    canvas.command(drawing_.ink, drawing_.payload(++serial_), pipeline);
}

void Art::add(const Geometry& geometry, const Affine& to_node, float alpha) {
    if (geometry.primitives().empty()) return;
    drawing_.pieces.push_back(
        {&geometry, {0, static_cast<std::uint32_t>(geometry.primitives().size())}, to_node, alpha});
    drawing_.ink = united(drawing_.ink, to_node(geometry.ink()));
}

void Art::count(VectorArt::Counts& counts) const {
    for (const Piece& piece : drawing_.pieces)
        counts.segments += std::min<std::size_t>(piece.primitives.count, piece.geometry->segment_count());
    for (const Drawing::Swarm& swarm : drawing_.swarms)
        counts.segments += swarm.outline.primitives.count * swarm.motes.size();
}

} // namespace vector

namespace {

std::vector<Node> nodes_of(const vector::Studio& studio) {
    std::vector<Node> nodes;
    for (const vector::Art* art : studio.works) nodes.push_back(art->node());
    return nodes;
}

} // namespace

Result<VectorArt> add_vector(Stage& ui) {
    const auto studio = std::make_shared<vector::Studio>();
    for (const auto type :
         {vector::shape_type, vector::sketch_type, vector::emitter_type, vector::trail_type, vector::starfield_type}) {
        if (const Result<> added = ui.add_type(type(studio)); !added) return added.error();
    }
    studio->stage = &ui;
    return VectorArt{studio};
}

void VectorArt::seed(std::uint64_t seed) const {
    studio_->chance = vector::Chance{seed};
    studio_->particles_born = 0;
}

void VectorArt::set_generator(std::function<float()> generator) const {
    studio_->chance.generator = std::move(generator);
}

void VectorArt::set_glow(float strength, float reach) const {
    const auto held = [](float number) { return number > 0 ? std::min(number, limits::blur) : 0; };
    studio_->halo = {held(strength), held(reach)};
    for (const Node node : nodes_of(*studio_)) {
        if (Behavior* behavior = node.behavior()) behavior->changed(node);
        node.repaint();
    }
}

void VectorArt::clear() const {
    // A new node's behaviour learns of its node as styles settle.
    studio_->stage->pick_any({});
    for (const Node node : nodes_of(*studio_)) node.remove();
}

VectorArt::Counts VectorArt::counts() const {
    Counts counts{.outlines_packed = studio_->outlines_packed};
    for (const vector::Art* art : studio_->works) {
        if (art->node() && art->node().get(prop::visible)) art->count(counts);
    }
    return counts;
}

} // namespace stage
