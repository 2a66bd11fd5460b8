#pragma once

#include <stage/json.hpp>

#include <optional>

namespace stage::editor {

/// The text that a document was read from, so that a save changes no more of it than the edits did.
class SourceText {
public:
    /// For a document that has no text yet.
    SourceText() = default;
    /// `json` was parsed from `text`.
    SourceText(std::string text, const Json& json);

    /// A text that `stage fmt` would leave alone stays so. In any other, each value that was there keeps its spelling
    /// and the space around it, and a new one follows its neighbors.
    std::string write(const Json& json) const;

private:
    std::string text_;
    /// Nothing if the text is as `stage fmt` writes it.
    std::optional<Json> json_;
};

} // namespace stage::editor
