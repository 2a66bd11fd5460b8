#pragma once

#include "shell/context.hpp"

namespace stage::editor {

/// What the live scene skipped. A click on a problem leads to its node, or opens the file that it is in.
class ProblemsPanel final : public Panel {
public:
    explicit ProblemsPanel(Context& context);
    void draw() override;

private:
    void go_to(std::size_t index);

    Context& context_;
    /// The one that was last gone to.
    std::optional<std::size_t> current_;
};

/// Such as `hud › menu › play`.
std::string trail_to(const Json& scene, const NodePath& path);

} // namespace stage::editor
