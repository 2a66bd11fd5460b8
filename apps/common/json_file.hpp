#pragma once

#include <stage/json.hpp>

namespace stage::app {

/// A JSON file with its text, so that what is wrong in it can be placed.
struct JsonFile {
    std::string path;
    std::string text;
    Json json;

    static Result<JsonFile> read(const std::string& path);
    /// `offset` is that of a value or a key in `json`.
    Problem problem(std::uint32_t offset, std::string message) const;
};

} // namespace stage::app
