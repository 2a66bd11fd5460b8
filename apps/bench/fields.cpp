#include "fields.hpp"

#include "font.hpp"
#include "must.hpp"

#include <stage/field.hpp>

#include <random>

namespace bench {
namespace {

using namespace stage;

constexpr std::size_t line_length = 70;

std::string prose_of(std::size_t size, bool has_lines) {
    constexpr const char* words[] = {"the",   "lantern", "flickers", "in",   "a",      "cold", "hall,",  "and",
                                     "Every", "door",    "is",       "shut", "before", "we",   "arrive."};
    std::mt19937 random{1};
    std::string text;
    for (std::size_t line_start = 0; text.size() < size;) {
        text += words[random() % std::size(words)];
        const bool ends_line = has_lines && text.size() - line_start >= line_length;
        text += ends_line ? '\n' : ' ';
        if (ends_line) line_start = text.size();
    }
    text.resize(size);
    return text;
}

/// With room for 20 lines of 80 characters.
Node add_field(Stage& ui, bool multiline) {
    const Scene scene = ui.add_scene();
    must(scene.set_font("bench", {font_file()}));
    const Node field = scene.add_layer().add("field");
    must(field.set(prop::font, "bench"));
    must(field.set(prop::font_size, 14));
    must(field.set(prop::width, 620));
    must(field.set(prop::height, multiline ? 340 : 36));
    must(field.set(prop::multiline, multiline));
    return field;
}

} // namespace

Contender keystroke(Stage& ui, Prose prose) {
    constexpr std::size_t size = 100'000;
    constexpr int run_length = 30;
    const Node field = add_field(ui, prose != Prose::single_line);
    must(field.set_text(prose_of(size, prose == Prose::many_lines)));
    field.focus();
    Field{field}.set_caret(size / 2 + (prose == Prose::single_line ? 40 : 800));
    ui.frame();
    Field{field}.set_caret(size / 2);
    const Step type = [&ui](int frame) {
        ui.text_input(std::string_view{"quick brown fox "}.substr(frame % 16, 1));
        ui.frame();
    };
    const Step take_back = [&ui, field](int frame) {
        if (frame % run_length == 0) Field{field}.undo();
        ui.frame();
    };
    return {type, take_back};
}

Contender chat_append(Stage& ui, int lines) {
    const Node log = add_field(ui, true);
    must(log.set(prop::read_only, true));
    const std::string history = prose_of(lines * line_length, true);
    const Step append = [&ui, log](int frame) {
        constexpr const char* said[] = {"\nMara: every door is shut before we arrive, and the lantern flickers",
                                        "\nIlya: then we go by the cold hall, and we do not stop on the way",
                                        "\nOdo: I have the key to the cellar, if anyone has oil for a lantern"};
        must(log.append_text(said[frame % 3]));
        ui.frame();
    };
    // The log grows to half as long again, and then starts over.
    const Step start_over = [&ui, log, history, lines](int frame) {
        if (frame % (lines / 2) != 0) return;
        must(log.set_text(""));
        must(log.append_text(history));
        ui.frame();
    };
    return {append, start_over};
}

} // namespace bench
