#pragma once

#include "shell/context.hpp"

#include <stage/inspection.hpp>

namespace stage::editor {

/// The bindings that give no value. They are no fault of the scene's, as a game may yet set what they read.
class BindingWarnings {
public:
    /// It looks again only if a binding may have changed.
    std::span<const BindingFault> of(const Document& document);

private:
    std::vector<BindingFault> faults_;
    std::array<std::uint64_t, 3> found_at_ = {};
};

/// What the live scene skipped, and its `BindingWarnings`. A click on a problem leads to its node, or opens the file
/// that it is in.
class ProblemsPanel final : public Panel {
public:
    explicit ProblemsPanel(Context& context);
    void draw() override;

private:
    void go_to(std::size_t index);
    void draw_warning(const BindingFault& fault);

    Context& context_;
    /// The one that was last gone to.
    std::optional<std::size_t> current_;
};

/// Such as `hud › menu › play`.
std::string trail_to(const Json& scene, const NodePath& path);

} // namespace stage::editor
