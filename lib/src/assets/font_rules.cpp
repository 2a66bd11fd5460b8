// A ligature or contextual rule matches a row of neighbouring glyphs. Until some rule has applied, ASCII text holds
// only the glyphs of its own characters; so text that lacks one pair out of each rule's row sets none off. HarfBuzz
// tells which lookups apply but not what rows they match, so this reads them from the GSUB and GPOS tables.

#include "assets/font_rules.hpp"

#include "assets/byte_reader.hpp"
#include "assets/owned.hpp"

#include <hb-ot.h>

#include <algorithm>
#include <optional>
#include <ranges>
#include <vector>

namespace stage {
namespace {

enum class LookupKind { alone, ligature, pair, context, chained_context, extension };

LookupKind kind_of(hb_tag_t table, std::uint32_t type) {
    const bool substitutes = table == HB_OT_TAG_GSUB;
    if (type == (substitutes ? 4 : 2)) return substitutes ? LookupKind::ligature : LookupKind::pair;
    if (type == (substitutes ? 5 : 7)) return LookupKind::context;
    if (type == (substitutes ? 6 : 8)) return LookupKind::chained_context;
    return type == (substitutes ? 7 : 9) ? LookupKind::extension : LookupKind::alone;
}

/// An offset of 0 leads to an empty table.
ByteReader child(ByteReader table, std::size_t offset) {
    return offset == 0 ? ByteReader{} : table.from(offset);
}

/// Coverage and class tables are sorted records, after a count, that start with a glyph (2 bytes) or a range (6 bytes).
std::optional<ByteReader> find_record(ByteReader table, std::size_t size, std::uint32_t glyph) {
    const auto record = [&](std::uint32_t index) { return table.from(4 + size * index); };
    const auto ends_before = [&](std::uint32_t index) { return record(index).u16(size == 2 ? 0 : 2) < glyph; };
    const auto indices = std::views::iota(0U, table.u16(2));
    const auto found = std::ranges::partition_point(indices, ends_before);
    if (found == indices.end() || record(*found).u16(0) > glyph) return std::nullopt;
    return record(*found);
}

std::optional<std::uint32_t> coverage_index(ByteReader coverage, std::uint32_t glyph) {
    const bool ranges = coverage.u16(0) == 2;
    const auto record = find_record(coverage, ranges ? 6 : 2, glyph);
    if (!record) return std::nullopt;
    return ranges ? record->u16(4) + glyph - record->u16(0) : (coverage.bytes.size() - record->bytes.size() - 4) / 2;
}

std::uint32_t class_of(ByteReader classes, std::uint32_t glyph) {
    if (classes.u16(0) == 2) return find_record(classes, 6, glyph).value_or(ByteReader{}).u16(4);
    const std::uint32_t index = glyph - classes.u16(2);
    return index < classes.u16(4) ? classes.u16(6 + 2 * index) : 0;
}

class RuleReader {
public:
    explicit RuleReader(const AsciiGlyphs& glyphs) : glyphs_(glyphs) {}

    void read_lookup(hb_tag_t table, ByteReader lookup) {
        constexpr std::uint32_t ignore_base_glyphs = 2;
        skips_letters_ = (lookup.u16(2) & ignore_base_glyphs) != 0;
        for (std::size_t index = 0; index < lookup.u16(4) && spend(); ++index) {
            ByteReader subtable = child(lookup, lookup.u16(6 + 2 * index));
            LookupKind kind = kind_of(table, lookup.u16(0));
            if (kind == LookupKind::extension) {
                kind = kind_of(table, subtable.u16(2));
                subtable = child(subtable, subtable.u32(4));
            }
            read_subtable(kind, subtable);
        }
    }

    RuleTriggers triggers;

private:
    /// What each place in a rule accepts.
    using Row = std::vector<AsciiSet>;
    /// The parts of a contextual rule.
    enum Part { before, input, after };

    /// Tables can share their parts, so a small font could ask for endless work.
    bool spend() {
        if (--budget_ < 0) triggers.characters.set();
        return budget_ >= 0;
    }

    AsciiSet where(const auto& accepts) {
        AsciiSet set;
        if (!spend()) return set;
        for (unsigned index = 0; index < ascii_count; ++index) set[index] = accepts(glyphs_[index]);
        return set;
    }

    AsciiSet covered(ByteReader subtable, std::uint32_t offset) {
        return where([&](std::uint32_t glyph) { return coverage_index(child(subtable, offset), glyph).has_value(); });
    }

    void read_subtable(LookupKind kind, ByteReader subtable) {
        const bool contextual = kind == LookupKind::context || kind == LookupKind::chained_context;
        if (contextual && subtable.u16(0) == 3) {
            const auto accepted = [&](Part, std::uint32_t offset) { return covered(subtable, offset); };
            read_rule(kind, subtable.from(2), {}, accepted);
        } else if (contextual || kind == LookupKind::ligature) {
            read_rule_sets(kind, subtable);
        } else if (kind != LookupKind::pair || subtable.u16(6) != 0 || skips_letters_) {
            // Kerning that moves the second glyph uses it up, so the next pair depends on this one.
            triggers.characters |= covered(subtable, subtable.u16(2));
        }
    }

    /// Rules that are filed under their first glyph, or under its class.
    void read_rule_sets(LookupKind kind, ByteReader subtable) {
        const bool by_class = subtable.u16(0) == 2;
        const bool chained = kind == LookupKind::chained_context;
        const auto classes = [&](Part part) { return child(subtable, subtable.u16(chained ? 4 + 2 * part : 4)); };
        const auto accepted = [&](Part part, std::uint32_t value) {
            return where(
                [&](std::uint32_t glyph) { return (by_class ? class_of(classes(part), glyph) : glyph) == value; });
        };
        const ByteReader set_offsets = subtable.from(!by_class ? 4 : chained ? 10 : 6);
        for (unsigned first = 0; first < ascii_count; ++first) {
            const auto place = coverage_index(child(subtable, subtable.u16(2)), glyphs_[first]);
            if (!place) continue;
            const std::size_t filed = by_class ? class_of(classes(input), glyphs_[first]) : *place;
            if (filed >= set_offsets.u16(0)) continue;
            const ByteReader set = child(subtable, set_offsets.u16(2 + 2 * filed));
            for (std::size_t index = 0; index < set.u16(0) && spend(); ++index) {
                read_rule(kind, child(set, set.u16(2 + 2 * index)), {AsciiSet{}.set(first)}, accepted);
            }
        }
    }

    /// `filed_under` is the first place of the input, where the rule leaves it out.
    void read_rule(LookupKind kind, ByteReader rule, const Row& filed_under, const auto& accepted) {
        std::size_t at = 0;
        const auto next = [&] { return rule.u16(2 * at++); };
        Row row;
        // Says whether ASCII can fill these places.
        const auto append = [&](Part part, std::size_t count) {
            if (part == input) {
                std::ranges::reverse(row); // What comes before is listed nearest first.
                row.insert(row.end(), filed_under.begin(), filed_under.end());
            }
            for (std::size_t place = part == input ? filed_under.size() : 0; place < count; ++place) {
                if (row.emplace_back(accepted(part, next())).none()) return false;
            }
            return true;
        };
        if (kind == LookupKind::ligature) {
            next(); // The glyph that it makes.
            if (append(input, next())) forbid(row);
        } else if (kind == LookupKind::context) {
            const std::size_t count = next();
            const bool acts = next() != 0;
            if (acts && append(input, count)) forbid(row);
        } else if (append(before, next()) && append(input, next()) && append(after, next()) && next() != 0) {
            forbid(row);
        }
    }

    /// Forbids the row's narrowest pair of places.
    void forbid(const Row& row) {
        if (row.empty()) return;
        if (row.size() == 1 || skips_letters_) {
            triggers.characters |= row[0];
            return;
        }
        const auto breadth = [&](std::size_t place) { return row[place - 1].count() * row[place].count(); };
        const std::size_t second = std::ranges::min(std::views::iota(std::size_t{1}, row.size()), {}, breadth);
        for (unsigned first = 0; first < ascii_count; ++first) {
            if (row[second - 1][first]) triggers.pairs[first] |= row[second];
        }
    }

    const AsciiGlyphs& glyphs_;
    /// Whether the lookup may match glyphs that are not neighbours.
    bool skips_letters_ = false;
    int budget_ = 100'000;
};

/// The bytes are the face's.
ByteReader table_of(hb_face_t* face, hb_tag_t tag) {
    const Owned<hb_blob_t, hb_blob_destroy> blob{hb_face_reference_table(face, tag)};
    unsigned size = 0;
    const char* data = hb_blob_get_data(blob.get(), &size);
    return {{data, size}};
}

/// Apple's tables are state machines, which are not read here. Its `kern` table starts with 1 and OpenType's with 0.
bool has_apple_rules(hb_face_t* face) {
    const auto starts_nonzero = [&](const char* name) {
        return table_of(face, hb_tag_from_string(name, 4)).u16(0) != 0;
    };
    return std::ranges::any_of(std::array{"mort", "morx", "kerx", "kern"}, starts_nonzero);
}

} // namespace

RuleTriggers find_rule_triggers(hb_font_t* font, const AsciiGlyphs& glyphs) {
    hb_face_t* face = hb_font_get_face(font);
    unsigned axes = 0;
    const int* coordinates = hb_font_get_var_coords_normalized(font, &axes);
    hb_segment_properties_t latin{};
    latin.direction = HB_DIRECTION_LTR;
    latin.script = HB_SCRIPT_LATIN;
    // These apply only around a fraction slash, which is not ASCII.
    const auto off = [](const char* name) {
        return hb_feature_t{hb_tag_from_string(name, 4), 0, 0, HB_FEATURE_GLOBAL_END};
    };
    const std::array features{off("frac"), off("numr"), off("dnom")};
    const Owned<hb_shape_plan_t, hb_shape_plan_destroy> plan{
        hb_shape_plan_create2(face, &latin, features.data(), features.size(), coordinates, axes, nullptr)};

    RuleReader reader{glyphs};
    for (const hb_tag_t tag : {HB_OT_TAG_GSUB, HB_OT_TAG_GPOS}) {
        const ByteReader table = table_of(face, tag);
        const ByteReader lookups = child(table, table.u16(8));
        const Owned<hb_set_t, hb_set_destroy> applied{hb_set_create()};
        hb_ot_shape_plan_collect_lookups(plan.get(), tag, applied.get());
        for (hb_codepoint_t index = HB_SET_VALUE_INVALID; hb_set_next(applied.get(), &index);) {
            reader.read_lookup(tag, child(lookups, lookups.u16(2 + 2 * index)));
        }
    }
    for (unsigned index = 0; index < ascii_count; ++index) {
        // Lookups can skip ligatures and marks, which would make neighbours of the glyphs around them.
        const auto type = hb_ot_layout_get_glyph_class(face, glyphs[index]);
        if (type > HB_OT_LAYOUT_GLYPH_CLASS_BASE_GLYPH) reader.triggers.characters.set(index);
    }
    if (has_apple_rules(face)) reader.triggers.characters.set();
    return reader.triggers;
}

} // namespace stage
