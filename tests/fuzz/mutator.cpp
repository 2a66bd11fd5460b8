#include "mutator.hpp"

#include <stage/property_json.hpp>

#include <algorithm>
#include <cctype>

namespace stage::fuzz {
namespace {

/// Where arithmetic and conversions tend to break.
constexpr double edges[] = {0,          1,          -1,       0.5,  1e-3, 1e-7,       1e-30,      1e-44,
                            1e-300,     255,        256,      1024, 9999, 1e4,        16384,      65535,
                            65536,      1e6,        16777217, 1e9,  -1e9, 2147483647, 2147483648, -2147483648,
                            4294967295, 4294967296, 1e19,     3e38, 1e39, 1e308,      -1e308};

/// The keys under which an object holds properties.
constexpr std::string_view holders[] = {"layers",  "children", "node",  "over",  "down",
                                        "focused", "set",      "tween", "style", "add"};

bool is_word(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) || letter == '_' || (letter & 0x80);
}

/// The end of the word or the single sign that starts there.
std::size_t token_end(std::string_view text, std::size_t start) {
    const auto end =
        static_cast<std::size_t>(std::find_if_not(text.begin() + start, text.end(), is_word) - text.begin());
    return std::min(std::max(end, start + 1), text.size());
}

} // namespace

void Mutator::learn(const Json& document, std::string_view key) {
    values_[std::string{key}].push_back(&document);
    for (const Json& item : document.items()) learn(item, key);
    for (const Json::Member& member : document.members()) learn(member.value, member.key);
}

void Mutator::learn_words(std::string_view text) {
    for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
        end = token_end(text, start);
        words_.emplace_back(text.substr(start, end - start));
        words_.emplace_back(text.substr(start, text.find(' ', end) - start));
    }
}

void Mutator::list_places(Json& value, const std::string& key, std::vector<Place>& places) {
    places.push_back({&value, key});
    if (value.is_array()) {
        for (Json& item : value.array()) list_places(item, key, places);
    } else if (value.is_object()) {
        for (Json::Member& member : value.object()) list_places(member.value, member.key, places);
    }
}

const Json* Mutator::known(std::string_view key, bool (*fits)(const Json&)) {
    const auto found = values_.find(key);
    for (int tries = 0; tries < 8 && found != values_.end(); ++tries) {
        if (const Json* value = any_of(found->second); fits(*value)) return value;
    }
    return nullptr;
}

double Mutator::number() {
    return below(3) == 0 ? any_of(edges) : static_cast<double>(below(below(2) ? 8 : 100));
}

Json Mutator::value_for(const PropertyInfo& property) {
    const Domain& domain = property.domain;
    if (!domain.choices.empty()) return any_of(domain.choices).name;
    if (std::holds_alternative<bool>(property.initial)) return below(4) != 0;
    const Json initial = to_json(property, property.initial);
    const Json* seen = known(property.name, [](const Json&) { return true; });
    if (!initial.is_number() && !domain.takes_auto) return seen ? *seen : initial;
    const Json amount = std::clamp<double>(number(), domain.min, domain.max);
    if (domain.takes_percent && below(3) == 0) return amount.compact() + '%';
    return seen && below(4) == 0 ? *seen : amount;
}

void Mutator::set_property(Json& node) {
    const auto own = table_.find(node["type"].string());
    const std::vector<PropertyInfo>& rows = own == table_.end() ? any_of(table_).second : own->second;
    // A type's own are few among those that all have, and come last.
    const PropertyInfo& property = rows[rows.size() - 1 - below(below(3) == 0 ? 24 : rows.size())];
    node.set(property.name, value_for(property));
}

void Mutator::graft(const Place& place) {
    Json& value = *place.value;
    if (value.is_array()) {
        const Json* list = known(place.key, [](const Json& seen) { return !seen.items().empty(); });
        if (list) value.array().insert(value.array().begin() + below(value.items().size() + 1), any_of(list->items()));
    } else if (value.is_object()) {
        const Json* like = known(place.key, [](const Json& seen) { return !seen.members().empty(); });
        if (!like) return;
        const Json::Member& member = any_of(like->members());
        value.set(member.key, member.value);
    } else if (const Json* seen = known(place.key, [](const Json& one) { return !one.is_array(); })) {
        value = *seen;
    }
}

void Mutator::graft(Json& document) {
    std::vector<Place> places;
    list_places(document, {}, places);
    std::erase_if(places, [](const Place& place) { return !place.value->is_array() && !place.value->is_object(); });
    if (!places.empty()) graft(any_of(places));
}

void Mutator::mutate_object(const Place& place, const Place& other) {
    Json& value = *place.value;
    const std::size_t way = below(8);
    if (way < 5 && std::ranges::count(holders, place.key) > 0) return set_property(value);
    if (way < 6 || value.members().empty()) return graft(place);
    const std::string key = any_of(value.members()).key;
    if (way == 6) return value.erase(key);
    value.set(other.value->is_string() ? std::string{other.value->string()} : other.key, value[key]);
}

void Mutator::mutate_array(const Place& place) {
    Json::Array& items = place.value->array();
    const std::size_t way = below(8);
    if (way < 4 || items.empty()) return graft(place);
    const auto item = items.begin() + below(items.size());
    if (way < 6) {
        items.erase(item);
    } else if (way == 6) {
        items.insert(items.begin() + below(items.size()), 1 + below(3), Json{*item});
    } else {
        std::swap(*item, items[below(items.size())]);
    }
}

void Mutator::mutate_plain(const Place& place, const Place& other) {
    Json& value = *place.value;
    if (below(4) == 0) return graft(place);
    if (value.is_number()) {
        value = below(4) == 0 ? value.number() + (below(2) ? 1 : -1) : number();
    } else if (!value.is_string()) {
        value = !value.boolean();
    } else if (below(2) == 0) {
        // A name from elsewhere in the document makes references, and cycles of them.
        const std::string name{other.value->is_string() ? other.value->string() : other.key};
        value = value.string().starts_with('$') ? '$' + name : name;
    } else {
        std::string text{value.string()};
        mutate(text);
        value = text;
    }
}

void Mutator::mutate(Json& document) {
    if (below(4) == 0) return graft(document);
    std::vector<Place> places;
    list_places(document, {}, places);
    const Place& place = places[below(8) == 0 ? 0 : below(places.size())];
    const Place& other = any_of(places);
    if (below(24) == 0) {
        *place.value = below(4) == 0 ? Json{} : Json{*other.value};
    } else if (place.value->is_object()) {
        mutate_object(place, other);
    } else if (place.value->is_array()) {
        mutate_array(place);
    } else {
        mutate_plain(place, other);
    }
}

void Mutator::mutate(std::string& text) {
    std::size_t start = below(text.size() + 1);
    while (start > 0 && is_word(text[start - 1])) --start;
    const std::size_t length = token_end(text, start) - start;
    const std::size_t way = below(8);
    if (way == 0) {
        const std::string run = text.substr(start, 1 + below(12));
        for (std::size_t copies = below(below(4) == 0 ? 400 : 4); copies > 0; --copies) text.insert(start, run);
    } else if (way == 1) {
        text.erase(start, length);
    } else if (way == 2 || std::isdigit(static_cast<unsigned char>(text[start]))) {
        text.replace(start, length, Json{number()}.compact());
    } else {
        text.replace(start, below(2) * length, any_of(words_));
    }
}

} // namespace stage::fuzz
