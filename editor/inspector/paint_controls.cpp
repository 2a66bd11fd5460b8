// Controls for colors, gradients and shadows.

#include "inspector/controls.hpp"

#include "inspector/icons.hpp"
#include "inspector/value_text.hpp"

#include <stage/property_json.hpp>

#include <algorithm>

namespace stage::editor {
namespace {

Color color_of(const Json& json) {
    return Color::parse(json.string()).value_or(Color{});
}

ImU32 packed(Color color) {
    return IM_COL32(color.r, color.g, color.b, color.a);
}

Json with(Json object, std::string_view key, Json value) {
    object.set(key, std::move(value));
    return object;
}

/// The object whose parts are edited: as written, unless that is a token or is malformed.
const Json& editable(const Shown& shown) {
    return shown.written.is_object() ? shown.written : shown.present;
}

/// A field for one number of an object, which is `usual` where the object leaves it out.
Change member_field(Kit& kit, const char* name, const Shown& shown, std::string_view key, const Json& usual,
                    const Scrub& scrub, float width) {
    const Json& object = editable(shown);
    const Json* written = object.find(key);
    const Json& present = shown.present.find(key) ? shown.present[key] : usual;
    return part_field(kit, name, {written ? *written : present, present, shown.own && written}, scrub, width)
        .within([&](Json value) { return with(object, key, std::move(value)); }, usual);
}

Change color_picker(Kit& kit, Color present) {
    if (ImGui::IsWindowAppearing()) {
        // A clear color would hide whatever is picked.
        const ImVec4 start = ImGui::ColorConvertU32ToFloat4(present == Color{} ? IM_COL32_BLACK : packed(present));
        kit.picked = {start.x, start.y, start.z, start.w};
    }
    ImGui::SetNextItemWidth(px(248));
    constexpr ImGuiColorEditFlags flags = ImGuiColorEditFlags_AlphaBar | ImGuiColorEditFlags_NoSidePreview |
                                          ImGuiColorEditFlags_NoSmallPreview | ImGuiColorEditFlags_DisplayRGB |
                                          ImGuiColorEditFlags_NoOptions;
    if (!ImGui::ColorPicker4("##picker", kit.picked.data(), flags)) return {};
    const auto byte = [&](int channel) { return static_cast<std::uint8_t>(IM_F32_TO_INT8_SAT(kit.picked[channel])); };
    return Change::to(Color{byte(0), byte(1), byte(2), byte(3)}.hex());
}

const Json& stop_color(const Json& stop) {
    return stop.is_array() ? stop[0] : stop;
}

/// Offers a plain color and each shape of gradient, keeping the colors that there are.
Change fill_kinds(const Shown& shown) {
    const std::string_view shape = shown.present["gradient"].string();
    const Json& written = shape.empty() ? shown.written : editable(shown);
    const Json& first = shape.empty() ? written : stop_color(written["stops"][0]);
    Change change;
    if (menu_item(shape.empty() ? icon::check : nullptr, "Solid") && !shape.empty()) change = Change::to(first);
    for (const std::string_view other : {"linear", "radial"}) {
        if (!menu_item(shape == other ? icon::check : nullptr, title_of(other) + " gradient") || shape == other)
            continue;
        const Json stops = shape.empty() ? Json{Json::Array{first, "#000000"}} : written["stops"];
        change = Change::to(with(with({}, "gradient", other), "stops", stops));
    }
    return change;
}

void draw_ramp(const ImRect& box, const Gradient& gradient) {
    ImDrawList* list = ImGui::GetWindowDrawList();
    ImGui::RenderColorRectWithAlphaCheckerboard(list, box.Min, box.Max, palette::none, box.GetHeight() / 2, {});
    Gradient::Stop last{gradient.stops.front().color, 0};
    const auto draw_to = [&](const Gradient::Stop& stop) {
        const ImVec2 from{ImLerp(box.Min.x, box.Max.x, last.at), box.Min.y};
        const ImVec2 to{ImLerp(box.Min.x, box.Max.x, stop.at), box.Max.y};
        list->AddRectFilledMultiColor(from, to, packed(last.color), packed(stop.color), packed(stop.color),
                                      packed(last.color));
        last = stop;
    };
    std::ranges::for_each(gradient.stops, draw_to);
    draw_to({last.color, 1});
}

/// A stop's color and place, and a button that removes it. The change is to the array of all stops.
Change stop_row(Kit& kit, const Json& stops, const Gradient& gradient, std::size_t i, bool own, float width) {
    const IdScope id{i};
    const Json& written = stops[i];
    const std::span<const Gradient::Stop> present = gradient.stops;
    const auto replaced = [&](Json stop) {
        Json all = stops;
        all.array()[i] = std::move(stop);
        return all;
    };
    Change change;
    const auto remove = [&] {
        if (!icon_button(icon::close, "Remove this stop", palette::faint, px(18))) return;
        change = Change::to(stops);
        change.value.array().erase(change.value.array().begin() + i);
    };
    const float place_width = px(56);
    const Shown color{stop_color(written), present[i].color.hex(), own};
    const Adornment after = present.size() > 2 ? Adornment{px(18), remove} : Adornment{};
    change |=
        color_control(kit, color, width - place_width - ImGui::GetStyle().ItemSpacing.x, after)
            .within([&](const Json& to) { return replaced(written.is_array() ? Json::Array{to, written[1]} : to); },
                    "#00000000");
    ImGui::SameLine();
    const Shown place{written.is_array() ? written[1] : present[i].at, present[i].at, own && written.is_array()};
    const Scrub between{0.01, i > 0 ? Json{present[i - 1].at}.number() : 0,
                        i + 1 < present.size() ? Json{present[i + 1].at}.number() : 1};
    change |=
        part_field(kit, "@", place, between, place_width)
            .within(
                [&](const Json& at) { return replaced(at.is_null() ? color.written : Json::Array{color.written, at}); },
                {});
    return change;
}

Change gradient_shape_rows(Kit& kit, const Shown& shown, const Gradient& gradient, float width) {
    if (gradient.shape == Gradient::Shape::linear) return member_field(kit, "Angle", shown, "angle", 180, {}, width);
    Change change = member_field(kit, "Radius", shown, "radius", Gradient{}.radius, {0.01, 0.01}, width);
    const Json present = Json::Array{gradient.center_x, gradient.center_y};
    const bool is_written = editable(shown)["center"].items().size() == 2;
    const Json& center = is_written ? editable(shown)["center"] : present;
    for (std::size_t axis = 0; axis < 2; ++axis) {
        if (axis == 1) ImGui::SameLine();
        const auto put = [&](Json value) {
            Json moved = center;
            moved.array()[axis] = std::move(value);
            return with(editable(shown), "center", std::move(moved));
        };
        const Shown part{center[axis], present[axis], shown.own && is_written};
        change |= part_field(kit, axis == 0 ? "X" : "Y", part, {0.01}, half_of(width)).within(put, 0.5);
    }
    return change;
}

Change gradient_rows(Kit& kit, const Shown& shown, const Gradient& gradient, float width) {
    const Json& object = editable(shown);
    const Json& stops = (object["stops"].items().size() == gradient.stops.size() ? object : shown.present)["stops"];
    Change change = gradient_shape_rows(kit, shown, gradient, width);
    for (std::size_t i = 0; i < gradient.stops.size(); ++i) {
        change |= stop_row(kit, stops, gradient, i, shown.own, width).within([&](Json all) {
            return with(object, "stops", std::move(all));
        });
    }
    if (ImGui::Button("Add a stop", {width, 0})) {
        // With no place of its own, it falls midway between its neighbors.
        Json more = stops;
        more.array().insert(more.array().end() - 1, stop_color(stops.items().back()));
        change = Change::to(with(object, "stops", std::move(more)));
    }
    return change;
}

} // namespace

void draw_swatch(const ImRect& box, Color color) {
    ImDrawList* list = ImGui::GetWindowDrawList();
    ImGui::RenderColorRectWithAlphaCheckerboard(list, box.Min, box.Max, packed(color), box.GetHeight() / 2, {}, px(3));
    list->AddRect(box.Min, box.Max, palette::press, px(3));
}

Change color_control(Kit& kit, const Shown& shown, float width, const Adornment& after) {
    Change change;
    const float side = ImGui::GetFrameHeight();
    const auto swatch = [&] {
        if (ImGui::InvisibleButton("swatch", {side, side})) ImGui::OpenPopup("picker");
        draw_swatch({item_box().Min + px(5, 5), item_box().Max - px(5, 5)}, color_of(shown.present));
        if (!ImGui::BeginPopup("picker")) return;
        change = color_picker(kit, color_of(shown.present));
        ImGui::EndPopup();
    };
    change |= value_field(kit, shown, parse_color, width, {side, swatch}, after);
    return change;
}

Change fill_control(Kit& kit, const Shown& shown, float width) {
    Change change;
    const float side = ImGui::GetFrameHeight();
    const auto kinds = [&] {
        if (icon_button(icon::open, "Solid or gradient", palette::faint)) ImGui::OpenPopup("kinds");
        if (!ImGui::BeginPopup("kinds")) return;
        change = fill_kinds(shown);
        ImGui::EndPopup();
    };
    const Fill fill = from_value<Fill>(from_json({"", Fill{}}, shown.present).value_or(Fill{}));
    if (!fill.gradient()) {
        change |= color_control(kit, shown, width, {side, kinds});
        return change;
    }
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    draw_frame({corner, corner + ImVec2{width, side}}, palette::field);
    ImGui::Dummy({width - side, side});
    const ImRect ramp{item_box().Min + px(5, 5), item_box().Max - px(0, 5)};
    draw_ramp(ramp, *fill.gradient());
    if (is_token(shown.written)) draw_text(ramp, shown.written.string(), palette::text, 0.5F);
    ImGui::SameLine(0, 0);
    kinds();
    change |= gradient_rows(kit, shown, *fill.gradient(), width);
    return change;
}

Change shadow_control(Kit& kit, const Shown& shown, float width) {
    if (is_token(shown.written)) label(shown.written.string(), palette::token);
    const Json& object = editable(shown);
    Change change = color_control(kit, {object["color"], shown.present["color"], shown.own}, width)
                        .within([&](Json color) { return with(object, "color", std::move(color)); }, "#00000000");
    change |= member_field(kit, "X", shown, "x", 0, {}, half_of(width));
    ImGui::SameLine();
    change |= member_field(kit, "Y", shown, "y", 0, {}, half_of(width));
    change |= member_field(kit, "Blur", shown, "blur", 0, {1, 0, limits::blur}, half_of(width));
    ImGui::SameLine();
    change |= member_field(kit, "Spread", shown, "spread", 0, {}, half_of(width));
    return change;
}

} // namespace stage::editor
