#pragma once

#include <stage/json.hpp>

namespace stage {

class Core;

/// A place in the stage's tree of values, which bindings read. A handle is a path that has been parsed once; it stays
/// good for as long as its `Stage` lives, whatever comes and goes there.
///
/// A path is keys and indices between dots: `bag.3.count`, or `bag[3].count`. The empty path is this place itself.
/// A write that changes nothing costs nothing more, and any other re-evaluates only the bindings that read it.
class Data {
public:
    Data at(std::string_view path) const;

    /// Null where there is nothing. The reference lasts until the next write.
    const Json& get(std::string_view path = {}) const;
    /// Makes the objects on the way. An index may be one past the end of its array, and no more.
    Result<> set(std::string_view path, Json value) const;
    Result<> set(Json value) const;
    /// Sets each member of an object, and of the objects in it, and keeps the rest.
    Result<> merge(const Json& object) const;

    /// Into the array at that path. Lists keep their focus and scroll position on the same items.
    Result<> insert(std::string_view path, std::size_t index, Json item) const;
    /// Makes the array if there is nothing there.
    Result<> append(std::string_view path, Json item) const;
    /// Removes a member of an object, or an item of an array.
    void erase(std::string_view path) const;

private:
    friend class Stage;
    Data(Core* core, std::vector<std::string> keys) : core_(core), keys_(std::move(keys)) {}

    Core* core_;
    std::vector<std::string> keys_;
};

} // namespace stage
