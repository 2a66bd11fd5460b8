#pragma once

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

/// Collects all the problems of one load, up to the limit.
class Report {
public:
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

    bool empty() const { return error_.problems.empty(); }
    bool full() const;
    /// In the order of the text.
    Error finish();

private:
    Error error_;
};

} // namespace stage
