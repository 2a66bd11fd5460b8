#pragma once

// The children of a view. They take no part in layout or paint, and tell the view what they are.

#include "nodes/values.hpp"
#include "space/contents.hpp"

namespace stage::view3d {

class Member : public Behavior {
public:
    virtual void list(Contents::Objects& objects, Contents::Lights& lights) const = 0;
};

/// The behavior of a box, a prop or a batch.
class Body final : public Member {
public:
    Body(Kind kind, std::shared_ptr<const Mesh> cube) : kind_(kind), cube_(std::move(cube)) {}

    void changed(Node node) override;
    void list(Contents::Objects& objects, Contents::Lights& /*lights*/) const override { objects.push_back(object_); }

    const Object& object() const { return *object_; }
    std::span<const Instance3d> instances() const;
    void set_instances(Node node, std::span<const Instance3d> instances);

private:
    /// What an arrangement is made from.
    struct Source {
        Node view;
        std::shared_ptr<const Mesh> mesh;
        Matrix matrix;
        std::shared_ptr<const Instances> instances;

        bool operator==(const Source&) const = default;
    };

    Source read_source(Node node);

    Kind kind_;
    std::shared_ptr<const Mesh> cube_;
    std::shared_ptr<Object> object_ = std::make_shared<Object>();
    Source source_;
    /// What `copies` says, and what the game has given since it last changed.
    std::shared_ptr<const Instances> written_;
    std::shared_ptr<const Instances> given_;
};

std::vector<NodeType> member_types();

} // namespace stage::view3d
