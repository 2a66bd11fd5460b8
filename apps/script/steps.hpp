#pragma once

#include <stage/stage.hpp>

namespace stage::app {

/// The JSON that a key of a step takes.
struct Shape {
    /// For messages.
    std::string_view words;
    bool (*fits)(const Json& value);
};

struct StepKey {
    std::string_view key;
    Shape shape;
};

/// A step that has been found well formed.
struct Step {
    Stage& ui;
    /// Of its main key.
    const Json& value;
    const Json& whole;
};

/// A row of the table of steps.
struct StepKind {
    /// The key that names the step.
    StepKey main;
    Result<> (*run)(const Step& step);
    /// A second key that it may have.
    const StepKey* optional = nullptr;
};

std::span<const StepKind> step_kinds();

} // namespace stage::app
