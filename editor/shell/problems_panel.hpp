#pragma once

#include "shell/context.hpp"

namespace stage::editor {

/// What the live scene skipped.
class ProblemsPanel final : public Panel {
public:
    explicit ProblemsPanel(Context& context);
    void draw() override;

private:
    Context& context_;
};

} // namespace stage::editor
