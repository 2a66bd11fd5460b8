#include "art/line_font.hpp"

#include <stage/vector/sketch.hpp>

#include <algorithm>
#include <ranges>

namespace stage {
namespace {

// A letter is 4 steps wide and 6 high. Each two digits are a point, across and down, and a space lifts the pen.
constexpr float letter_width = 4;
constexpr float letter_height = 6;
constexpr float advance = 6;
constexpr float line_spacing = 10;

/// From the space to the underscore.
constexpr std::string_view letters[] = {"",
                                        "2024 2626",
                                        "1012 3032",
                                        "1016 3036 0242 0444",
                                        "4111021333443505 2026",
                                        "0640 0010110100 3545463635",
                                        "4612112031320405162644",
                                        "2022",
                                        "30212536",
                                        "10212516",
                                        "2125 0244 0442",
                                        "2125 0343",
                                        "252617",
                                        "0343",
                                        "2626",
                                        "0640",
                                        "103041453616050110 1531",
                                        "112026 1636",
                                        "01103041420646",
                                        "01103041423313 334445361605",
                                        "300444 3036",
                                        "400002324345361605",
                                        "30100105163645443303",
                                        "004016",
                                        "13020110304142331304051636454433",
                                        "16364541301001021343",
                                        "2222 2525",
                                        "2222 252617",
                                        "410345",
                                        "0242 0444",
                                        "014305",
                                        "01103041422324 2626",
                                        "343212144441301001051646",
                                        "0602204246 0444",
                                        "06003041423303 3344453606",
                                        "4130100105163645",
                                        "00304145360600",
                                        "40000646 0333",
                                        "400006 0333",
                                        "41301001051636454323",
                                        "0006 4046 0343",
                                        "1030 2026 1636",
                                        "404536160504",
                                        "0006 400346",
                                        "000646",
                                        "0600234046",
                                        "06004640",
                                        "103041453616050110",
                                        "06003041423303",
                                        "103041453616050110 2446",
                                        "06003041423303 2346",
                                        "413010010213334445361605",
                                        "0040 2026",
                                        "000516364540",
                                        "002640",
                                        "0016233640",
                                        "0046 4006",
                                        "002340 2326",
                                        "00400646",
                                        "30101636",
                                        "0046",
                                        "10303616",
                                        "022042",
                                        "0646"};
static_assert(std::size(letters) == '_' - ' ' + 1);

std::string_view strokes_of(char character) {
    if (character >= 'a' && character <= 'z') character = static_cast<char>(character - 'a' + 'A');
    if (character >= ' ' && character <= '_') return letters[character - ' '];
    switch (character) {
    case '`': return "1021";
    case '{': return "30212213242536";
    case '|': return "2026";
    case '}': return "10212233242516";
    case '~': return "03123443";
    default: return "0040460600";
    }
}

/// The bytes that take room: one for each character of UTF-8.
auto characters_of(std::string_view line) {
    return line | std::views::filter([](char byte) { return (byte & 0xc0) != 0x80 && byte != '\r'; });
}

float steps_across(std::string_view line) {
    const auto count = static_cast<float>(std::ranges::distance(characters_of(line)));
    return std::max(count * advance - (advance - letter_width), 0.0F);
}

template <class Visit>
void for_each_part(std::string_view text, char separator, const Visit& visit) {
    for (const auto part : std::views::split(text, separator)) visit(std::string_view{part.begin(), part.end()});
}

} // namespace

Vec2 lettering_size(std::string_view text, float height) {
    Vec2 steps{0, letter_height - line_spacing};
    for_each_part(text, '\n', [&](std::string_view line) {
        steps = {std::max(steps.x, steps_across(line)), steps.y + line_spacing};
    });
    return text.empty() ? Vec2{} : steps * (height / letter_height);
}

void vector::trace_text(std::string_view text, Vec2 at, float height, TextAlign align,
                        const std::function<void(std::span<const Vec2>)>& visit) {
    const float step = height / letter_height;
    const float share = align == TextAlign::center                             ? 0.5F
                        : align == TextAlign::right || align == TextAlign::end ? 1
                                                                               : 0;
    std::array<Vec2, 16> points;
    for_each_part(text, '\n', [&](std::string_view line) {
        Vec2 pen{at.x - share * steps_across(line) * step, at.y};
        for (const char character : characters_of(line)) {
            for_each_part(strokes_of(character), ' ', [&](std::string_view path) {
                const std::size_t count = std::min(path.size() / 2, points.size());
                for (std::size_t i = 0; i < count; ++i)
                    points[i] =
                        pen +
                        Vec2{static_cast<float>(path[2 * i] - '0'), static_cast<float>(path[2 * i + 1] - '0')} * step;
                visit(std::span{points}.first(count));
            });
            pen.x += advance * step;
        }
        at.y += line_spacing * step;
    });
}

} // namespace stage
