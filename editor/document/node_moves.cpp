// Giving nodes another parent, so that they stay where they are seen.

#include "document/node_actions.hpp"
#include "document/node_names.hpp"
#include "document/starters.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace stage::editor {
namespace {

/// How a node was seen before it moved.
struct Sight {
    Affine to_screen;
    Vec2 size;
    bool was_placed_by_hand = false;
};

struct Moved {
    NodePath path;
    /// Nothing for a node that kept its parent, or is in a template.
    std::optional<Sight> sight;
};

struct Setting {
    NodePath node;
    std::string key;
    std::optional<Json> value;
};

bool is_in_free_parent(Node node) {
    const Node parent = node.parent();
    return parent.get(prop::display) == Display::free || parent.get(prop::space) == LayerSpace::world;
}

bool is_placed_by_hand(Node node) {
    return is_in_free_parent(node) || node.get(prop::position) == Position::absolute;
}

std::vector<Moved> look_at(const Document& document, std::vector<NodePath> nodes,
                           const std::optional<NodePath>& parent) {
    std::vector<Moved> moved;
    for (NodePath& path : nodes) {
        const Node node = document.live().node(path);
        const bool leaves = node && parent_of(path) != parent && node.get(prop::display) != Display::none;
        moved.push_back({std::move(path), {}});
        if (leaves) moved.back().sight = {node.to_screen(), node.rect().size(), is_placed_by_hand(node)};
    }
    return moved;
}

/// Collects the values that one node needs.
class Corrections {
public:
    Corrections(const Document& document, const NodePath& path, std::vector<Setting>& settings)
        : node(document.live().node(path)), own(*find_node(document.json(), path)), path_(path), settings_(settings) {}

    /// `fineness` is how many steps make a unit. What rounds to the present value is left as it is written.
    void set(const char* key, double present, double wanted, double fineness = 100) {
        const double rounded = std::round(wanted * fineness) / fineness + 0.0;
        if (std::isfinite(rounded) && std::abs(wanted - present) * fineness >= 0.5)
            settings_.push_back({path_, key, rounded});
    }
    void reset(const char* key) { settings_.push_back({path_, key, std::nullopt}); }

    const Node node;
    const Json& own;

private:
    const NodePath& path_;
    std::vector<Setting>& settings_;
};

void keep_size(Corrections& it, const Sight& was) {
    if (is_placed_by_hand(it.node)) {
        it.set("width", it.node.rect().width, was.size.x);
        it.set("height", it.node.rect().height, was.size.y);
    } else if (was.was_placed_by_hand) {
        it.reset("x");
        it.reset("y");
    }
}

void keep_turn_and_scale(Corrections& it, const Sight& was) {
    const std::optional<Affine> from_parent = it.node.parent().to_screen().inverse();
    if (!is_placed_by_hand(it.node) || !from_parent) return;
    const Affine wanted = *from_parent * was.to_screen;
    const Affine present = *from_parent * it.node.to_screen();
    const auto area = [](const Affine& map) { return map.a * map.d - map.b * map.c; };
    const double wider = std::hypot(wanted.a, wanted.b) / std::hypot(present.a, present.b);
    const double turn = (std::atan2(wanted.b, wanted.a) - std::atan2(present.b, present.a)) * 180 / std::numbers::pi;
    const double scale_x = it.node.get(prop::scale_x);
    const double scale_y = it.node.get(prop::scale_y);
    const double rotation = it.node.get(prop::rotation);
    it.set("scale_x", scale_x, scale_x * wider, 10'000);
    it.set("scale_y", scale_y, scale_y * area(wanted) / area(present) / wider, 10'000);
    it.set("rotation", rotation, rotation + std::remainder(turn, 360));
}

void keep_position(Corrections& it, const Sight& was) {
    const std::optional<Affine> from_parent = it.node.parent().to_screen().inverse();
    if (!is_placed_by_hand(it.node) || !from_parent) return;
    const Vec2 middle = was.size / 2;
    const Vec2 off = (*from_parent * was.to_screen)(middle) - (*from_parent * it.node.to_screen())(middle);
    const auto shift = [&](const char* near, const char* far, Property<float> pose, float by) {
        const bool has_one_edge = !is_in_free_parent(it.node) && it.own[near].is_number() && !it.own.find(far);
        const double present = has_one_edge ? it.own[near].number() : it.node.get(pose);
        it.set(has_one_edge ? near : pose.name.data(), present, present + by);
    };
    shift("left", "right", prop::x, off.x);
    shift("top", "bottom", prop::y, off.y);
}

/// Each step measures all the nodes before it changes any, so that the scene is laid out once for it.
Result<> keep_sights(Document& document, std::span<const Moved> moved) {
    for (const auto keep : {keep_size, keep_turn_and_scale, keep_position}) {
        std::vector<Setting> settings;
        for (const auto& [path, sight] : moved) {
            if (Corrections corrections{document, path, settings}; sight && corrections.node) keep(corrections, *sight);
        }
        Result<> done = document.transact([&]() -> Result<> {
            for (const auto& [node, key, value] : settings) {
                if (Result<> set = document.set_value(node, {key}, value); !set) return set;
            }
            return {};
        });
        if (!done) return done;
    }
    return {};
}

/// Moves them to before `place`, and leaves their new paths in `moved`.
Result<> move_all(Document& document, std::span<Moved> moved, NodePath place) {
    // From the last, each run of siblings to before the one after it. So a path that waits changes only if it lies past
    // the place.
    const NodePath first_place = place;
    const NodePath parent = parent_of(place);
    for (std::size_t end = moved.size(); end > 0;) {
        const NodePath holder = parent_of(moved[end - 1].path);
        std::size_t start = end;
        while (start > 0 && parent_of(moved[start - 1].path) == holder) --start;
        std::vector<NodePath> siblings;
        for (const Moved& each : moved.subspan(start, end - start)) {
            NodePath& from = siblings.emplace_back(each.path);
            if (from >= first_place && is_within(from, parent)) from[parent.size()] += moved.size() - end;
        }
        if (Result<> put = document.move_all(by_parent(siblings).front(), place); !put) return put;
        place = document.selected().front();
        end = start;
    }
    for (Moved& each : moved) each.path = std::exchange(place, child_of(parent_of(place), place.back() + 1));
    return {};
}

Result<> select_moved(Document& document, std::span<const Moved> moved) {
    std::vector<NodePath> paths;
    for (const Moved& each : moved) paths.push_back(each.path);
    document.select_all(std::move(paths));
    return {};
}

/// A panel that places the nodes as their parent does.
Json wrapper_for(const Document& document, std::span<const NodePath> nodes) {
    const Node first = document.live().node(nodes.front());
    Json wrapper = Json::Object{};
    if (!first) return wrapper;
    const Node parent = first.parent();
    if (!is_in_free_parent(first)) {
        for (const auto& [key, usual] :
             {std::pair{"flex_direction", Json{"row"}}, {"align_items", "normal"}, {"gap", 0}}) {
            if (parent.get_json(key) != usual) wrapper.set(key, parent.get_json(key));
        }
        return wrapper;
    }
    const Affine from_screen = parent.to_screen().inverse().value_or(Affine{});
    Vec2 least{limits::number, limits::number};
    Vec2 most = least * -1;
    for (const NodePath& path : nodes) {
        const Node node = document.live().node(path);
        if (!node) continue;
        const Rect box = (from_screen * node.to_screen())(Rect{0, 0, node.rect().width, node.rect().height});
        least = {std::min(least.x, std::round(box.x)), std::min(least.y, std::round(box.y))};
        most = {std::max(most.x, std::round(box.right())), std::max(most.y, std::round(box.bottom()))};
    }
    return Json::Object{{"display", "free"},
                        {"x", least.x + 0.0F},
                        {"y", least.y + 0.0F},
                        {"width", most.x - least.x},
                        {"height", most.y - least.y}};
}

} // namespace

Result<> move_nodes(Document& document, std::vector<NodePath> nodes, const NodePath& place) {
    const Json* parent = place.empty() ? nullptr : find_node(document.json(), parent_of(place));
    if (!parent || nodes.empty()) return Error{"there is no such node"};
    const auto arrives = [&](const NodePath& path) { return parent_of(path) != parent_of(place); };
    if (is_list(*parent) && (*parent)["children"].items().size() + std::ranges::count_if(nodes, arrives) > 1)
        return list_is_full();
    std::vector<Moved> moved = look_at(document, std::move(nodes), parent_of(place));
    return as_one_step(document, [&]() -> Result<> {
        Result<> done = document.transact([&] { return move_all(document, moved, place); });
        if (done) done = keep_sights(document, moved);
        if (done) done = document.transact([&] { return select_moved(document, moved); });
        return done ? let_selection_fit(document) : done;
    });
}

Result<> wrap_selection(Document& document) {
    const std::vector<NodePath> tops = document.selected_tops();
    if (tops.empty()) return nothing_selected();
    if (std::ranges::count(tops, 1U, &NodePath::size) > 0) return Error{"a layer cannot be put inside a panel"};
    const NodePath& place = tops.front();
    const Json wrapper = wrapper_for(document, tops);
    std::vector<Moved> moved = look_at(document, tops, std::nullopt);
    for (Moved& each : moved) each.path = *path_after(each.path, InsertNodes{place, {}});
    return as_one_step(document, [&]() -> Result<> {
        Result<> done = document.transact([&] {
            const Result<> inserted = document.insert(place, wrapper);
            return inserted ? move_all(document, moved, child_of(place, 0)) : inserted;
        });
        if (done) done = keep_sights(document, moved);
        return done ? document.transact([&] { return select_moved(document, {{Moved{place, {}}}}); }) : done;
    });
}

Result<> unwrap_selection(Document& document) {
    const NodePath wrapper = document.selection();
    const std::size_t count = wrapper.size() > 1 ? end_of(document.json(), wrapper).back() : 0;
    if (count == 0) return Error{"select a node that holds others, and is no layer"};
    if (count > 1 && is_list(*find_node(document.json(), parent_of(wrapper)))) return list_is_full();
    std::vector<NodePath> children;
    children.reserve(count);
    for (std::size_t i = 0; i < count; ++i) children.push_back(child_of(wrapper, i));
    std::vector<Moved> moved = look_at(document, std::move(children), std::nullopt);
    return as_one_step(document, [&]() -> Result<> {
        Result<> done = document.transact([&] {
            const Result<> out = move_all(document, moved, wrapper);
            return out ? document.remove(child_of(parent_of(wrapper), wrapper.back() + count)) : out;
        });
        if (done) done = keep_sights(document, moved);
        return done ? document.transact([&] { return select_moved(document, moved); }) : done;
    });
}

} // namespace stage::editor
