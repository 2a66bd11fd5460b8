#pragma once

#include "support/process.hpp"

namespace stage::test {

/// The stage command, run with no display in a folder of its own, where scene.json holds these, each 100 by 50 and
/// in a row from the top left: the red button `play`, the button `quit` and the label `note`.
class Command : public TempFolder {
public:
    Command() {
        write("scene.json", R"({"stage": 1, "styles": {"box": {"width": 100, "height": 50}}, "layers": [{"children": [
            {"type": "button", "id": "play", "class": "box", "background": "red", "on_click": "start"},
            {"type": "button", "id": "quit", "class": "box", "text": "Quit"},
            {"type": "label", "id": "note", "class": "box", "opacity": 0.5}]}]})");
    }

    Outcome operator()(std::vector<std::string> words) const {
        words.insert(words.begin(), {"env", "--unset=DISPLAY", "--chdir=" + path(""), STAGE_COMMAND});
        return run(std::move(words));
    }
    /// Dumps scene.json after the script.
    Outcome script(std::string_view steps) const {
        write("steps.json", steps);
        return (*this)({"dump", "scene.json", "--script", "steps.json"});
    }
};

/// What a command that must succeed printed.
inline Json printed(const Outcome& outcome) {
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
    CHECK(outcome.err.empty());
    return must(Json::parse(outcome.out));
}

inline Json json(std::string_view text) {
    return must(Json::parse(text));
}

} // namespace stage::test
