#pragma once

#include <stage/json.hpp>

#include <map>

namespace stage {

/// A table of a scene, sorted by name.
template <class T>
using Table = std::map<std::string, T, std::less<>>;

template <class T>
void append_names(const Table<T>& table, std::vector<std::string>& names) {
    for (const auto& entry : table) names.push_back(entry.first);
}

struct Token {
    Json value;
    /// The file that defines it, which a path in it is relative to.
    std::string file;
    bool imported = false;
    /// Whether it has been read as a path, so that saving elsewhere must rewrite it.
    mutable bool is_path = false;
};

/// Named JSON values. A token has no type until a property reads it.
class Tokens {
public:
    Table<Token> own;
    /// Where names that are not `own` are looked up.
    const Tokens* fallback = nullptr;

    const Token* find(std::string_view name) const;
    std::vector<std::string> names() const;

    /// `json` with each `"$name"` replaced. `last` is left at the last token that was read.
    Result<Json> expand(const Json& json, const Token** last = nullptr) const;
};

} // namespace stage
