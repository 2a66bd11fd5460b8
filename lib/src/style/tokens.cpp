#include "style/tokens.hpp"

#include "base/expansion.hpp"
#include "base/source.hpp"
#include "base/spelling.hpp"

#include <stage/limits.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace stage {
namespace {

class Expansion {
public:
    explicit Expansion(const Tokens& tokens) : tokens_(tokens) {}

    Error error;
    const Token* last = nullptr;

    /// Replaces in place; false on an error.
    bool expand(Json& json) {
        // Tokens that each read the next one twice would otherwise double at every step.
        if (++steps_ > max_steps) return fail(fmt::format("tokens expand past the limit of {} values", max_steps));
        if (json.is_array()) return std::ranges::all_of(json.array(), [&](Json& item) { return expand(item); });
        if (json.is_object())
            return std::ranges::all_of(json.object(), [&](Json::Member& member) { return expand(member.value); });
        if (!json.string().starts_with('$')) return true;

        const std::string name{json.string().substr(1)};
        last = tokens_.find(name);
        if (!last) return fail(unknown_name("token", name, tokens_.names()));
        if (std::ranges::count(open_, name) > 0) return fail_cycle(name);
        bytes_ += bytes_in(last->value);
        if (bytes_ > max_bytes) return fail(fmt::format("tokens expand past the limit of {} KiB", max_bytes >> 10));
        json = last->value;
        open_.push_back(name);
        const bool expanded = expand(json);
        open_.pop_back();
        return expanded;
    }

private:
    static constexpr int max_steps = 2 * limits::depth;
    static constexpr std::size_t max_bytes = 256 << 10;

    bool fail(std::string message) {
        error = Error{std::move(message)};
        return false;
    }

    bool fail_cycle(const std::string& name) {
        std::string chain;
        for (auto link = std::ranges::find(open_, name); link != open_.end(); ++link)
            chain += in_quotes(*link) + " -> ";
        return fail(fmt::format("tokens form a cycle: {}{}", chain, in_quotes(name)));
    }

    const Tokens& tokens_;
    std::vector<std::string> open_;
    int steps_ = 0;
    std::size_t bytes_ = 0;
};

} // namespace

const Token* Tokens::find(std::string_view name) const {
    if (const auto found = own.find(name); found != own.end()) return &found->second;
    return fallback ? fallback->find(name) : nullptr;
}

std::vector<std::string> Tokens::names() const {
    std::vector<std::string> names = fallback ? fallback->names() : std::vector<std::string>{};
    append_names(own, names);
    return names;
}

Result<Json> Tokens::expand(const Json& json, const Token** last) const {
    Json expanded = json;
    Expansion expansion{*this};
    if (!expansion.expand(expanded)) return expansion.error;
    if (last) *last = expansion.last;
    return expanded;
}

} // namespace stage
