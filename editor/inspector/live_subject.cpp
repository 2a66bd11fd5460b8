#include "inspector/live_subject.hpp"

#include <stage/inspection.hpp>
#include <stage/property_json.hpp>

#include <utility>

namespace stage::editor {

void LiveSubject::show(Node node) {
    if (std::exchange(node_, node) != node) end_gesture();
    own_ = own_values(node);
}

Result<> LiveSubject::edit(const Json* old, const std::optional<Json>& value, const Setter& set) {
    if (!undo_) undo_ = [set, first = old ? std::optional{*old} : std::nullopt] { set(first ? &*first : nullptr); };
    Result<> done = set(value ? &*value : nullptr);
    show(node_);
    return done;
}

Result<> LiveSubject::set(const std::string& key, std::optional<Json> value, State state) {
    const Json& block = state == State::always ? own_ : own_["states"][name_of(state)];
    return edit(block.find(key), value, [node = node_, key, state](const Json* json) -> Result<> {
        if (key == "id" || key == "class") return node.set_json(key, json ? *json : "");
        if (!json) return node.reset({key}, state), Result<>{};
        if (state == State::always) return node.set_json(key, *json);
        Json states = own_values(node)["states"];
        Json values = states[name_of(state)];
        values.set(key, *json);
        states.set(name_of(state), std::move(values));
        return node.set_json("states", states);
    });
}

Result<> LiveSubject::set_entry(const std::string& table, const std::string& key, std::optional<Json> value) {
    return edit(own_[table].find(key), value, [node = node_, table, key](const Json* json) {
        if (table == "bind") return node.bind(key, json ? json->string() : "");
        return node.set_param(key, json ? *json : declared_params(node)[key]);
    });
}

void LiveSubject::cancel_gesture() {
    if (undo_) std::exchange(undo_, {})();
    show(node_);
}

} // namespace stage::editor
