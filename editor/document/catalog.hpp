#pragma once

#include "document/document.hpp"

namespace stage::editor {

/// The entries of a scene's tables, such as `styles`, together with those of its imports and the theme.
class Catalog {
public:
    static constexpr std::string_view theme = "the theme";

    struct Entry {
        std::string name;
        /// With paths as the scene would write them. It lasts until the next edit.
        const Json* value = nullptr;
        /// The import, as the scene would name it, or `theme`; empty for the scene's own.
        std::string source;
        /// The source of the entry that this one stands in place of, if there is one.
        std::string hides;

        bool is_own() const { return source.empty(); }
    };

    struct Source {
        std::string name;
        Json scene;
    };

    /// It follows the document, which must outlive it.
    explicit Catalog(const Document& document) : document_(document) {}

    /// Those that count: the scene's own, then each import's, then the theme's.
    std::vector<Entry> entries(std::string_view table) const;
    std::optional<Entry> find(std::string_view table, std::string_view name) const;
    /// All of them as one object.
    Json merged(std::string_view table) const;
    /// A name that no entry has.
    std::string new_name(std::string_view table, std::string_view stem) const;
    /// With each token that it reads in its place; one that is unknown or in a cycle stays as it is.
    Json expanded(Json value) const;

    /// The imports and the theme, strongest first.
    const std::vector<Source>& sources() const;

private:
    void read_imports(const Json& importer, std::set<std::string>& seen) const;
    void expand(Json& value, int& steps) const;

    const Document& document_;
    mutable std::vector<Source> sources_;
    /// Only a load can change what the imports hold.
    mutable std::uint64_t read_at_load_ = 0;
};

} // namespace stage::editor
