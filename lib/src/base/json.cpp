#include <stage/json.hpp>

#include <algorithm>
#include <array>
#include <charconv>

namespace stage {
namespace {

bool same_in_any_order(std::span<const Json::Member> a, std::span<const Json::Member> b) {
    const auto by_key = [](std::span<const Json::Member> members) {
        std::vector<const Json::Member*> sorted;
        for (const Json::Member& member : members) sorted.push_back(&member);
        std::ranges::stable_sort(sorted, {}, &Json::Member::key);
        return sorted;
    };
    return std::ranges::equal(by_key(a), by_key(b), [](const Json::Member* left, const Json::Member* right) {
        return left->key == right->key && left->value == right->value;
    });
}

const Json& null() {
    static const Json value;
    return value;
}

double to_double(std::string_view digits) {
    double value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return value;
}

} // namespace

Json::Json(float value) {
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
    value_ = to_double({digits.data(), end});
}

double Json::number() const {
    if (const auto* digits = std::get_if<Digits>(&value_)) return to_double(digits->text);
    return is_number() ? std::get<double>(value_) : 0;
}

const Json* Json::find(std::string_view key) const {
    for (const Member& member : members()) {
        if (member.key == key) return &member.value;
    }
    return nullptr;
}

Json* Json::find(std::string_view key) {
    return const_cast<Json*>(std::as_const(*this).find(key));
}

const Json& Json::operator[](std::string_view key) const {
    const Json* found = find(key);
    return found ? *found : null();
}

const Json& Json::operator[](std::size_t index) const {
    return index < items().size() ? items()[index] : null();
}

Json::Array& Json::array() {
    return is_array() ? std::get<Array>(value_) : value_.emplace<Array>();
}

Json::Object& Json::object() {
    return is_object() ? std::get<Object>(value_) : value_.emplace<Object>();
}

Json& Json::set(std::string_view key, Json value) {
    if (Json* found = find(key)) return *found = std::move(value);
    return object().emplace_back(Member{std::string{key}, std::move(value)}).value;
}

void Json::erase(std::string_view key) {
    if (!is_object()) return;
    const auto found = std::ranges::find(object(), key, &Member::key);
    if (found != object().end()) object().erase(found);
}

bool operator==(const Json& a, const Json& b) {
    if (a.is_number()) return b.is_number() && a.number() == b.number();
    if (a.value_.index() != b.value_.index()) return false;
    if (a.is_array()) return std::ranges::equal(a.items(), b.items());
    if (!a.is_object()) return a.boolean() == b.boolean() && a.string() == b.string();
    if (a.members().size() != b.members().size()) return false;
    for (std::size_t i = 0; i < a.members().size(); ++i) {
        if (a.members()[i].key != b.members()[i].key)
            return same_in_any_order(a.members().subspan(i), b.members().subspan(i));
        if (a.members()[i].value != b.members()[i].value) return false;
    }
    return true;
}

} // namespace stage
