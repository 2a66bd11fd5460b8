#pragma once

#include <stage/json.hpp>
#include <stage/properties.hpp>

#include <map>
#include <random>

namespace stage::fuzz {

/// Changes an input into one that is likely still to parse, with what it has learned from others.
class Mutator {
public:
    /// The properties of each node type.
    using Table = std::map<std::string, std::vector<PropertyInfo>, std::less<>>;

    explicit Mutator(const Table& table) : table_(table) {}

    /// Notes the values under each key. The document must outlive the mutator.
    void learn(const Json& document, std::string_view key = {});
    void learn_words(std::string_view text);

    void seed(unsigned seed) { random_.seed(seed); }
    void mutate(Json& document);
    void mutate(std::string& text);
    /// Only adds what it has learned.
    void graft(Json& document);

private:
    /// A value, and the nearest key above it.
    struct Place {
        Json* value;
        std::string key;
    };

    static void list_places(Json& value, const std::string& key, std::vector<Place>& places);
    std::size_t below(std::size_t count) { return random_() % count; }
    const auto& any_of(const auto& range) { return *std::next(std::begin(range), below(std::size(range))); }

    const Json* known(std::string_view key, bool (*fits)(const Json&));
    double number();
    Json value_for(const PropertyInfo& property);
    void set_property(Json& node);
    void graft(const Place& place);
    void mutate_object(const Place& place, const Place& other);
    void mutate_array(const Place& place);
    void mutate_plain(const Place& place, const Place& other);

    const Table& table_;
    std::map<std::string, std::vector<const Json*>, std::less<>> values_;
    std::vector<std::string> words_;
    std::minstd_rand random_;
};

} // namespace stage::fuzz
