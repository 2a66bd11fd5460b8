#include "script.hpp"

#include "steps.hpp"

#include <stage/messages.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace stage::app {
namespace {

const StepKind* kind_of(const Json& step) {
    const auto kinds = step_kinds();
    const auto found = std::ranges::find_if(kinds, [&](const StepKind& kind) { return step.find(kind.main.key); });
    return found == kinds.end() ? nullptr : &*found;
}

Problem unknown_step(const JsonFile& script, const Json& step) {
    if (step.members().empty())
        return script.problem(step.offset(), R"(a step is an object such as {"click": "play"}, not )" + shown(step));
    std::vector<std::string> names;
    for (const StepKind& kind : step_kinds()) names.emplace_back(kind.main.key);
    const Json::Member& first = step.members().front();
    return script.problem(first.key_offset, unknown_name("step", first.key, names));
}

std::optional<Problem> fault_in(const JsonFile& script, const Json& step) {
    const StepKind* kind = kind_of(step);
    if (!kind) return unknown_step(script, step);
    for (const auto& [key, value, key_offset] : step.members()) {
        const StepKey* known = key == kind->main.key ? &kind->main : kind->optional;
        if (!known || known->key != key)
            return script.problem(key_offset, fmt::format("a {} step takes no {}", kind->main.key, shown(key)));
        if (!known->shape.fits(value))
            return script.problem(value.offset(),
                                  fmt::format("{} takes {}, not {}", key, known->shape.words, shown(value)));
    }
    return std::nullopt;
}

Result<> check_script(const JsonFile& script) {
    Error error;
    if (!script.json.is_array())
        error.problems.push_back(script.problem(script.json.offset(), "a script is an array of steps"));
    for (const Json& step : script.json.items()) {
        if (auto fault = fault_in(script, step)) error.problems.push_back(*std::move(fault));
        if (error.problems.size() == limits::problems) break;
    }
    return error;
}

} // namespace

Result<> run_script(Stage& ui, const JsonFile& script) {
    if (Result<> checked = check_script(script); !checked) return checked;
    for (const Json& step : script.json.items()) {
        const StepKind& kind = *kind_of(step);
        if (const Result<> done = kind.run({ui, step[kind.main.key], step}); !done) {
            Error error = done.error();
            for (Problem& problem : error.problems) problem = script.problem(step.offset(), problem.text());
            return error;
        }
        ui.update(0);
    }
    return {};
}

} // namespace stage::app
