#include "menus.hpp"

#include <algorithm>

namespace demo {
namespace {

using stage::Data;
using stage::Event;
using stage::EventType;
using stage::Json;

/// In the order of their options in settings.json.
constexpr std::array locales = {"en", "ko", "ar"};
constexpr std::array scales = {0.85F, 1.0F, 1.1F, 1.25F};

template <class T, std::size_t count>
T chosen(const std::array<T, count>& options, const Json& index) {
    return options[static_cast<std::size_t>(std::clamp<double>(index.number(), 0, count - 1))];
}

/// A slot's id, such as `bag/3`, is its list's and its index, and each list is named after the array that it shows.
Data stack_in(const Data& data, stage::Node slot) {
    const std::string_view id = slot.id();
    return data.at(id.substr(0, id.find('/'))).at(std::to_string(slot.row_index().value_or(0)));
}

/// Stacks of one kind merge, and any others change places.
void move_stack(const Data& from, const Data& to) {
    Json moved = from.get();
    Json displaced = to.get();
    if (moved["kind"] == displaced["kind"]) {
        moved.set("count", moved["count"].number() + displaced["count"].number());
        displaced = {};
    }
    from.set(std::move(displaced));
    to.set(std::move(moved));
}

void say(const Data& data, std::string_view text) {
    if (!text.empty()) data.append("chat", Json::Object{{"from", data.get("settings.name")}, {"text", text}});
}

} // namespace

void connect_menus(stage::Stage& ui) {
    const Data data = ui.data();
    ui.on("apply_settings", [&ui, data](const Event&) {
        ui.set_locale(chosen(locales, data.get("settings.language")));
        ui.set_scale(chosen(scales, data.get("settings.scale")));
    });
    ui.on("move_item",
          [data](const Event& event) { move_stack(stack_in(data, event.related), stack_in(data, event.target)); });
    // The inventory shows the model of the item that was last pointed at or focused.
    for (const EventType type : {EventType::focus, EventType::pointer_move}) {
        ui.intercept(type, [data](const Event& event) {
            const Json kind = event.target.row_index() ? stack_in(data, event.target).get("kind") : Json{};
            if (kind.is_string()) data.set("shown", kind);
        });
    }
    ui.on("say_phrase", [data](const Event& event) { say(data, event.target.text()); });
    ui.on("say", [data](const Event&) {
        say(data, data.get("draft").string());
        data.set("draft", "");
    });

    // The scenes show the hints, and offer the focus, that suit the device last used.
    for (const EventType type : {EventType::pad_down, EventType::key_down, EventType::pointer_down})
        ui.intercept(type, [data](const Event& event) { data.set("gamepad", event.type == EventType::pad_down); });
}

void take_one(const Data& stack) {
    const double left = stack.get("count").number() - 1;
    left > 0 ? stack.set("count", left) : stack.set(Json{});
}

bool add_one(const Data& slots, const std::string& kind) {
    const std::span<const Json> stacks = slots.get().items();
    auto stack = std::ranges::find(stacks, kind, [](const Json& held) { return held["kind"].string(); });
    if (stack == stacks.end()) stack = std::ranges::find_if(stacks, &Json::is_null);
    if (stack == stacks.end()) return false;
    const Json::Object more{{"kind", kind}, {"count", (*stack)["count"].number() + 1}};
    return static_cast<bool>(slots.set(std::to_string(stack - stacks.begin()), more));
}

} // namespace demo
