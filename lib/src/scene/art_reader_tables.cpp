// ArtReader: one entry of `sheets`, `sequences` or `masks`.

#include "base/paths.hpp"
#include "base/source.hpp"
#include "scene/art_reader.hpp"

#include <stage/sheet_files.hpp>

#include <fmt/core.h>

#include <charconv>

namespace stage {
namespace {

/// Of all of a scene's sequences together, since a few bytes can name a long run.
constexpr std::size_t max_sequence_frames = 1 << 22;

/// Where an export's picture may be, most likely first. It often names a path on the artist's machine.
std::vector<std::string> picture_paths(const std::string& file, const std::string& named) {
    if (named.empty()) return {file.substr(0, file.rfind('.')) + ".png"};
    const std::string beside = path_beside(file, named.substr(named.find_last_of("/\\") + 1));
    const bool is_absolute = named.find_first_of("/\\") == 0 || named.find(':') == 1;
    if (is_absolute) return {beside, path_beside(file, named)};
    return {path_beside(file, named), beside};
}

/// White, with the coverage as its alpha.
Result<std::shared_ptr<SpriteSheet>> make_mask(Images& images, Bitmap bitmap, bool by_luminance) {
    for (Color& color : bitmap.pixels) {
        // The weights of CSS, in 256ths.
        const int luminance = (54 * color.r + 183 * color.g + 19 * color.b + 128) / 256;
        color = {255, 255, 255, by_luminance ? static_cast<std::uint8_t>((luminance * color.a + 127) / 255) : color.a};
    }
    SheetPlan plan = *plan_grid({}, bitmap.width, bitmap.height);
    return SpriteSheet::make(images, std::move(plan), std::move(bitmap));
}

} // namespace

bool ArtReader::count_frames(std::size_t frames) {
    sequence_frames_ += frames;
    if (sequence_frames_ > max_sequence_frames)
        fail(entry(), Error{fmt::format("over the limit of {} frames in all sequences", max_sequence_frames)});
    return sequence_frames_ <= max_sequence_frames;
}

void ArtReader::read_sheet(const std::string& name) {
    if (!check_keys("a sheet", {"file", "image", "columns", "rows", "cell", "margin", "spacing", "density"})) return;
    const std::string_view file = text("file", "the path of a picture, or of an export's JSON");
    const auto density = static_cast<float>(number("density", 1.0 / 64, 64, 1));
    constexpr int side = limits::image_side;
    Grid grid{.columns = whole("columns", 1, side, 0),
              .rows = whole("rows", 1, side, 0),
              .margin = whole("margin", 0, side, 0),
              .spacing = whole("spacing", 0, side, 0)};
    if (const Json* cell = entry().find("cell")) {
        const bool is_pair = cell->items().size() == 2;
        grid.cell_width = whole_number(is_pair ? (*cell)[0] : *cell, 1, side).value_or(0);
        grid.cell_height = whole_number(is_pair ? (*cell)[1] : *cell, 1, side).value_or(0);
        expect(*cell, grid.cell_width > 0 && grid.cell_height > 0, "cell", "a size in pixels, or [width, height]");
    }
    if (entry().find("image")) text("image", "the path of the export's picture");
    for (const auto& [key, value, offset] : entry().members()) {
        const bool is_of_grid =
            key == "columns" || key == "rows" || key == "cell" || key == "margin" || key == "spacing";
        if (is_sound_ && (is_sheet_export(file) ? is_of_grid : key == "image"))
            fail(value, Error{fmt::format("{} is only for {}", key, is_of_grid ? "a grid" : "an export")});
    }
    if (!is_sound_) return;
    auto sheet = shared(entry()["file"], [&](Revisions& read) {
        return is_sheet_export(file) ? load_export(density, read) : load_grid(grid, density, read);
    });
    if (!sheet) return;
    // The whole sheet and each tag become sequences.
    std::size_t frames = sheet->count();
    for (const SheetTag& tag : sheet->plan().tags) frames += tag.frames.size();
    if (count_frames(frames)) art_.sheets[name] = std::move(sheet);
}

ArtReader::Made ArtReader::load_grid(const Grid& grid, float density, Revisions& read) {
    const std::string_view named = entry()["file"].string();
    Result<Bitmap> bitmap = picture(named, read);
    Result<SheetPlan> plan = bitmap ? plan_grid(grid, bitmap->width, bitmap->height) : bitmap.error();
    if (!plan) return plan.error();
    plan->picture = read.empty() ? std::string{named} : read.begin()->first;
    if (const Result<> counted = count_copy(plan->picture, *bitmap, plan->frames.size()); !counted)
        return counted.error();
    return SpriteSheet::make(images_, *std::move(plan), *std::move(bitmap), density);
}

ArtReader::Made ArtReader::load_export(float density, Revisions& read) {
    const std::string path = path_beside(source_->document.path, entry()["file"].string());
    read[path] = images_.files().revision(path);
    const Result<std::string> json = images_.files().read(path, limits::scene_bytes);
    Result<SheetPlan> plan = json ? plan_export(*json, path) : json.error();
    if (!plan) return plan.error();

    const std::string_view given = entry()["image"].string();
    const std::vector<std::string> paths =
        given.empty() ? picture_paths(path, plan->picture) : std::vector{path_beside(source_->document.path, given)};
    Error first_error;
    for (const std::string& each : paths) {
        Result<Bitmap> bitmap = given.empty() ? picture_file(each, read) : picture(given, read);
        plan->picture = each;
        if (bitmap) {
            if (const Result<> counted = count_copy(each, *bitmap, plan->frames.size()); !counted)
                return counted.error();
            return SpriteSheet::make(images_, *std::move(plan), *std::move(bitmap), density);
        }
        if (first_error.problems.empty()) first_error = bitmap.error();
    }
    return first_error;
}

void ArtReader::read_sequence(const std::string& name) {
    if (!check_keys("a sequence", {"sheet", "first", "count", "frames", "tag", "fps", "mode", "repeat"})) return;
    check_apart("tag", {"frames", "first", "count"});
    check_apart("frames", {"first", "count"});
    const double fps = number("fps", 0.001, 1000, 0);
    const std::string_view mode = keyword("mode", {"loop", "once", "pingpong"});
    const int repeat = whole("repeat", 0, limits::frames, -1);
    if (mode == "once" && repeat >= 0) fail(entry()["repeat"], Error{R"(repeat cannot be given with the mode "once")"});
    const std::string_view named = text("sheet", "the name of a sheet");
    const auto sheet = art_.require_sheet(named);
    // A sheet that failed has been reported.
    if (!sheet && !named.empty() && !sources_[0].contains(named)) fail(entry()["sheet"], sheet.error());
    if (!sheet) return;

    SheetTag run = read_run(**sheet);
    if (!mode.empty()) {
        run.pingpong = mode == "pingpong";
        run.repeat = mode == "once" ? 1 : 0;
    }
    if (repeat >= 0) run.repeat = repeat;
    if (!run.frames.empty() && count_frames(run.frames.size()))
        art_.sequences[name] = std::make_shared<const Sequence>(name, *sheet, run, fps);
}

SheetTag ArtReader::read_run(SpriteSheet& sheet) {
    SheetTag run;
    if (const Json* tag = entry().find("tag")) {
        const std::string_view name = text("tag", "the name of a tag");
        std::vector<std::string> names;
        for (const SheetTag& each : sheet.plan().tags) {
            if (each.name == name) return each;
            names.push_back(each.name);
        }
        if (!name.empty()) fail(*tag, Error{unknown_name("tag", name, names)});
    } else if (const Json* frames = entry().find("frames")) {
        const bool fits = !frames->items().empty() && frames->items().size() <= limits::frames;
        if (!expect(*frames, fits, "frames", fmt::format("an array of 1 to {} indices or names", limits::frames)))
            return run;
        for (const Json& frame : frames->items()) {
            if (report_.full()) break;
            const Result<Image*> image =
                sheet.require(frame.is_string() ? std::string{frame.string()} : frame.compact());
            if (!image) {
                fail(frame, image.error());
            } else if (expect(frame, *image == &sheet.frame((*image)->frame), "each of frames",
                              "a frame, never a slice")) {
                run.frames.push_back((*image)->frame);
            }
        }
    } else {
        const int first = whole("first", 0, sheet.count() - 1, 0);
        const int count = whole("count", 1, sheet.count() - first, sheet.count() - first);
        for (int frame = first; frame < first + count; ++frame) run.frames.push_back(frame);
    }
    return run;
}

void ArtReader::read_mask(const std::string& name) {
    const bool is_short = !entry().string().empty();
    if (!expect(entry(), is_short || entry().is_object(), "a mask", "a path, sheet#frame or an object")) return;
    if (name == own_image_mask) fail(entry(), Error{R"("image" cannot name a mask, as hit_mask gives it a meaning)"});
    if (!is_short) check_keys("a mask", {"file", "channel", "coverage"});
    check_apart("coverage", {"file", "channel"});
    const Json* rows = entry().find("coverage");
    const std::string_view file = is_short || rows ? entry().string() : text("file", "a path, or sheet#frame");
    const std::string_view channel = keyword("channel", {"alpha", "luminance"});
    if (!is_sound_) return;

    auto mask = shared(is_short ? entry() : entry()[rows ? "coverage" : "file"], [&](Revisions& read) -> Made {
        // With no transparency, alpha would hide nothing.
        const auto made = [&](Bitmap bitmap, bool opaque) -> Made {
            const std::string source = rows ? '#' + name : path_beside(source_->document.path, file);
            if (const Result<> counted = count_copy(source, bitmap, 1); !counted) return counted.error();
            return make_mask(images_, std::move(bitmap), channel.empty() ? opaque : channel == "luminance");
        };
        if (art_.names_sheet(file)) {
            const Result<Image*> frame = art_.require_image(file);
            return frame ? made(images_.unpack(**frame), (*frame)->sheet->is_opaque()) : frame.error();
        }
        Result<Bitmap> bitmap = rows ? read_coverage(*rows) : picture(file, read);
        if (!bitmap) return file.find('#') == file.npos ? bitmap.error() : art_.require_image(file).error();
        const bool opaque = is_opaque(*bitmap);
        return made(*std::move(bitmap), opaque);
    });
    if (mask) art_.masks[name] = std::move(mask);
}

Result<Bitmap> ArtReader::read_coverage(const Json& rows) {
    const Error malformed{fmt::format("coverage must be an array of equally long strings, with two hex digits for each "
                                      "pixel and at most {} pixels a side",
                                      limits::image_side)};
    const std::size_t width = rows[0].string().size() / 2;
    if (width == 0 || std::max(width, rows.items().size()) > limits::image_side) return malformed;
    Bitmap bitmap{static_cast<int>(width), static_cast<int>(rows.items().size()), {}};
    for (const Json& row : rows.items()) {
        if (row.string().size() != 2 * width) return malformed;
        for (std::size_t x = 0; x < width; ++x) {
            const char* digits = &row.string()[2 * x];
            Color& color = bitmap.pixels.emplace_back(rgb(0xffffff));
            if (std::from_chars(digits, digits + 2, color.a, 16).ptr != digits + 2) return malformed;
        }
    }
    return bitmap;
}

Json coverage_entry(int width, std::span<const std::uint8_t> coverage) {
    constexpr std::string_view digits = "0123456789abcdef";
    Json::Array rows;
    for (; !coverage.empty(); coverage = coverage.subspan(width)) {
        std::string row;
        for (const std::uint8_t byte : coverage.first(width)) row.append({digits[byte / 16], digits[byte % 16]});
        rows.emplace_back(std::move(row));
    }
    return Json::Object{{"coverage", std::move(rows)}};
}

} // namespace stage
