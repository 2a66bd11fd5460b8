#include "state.hpp"

#include <stage/messages.hpp>
#include <stage/property_json.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace stage::app {
namespace {

constexpr EventType reported_events[] = {EventType::click, EventType::change, EventType::submit,
                                         EventType::link,  EventType::marker, EventType::drop};

/// Properties that are printed even at their default.
constexpr std::string_view always_printed[] = {"text", "value", "frame"};

Json json_of(const Rect& rect) {
    return Json::Array{rect.x, rect.y, rect.width, rect.height};
}

Json json_of(Scroll scroll) {
    return Json::Array{scroll.x, scroll.y};
}

Json json_of(UiState state) {
    constexpr std::string_view names[] = {"normal", "over", "down", "disabled"};
    return names[static_cast<std::size_t>(state)];
}

Json name_or_null(std::string_view name) {
    return name.empty() ? Json{} : name;
}

/// What every entry has. These keys hide any property of the same name that a game's own type has.
Json facts_of(Node node) {
    return Json::Object{{"type", node.type()},
                        {"rect", json_of(node.rect())},
                        {"bounds", json_of(node.bounds())},
                        {"state", json_of(node.state())},
                        {"focused", node.focused()}};
}

Json entry_of(const Stage& ui, Node node) {
    Json entry = facts_of(node);
    if (node.scroll() != Scroll{}) entry.set("scroll", json_of(node.scroll()));
    if (ui.find_type(node.type())->checkable) entry.set("checked", node.get(prop::checked));
    for (const PropertyInfo* property : ui.properties_of(node.type())) {
        const std::string& name = property->name;
        const bool printed =
            node.get_value({name}) != property->initial || std::ranges::count(always_printed, name) > 0;
        if (printed && !entry.find(name)) entry.set(name, node.get_json(name));
    }
    return entry;
}

void add_entries(const Stage& ui, Node node, Json::Object& entries) {
    if (!node.id().empty()) entries.push_back({std::string{node.id()}, entry_of(ui, node)});
    for (Node child = node.first_child(); child; child = child.next_sibling()) add_entries(ui, child, entries);
}

/// Numbers agree to two decimals, or as far as a float holds them.
bool is_close(const Json& a, const Json& b) {
    if (a.is_number() && b.is_number())
        return std::abs(a.number() - b.number()) <= std::max(0.005, 1e-7 * std::abs(a.number()));
    if (a.is_array() && b.is_array()) return std::ranges::equal(a.items(), b.items(), is_close);
    if (!a.is_object() || !b.is_object()) return a == b;
    const auto is_in_b = [&](const Json::Member& member) {
        return b.find(member.key) && is_close(member.value, b[member.key]);
    };
    return a.members().size() == b.members().size() && std::ranges::all_of(a.members(), is_in_b);
}

Result<> compare(Node node, std::string_view key, const Json& found, const Json& wanted) {
    if (is_close(found, wanted)) return {};
    return Error{
        fmt::format("expected {} of {} to be {}, but it is {}", key, shown(node.id()), shown(wanted), shown(found))};
}

} // namespace

void on_reported_events(Stage& ui, const std::function<void(Json)>& hear) {
    for (const EventType type : reported_events) {
        ui.on(type, [hear](const Event& event) {
            if (event.type == EventType::marker && event.action.empty()) return;
            Json entry = Json::Object{{"type", name_of(event.type)},
                                      {"node", name_or_null(event.target.id())},
                                      {"action", name_or_null(event.action)}};
            if (event.type == EventType::link) entry.set("target", event.text);
            if (event.index) entry.set("index", *event.index);
            if (event.type == EventType::drop) entry.set("source", name_or_null(event.related.id()));
            hear(std::move(entry));
        });
    }
}

Json state_of(Stage& ui, Json::Array events) {
    Json state;
    Json::Object& entries = state.set("nodes", {}).object();
    for (const Scene& scene : ui.scenes()) {
        for (const Node layer : scene.layers()) add_entries(ui, layer, entries);
    }
    state.set("events", std::move(events));
    state.set("data", ui.data().get());
    ui.frame();
    const Stats stats = ui.stats();
    state.set("stats", Json::Object{{"nodes", stats.nodes}, {"draw_calls", stats.draw_calls}});
    return state;
}

Result<> expect_value(Stage& ui, Node node, std::string_view key, const Json& wanted) {
    Json facts = facts_of(node);
    facts.set("scroll", json_of(node.scroll()));
    if (const Json* fact = facts.find(key)) return compare(node, key, *fact, wanted);

    std::vector<std::string> keys;
    for (const Json::Member& fact : facts.members()) keys.push_back(fact.key);
    for (const PropertyInfo* property : ui.properties_of(node.type())) {
        keys.push_back(property->name);
        if (property->name != key) continue;
        const std::optional<Value> value = from_json(*property, wanted);
        return compare(node, key, node.get_json(key), value ? to_json(*property, *value) : wanted);
    }
    return Error{unknown_name(fmt::format("{} key", node.type()), key, keys)};
}

} // namespace stage::app
