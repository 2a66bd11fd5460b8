#include "assets/pair_table.hpp"

#include "assets/owned.hpp"

namespace stage {

PairTable::PairTable(hb_font_t* font) : font_(font) {
    for (unsigned index = 0; index < ascii_count; ++index) {
        hb_font_get_nominal_glyph(font, ascii_first + index, &glyphs_[index]);
    }
    const RuleTriggers triggers = find_rule_triggers(font, glyphs_);
    for (unsigned previous = 0; previous <= start; ++previous) {
        const AsciiSet barred = triggers.characters | (previous == start ? AsciiSet{} : triggers.pairs[previous]);
        for (unsigned index = 0; index < ascii_count; ++index) {
            steps_[previous][index] = barred[index] || glyphs_[index] == 0 ? not_simple : unknown;
        }
    }
}

int PairTable::learn(unsigned previous, unsigned index) {
    std::int16_t& step = steps_[previous][index];
    if (step != unknown) return step;
    step = previous == start || learn(start, index) >= 0 ? ask_harfbuzz(previous, index) : not_simple;
    return step;
}

std::int16_t PairTable::ask_harfbuzz(unsigned previous, unsigned index) {
    const bool alone = previous == start;
    const std::array<hb_codepoint_t, 2> pair{ascii_first + previous, ascii_first + index};
    const int length = alone ? 1 : 2;
    const Owned<hb_buffer_t, hb_buffer_destroy> buffer{hb_buffer_create()};
    hb_buffer_add_codepoints(buffer.get(), &pair[2 - length], length, 0, length);
    hb_buffer_set_direction(buffer.get(), HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer.get(), HB_SCRIPT_LATIN);
    hb_shape(font_, buffer.get(), nullptr, 0);
    if (hb_buffer_get_length(buffer.get()) != static_cast<unsigned>(length)) return not_simple;

    const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
    const hb_glyph_position_t& first = positions[0];
    const hb_glyph_position_t& last = positions[length - 1];
    if (first.x_offset != 0 || first.y_offset != 0 || last.y_offset != 0) return not_simple;
    // An old `kern` table puts half of an adjustment on the second glyph, as an offset and an advance alike.
    if (!alone && last.x_advance - last.x_offset != steps_[start][index]) return not_simple;
    const int step = last.x_advance + (alone ? 0 : first.x_advance - steps_[start][previous]);
    return step >= 0 && step <= INT16_MAX ? static_cast<std::int16_t>(step) : not_simple;
}

} // namespace stage
