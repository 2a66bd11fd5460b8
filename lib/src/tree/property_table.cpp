#include "tree/property_table.hpp"

#include "tree/shader_text.hpp"

#include <stage/limits.hpp>

namespace stage {
namespace {

/// Keywords that are spelled in the order of their enumeration.
Domain keywords(std::initializer_list<const char*> names) {
    Domain domain;
    for (const char* name : names) domain.choices.push_back({name, {static_cast<std::uint8_t>(domain.choices.size())}});
    return domain;
}

Domain alignments(std::initializer_list<Align> more) {
    const Domain all = keywords({"auto", "normal", "stretch", "start", "end", "flex-start", "flex-end", "center",
                                 "baseline", "left", "right", "space-between", "space-around", "space-evenly"});
    using enum Align;
    Domain domain;
    for (const auto& list : {{normal, stretch, start, end, flex_start, flex_end, center}, more}) {
        for (const Align align : list) domain.choices.push_back(all.choices[static_cast<std::size_t>(align)]);
    }
    return domain;
}

Domain easing_names() {
    Domain domain = keywords({"linear", "ease"});
    const auto add = [&](std::string name) {
        domain.choices.push_back({std::move(name), {static_cast<std::uint8_t>(domain.choices.size())}});
    };
    for (const char* curve : {"sine", "quad", "cubic", "quart", "quint", "expo", "circ", "back", "elastic", "bounce"}) {
        for (const std::string ends : {"in-", "out-", "in-out-"}) add(ends + curve);
    }
    add("step");
    return domain;
}

/// The fourth column of property_list.hpp.
struct Domains {
    Domain any;
    Domain positive{.min = 0};
    Domain share{.min = 0, .max = 1};
    Domain size{.min = 0, .takes_percent = true, .takes_auto = true};
    Domain offset{.takes_percent = true, .takes_auto = true};
    Domain spacing{.min = 0, .takes_percent = true};
    Domain font_sizes{.min = 0, .max = 4096};
    Domain weights{.min = 1, .max = 1000};
    Domain line_heights{.min = 0, .max = 100};
    Domain text_widths{.min = 0, .max = 64};
    Domain text_offsets{.min = -4096, .max = 4096};
    Domain players{.min = -1, .max = limits::players - 1};
    Domain views{.min = 0, .max = limits::views - 1};
    Domain blurs{.min = 0, .max = limits::blur};
    Domain levels{.min = 0, .max = 1000};
    Domain speeds{.min = 0, .max = 1000};
    Domain sway_speeds{.min = 0, .max = 60};
    Domain cue_size{.min = 0.001F, .max = 1000};
    Domain factor{.takes_auto = true};
    Domain stateless{.in_states = false};

    Domain any_name;
    Domain any_text{.use = StringUse::text};
    Domain any_note{.use = StringUse::note};
    Domain any_json{.use = StringUse::json};
    Domain image_path{.use = StringUse::image};
    Domain font_name{.use = StringUse::font};

    Domain mask_name{.use = StringUse::mask};
    Domain sequence_name{.use = StringUse::sequence};
    Domain frame_indices{.min = 0, .max = limits::frames - 1};
    Domain shader_path{.use = StringUse::file, .load = ShaderText::load};

    Domain blends = keywords({"normal", "add", "multiply"});
    Domain hdr_choices = keywords({"auto", "on", "off"});
    Domain sway_edges = keywords({"bottom", "top", "none"});
    Domain spaces = keywords({"screen", "world"});
    Domain projections = keywords({"side-on", "top-down"});
    Domain sorts = keywords({"tree", "depth", "y"});
    Domain displays = keywords({"flex", "none", "free", "grid"});
    Domain grid_flows = keywords({"row", "column"});
    Domain focus_scopes = keywords({"none", "remember", "trap"});
    Domain easings = easing_names();
    Domain track_list{.use = StringUse::track_list};
    Domain auto_tracks{.use = StringUse::auto_tracks};
    Domain grid_lines{.use = StringUse::grid_lines};
    Domain positions = keywords({"relative", "absolute"});
    Domain flex_directions = keywords({"row", "row-reverse", "column", "column-reverse"});
    Domain flex_wraps = keywords({"nowrap", "wrap", "wrap-reverse"});
    Domain directions = keywords({"ltr", "rtl"});
    Domain overflows = keywords({"visible", "hidden", "scroll"});
    Domain text_aligns = keywords({"start", "end", "left", "right", "center"});
    Domain text_wraps = keywords({"wrap", "nowrap", "anywhere"});
    Domain text_overflows = keywords({"clip", "ellipsis"});
    Domain font_styles = keywords({"normal", "italic"});
    Domain fits = keywords({"fill", "contain", "cover", "tile"});
    Domain filters = keywords({"linear", "nearest"});
    Domain pointers = keywords({"auto", "none", "block"});

    Domain items_align = alignments({Align::baseline});
    Domain self_align = alignments({Align::baseline, Align::automatic});
    Domain items_justify = alignments({Align::baseline, Align::left, Align::right});
    Domain self_justify = alignments({Align::baseline, Align::left, Align::right, Align::automatic});
    Domain content_align =
        alignments({Align::baseline, Align::space_between, Align::space_around, Align::space_evenly});
    Domain content_justify =
        alignments({Align::left, Align::right, Align::space_between, Align::space_around, Align::space_evenly});
};

struct Group {
    const char* heading;
    Effect effect;
    bool inherited = false;
};

namespace groups {
constexpr Group layout{"Layout", Effect::layout};
constexpr Group transform{"Transform", Effect::transform};
constexpr Group paint{"Paint", Effect::paint};
constexpr Group inherited{"Font", Effect::layout, true};
constexpr Group text{"Text", Effect::layout};
constexpr Group image{"Image", Effect::layout};
constexpr Group input{"Input", Effect::input};
constexpr Group motion{"Motion", Effect::none};
constexpr Group grid{"Grid", Effect::layout};
constexpr Group navigation{"Navigation", Effect::none};
constexpr Group sequences{"Sequence", Effect::none};
constexpr Group effects{"Effects", Effect::transform};
constexpr Group following{"Follow", Effect::transform};
constexpr Group layers{"Layer", Effect::transform};
constexpr Group notes{"Notes", Effect::none};
} // namespace groups

} // namespace

PropertyTable::PropertyTable() {
    const Domains domains;
    Group group{};
    const auto add_row = [&](const char* name, Value initial, const Domain& domain, const char* help) {
        const bool transitions = static_cast<PropertyId>(size()) != PropertyId::frame;
        add({name, std::move(initial), help, domain, group.effect, group.inherited, group.heading, transitions});
    };
#define STAGE_ROW(name, Type, initial, domain, help) add_row(#name, to_value<Type>(initial), domains.domain, help);
#define STAGE_GROUP(name, Struct, ROWS)                                                                                \
    group = groups::name;                                                                                              \
    ROWS(STAGE_ROW)
    STAGE_PROPERTY_GROUPS(STAGE_GROUP)
#undef STAGE_GROUP
#undef STAGE_ROW
}

PropertyId PropertyTable::add(PropertyInfo row) {
    const auto id = static_cast<PropertyId>(rows_.size());
    rows_.push_back(std::make_unique<PropertyInfo>(std::move(row)));
    ids_.emplace(rows_.back()->name, id);
    return id;
}

std::optional<PropertyId> PropertyTable::find_name(std::string_view name) const {
    const auto found = ids_.find(name);
    if (found == ids_.end()) return std::nullopt;
    return found->second;
}

} // namespace stage
