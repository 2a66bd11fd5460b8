#pragma once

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

/// Nothing if the node's type lacks it.
std::optional<PropertyId> property_of(const Located& node, PropertyKey key);
Error no_such_property(const Located& node, std::string_view name);

} // namespace stage
