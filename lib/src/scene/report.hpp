#pragma once

#include "base/expansion.hpp"
#include "data/binding_spec.hpp"

#include <functional>

namespace stage {

/// A JSON document and where it came from. One that was not parsed from text has none, and its problems no line.
struct Document {
    std::string path;
    std::string_view text;
    const Json* json = nullptr;
    mutable std::shared_ptr<const SourceFile> copy = {};

    /// A copy that outlives the load, made when it is first wanted.
    const std::shared_ptr<const SourceFile>& kept() const {
        if (!copy) copy = std::make_shared<SourceFile>(SourceFile{path, std::string{text}});
        return copy;
    }
};

/// Collects all the problems of one load, up to the limit, and counts what the load takes on beyond its own text.
class Report {
public:
    /// Whether what is sound will be used in spite of problems.
    bool lenient = false;

    void add(const Document& document, std::uint32_t offset, std::string message);
    void add(const Document& document, const Json& at, std::string message) {
        add(document, at.offset(), std::move(message));
    }
    /// Problems that have their own places.
    void add(const Error& error);
    /// `known` is only called for a problem that will be reported, as finding the nearest name is slow.
    void add_unknown(const Document& document, std::uint32_t offset, std::string_view what, std::string_view name,
                     const std::function<std::vector<std::string>()>& known);
    /// Reports a value that is not of the kind, and says whether it is.
    bool expect(const Document& document, const Json& value, bool is_right, std::string_view subject,
                std::string_view kind);

    /// Counts the bytes of another file, or of a copy, before it is made. Says whether the load is within the limit.
    bool grow(const Document& document, const Json& at, std::size_t bytes);

    bool empty() const { return error_.problems.empty(); }
    bool full() const;
    /// Whether reading on would be in vain. Each further mistake could cost a search for the nearest name.
    bool is_hopeless() const { return !lenient && (full() || grown_ > expanded_bytes); }
    /// In the order of the text.
    Error finish();

private:
    Error error_;
    std::size_t grown_ = 0;
};

} // namespace stage
