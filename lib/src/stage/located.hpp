#pragma once

#include "scene/world_json.hpp"
#include "stage/core.hpp"

namespace stage {

/// A handle that has been checked: false if its node is absent.
class Located {
public:
    explicit Located(const Node& handle) : core(handle.core_), index(core ? core->tree.index_of(handle) : no_node) {}

    explicit operator bool() const { return index != no_node; }
    /// Whether it may be changed now.
    bool writable() const { return index != no_node && !core->in_pass; }
    /// What a write gives when it may not be: an absent node ignores writes.
    Result<> refusal() const { return index == no_node ? Result<>{} : refused_in_pass(); }

    Tree& tree() const { return core->tree; }
    const NodeRecord* operator->() const { return &core->tree[index]; }

    Core* core;
    NodeIndex index;
};

/// A handle that has been checked: false if its scene is absent.
class LocatedScene {
public:
    explicit LocatedScene(const Scene& handle)
        : core_(handle.core_), index_(core_ ? core_->scenes.index_of(handle) : std::nullopt) {}

    explicit operator bool() const { return index_.has_value(); }
    bool writable() const { return index_ && !core_->in_pass; }
    Error refusal() const { return index_ ? refused_in_pass() : Error{"the scene is not loaded"}; }

    Core& core() const { return *core_; }
    SceneIndex index() const { return *index_; }
    const SceneRecord* operator->() const { return &core_->scenes[*index_]; }
    Sheet& sheet() const { return *core_->sheets[*index_]; }

    Json json_for(std::string_view path) const {
        Json json = core_->writer_for(path).scene((*this)->header, sheet().tables(), core_->scenes.layers(*index_));
        write_world(core_->world.settings(*index_), sheet().tables().tokens, json);
        return json;
    }

private:
    Core* core_;
    std::optional<SceneIndex> index_;
};

/// Nothing if the node's type lacks it.
std::optional<PropertyId> property_of(const Located& node, PropertyKey key);
Error no_such_property(const Located& node, std::string_view name);

} // namespace stage
