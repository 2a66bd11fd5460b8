// ArtReader: what the three tables have in common, and writing them.

#include "scene/art_reader.hpp"

#include "base/paths.hpp"
#include "base/source.hpp"
#include "base/spelling.hpp"

#include <fmt/format.h>

namespace stage {
namespace {

bool is_added(Images& images, std::string_view name) {
    const Image* image = images.find(name);
    return image && image->added;
}

} // namespace

void ArtReader::add(const Document& document, bool imported) {
    for (std::size_t table = 0; table < Art::tables.size(); ++table) {
        const Json* entries = document.json->find(Art::tables[table]);
        if (!entries || !report_.expect(document, *entries, entries->is_object(), Art::tables[table], "an object"))
            continue;
        for (const auto& [name, value, offset] : entries->members()) {
            if (name.empty() || name.starts_with('$') || name.find('#') != std::string::npos) {
                report_.add(document, offset,
                            fmt::format("a name in {} is not empty, has no # and does not start with $; {} will not do",
                                        Art::tables[table], in_quotes(name)));
            } else {
                sources_[table][name] = {document, &value, imported};
            }
        }
    }
}

void ArtReader::add(const Art& art) {
    for (std::size_t table = 0; table < Art::tables.size(); ++table) {
        for (const auto& [name, entry] : art.entries[table])
            sources_[table][name] = {{entry.file, {}}, &entry.source, entry.imported};
    }
}

std::shared_ptr<const Art> ArtReader::read() {
    if (std::ranges::all_of(sources_, [](const auto& table) { return table.empty(); })) return nullptr;
    constexpr std::array readers{&ArtReader::read_sheet, &ArtReader::read_sequence, &ArtReader::read_mask};
    for (std::size_t table = 0; table < Art::tables.size(); ++table) {
        table_ = Art::tables[table];
        for (const auto& [name, source] : sources_[table]) {
            art_.entries[table][name] = {*source.json, source.document.path, source.imported};
            source_ = &source;
            is_sound_ = true;
            if (!report_.full() && copied_bytes_ <= limits::asset_bytes) (this->*readers[table])(name);
        }
    }
    art_.name_tags();
    std::erase_if(images_.sheets, [](const auto& entry) { return entry.second.expired(); });
    return std::make_shared<const Art>(std::move(art_));
}

bool ArtReader::expect(const Json& value, bool is_right, std::string_view subject, std::string_view kind) {
    is_sound_ &= is_right;
    return report_.expect(source_->document, value, is_right, subject, kind);
}

void ArtReader::fail(const Json& at, const Error& error) {
    is_sound_ = false;
    report_.add(source_->document, at, error.text());
}

bool ArtReader::check_keys(std::string_view subject, std::initializer_list<std::string_view> known) {
    for (const auto& [key, value, offset] : entry().members()) {
        if (key == "note") expect(value, value.is_string(), key, "a string");
        if (key == "note" || std::ranges::count(known, key) > 0) continue;
        is_sound_ = false;
        report_.add_unknown(source_->document, offset, "key", key,
                            [&] { return std::vector<std::string>{known.begin(), known.end()}; });
    }
    return expect(entry(), entry().is_object(), subject, "an object");
}

void ArtReader::check_apart(std::string_view key, std::initializer_list<std::string_view> others) {
    for (const std::string_view other : others) {
        if (entry().find(key) && entry().find(other))
            fail(entry()[other], Error{fmt::format("{} cannot be given with {}", other, key)});
    }
}

std::string_view ArtReader::text(std::string_view key, std::string_view kind) {
    const Json* value = entry().find(key);
    if (!value) fail(entry(), Error{fmt::format("the key {} is missing: {}", in_quotes(key), kind)});
    return value && expect(*value, !value->string().empty(), key, kind) ? value->string() : std::string_view{};
}

int ArtReader::whole(std::string_view key, int least, int most, int otherwise) {
    const Json* value = entry().find(key);
    const std::optional<int> read = value ? whole_number(*value, least, most) : otherwise;
    if (!read) expect(*value, false, key, fmt::format("a whole number from {} to {}", least, most));
    return read.value_or(otherwise);
}

double ArtReader::number(std::string_view key, double least, double most, double otherwise) {
    const Json* value = entry().find(key);
    const bool fits = value && expect(*value, value->number() >= least && value->number() <= most, key,
                                      fmt::format("a number from {} to {}", least, most));
    return fits ? value->number() : otherwise;
}

std::string_view ArtReader::keyword(std::string_view key, std::initializer_list<std::string_view> choices) {
    const Json* value = entry().find(key);
    if (!value || std::ranges::count(choices, value->string()) > 0) return entry()[key].string();
    const std::vector<std::string> names{choices.begin(), choices.end()};
    fail(*value, Error{fmt::format(R"({} must be one of "{}", not {}{})", key, fmt::join(names, R"(", ")"),
                                   shown(*value), suggestion(value->string(), names))});
    return {};
}

Result<Bitmap> ArtReader::picture_file(const std::string& path, Revisions& read) {
    read[path] = images_.files().revision(path);
    return images_.read(path);
}

Result<Bitmap> ArtReader::picture(std::string_view named, Revisions& read) {
    if (!is_added(images_, named)) return picture_file(path_beside(source_->document.path, named), read);
    const Image& image = *images_.find(named);
    if (!images_.atlas().has_texels(image.region))
        return Error{fmt::format("{} is a texture of the game's, whose pixels cannot be read", in_quotes(named))};
    return images_.unpack(image);
}

Result<> ArtReader::count_copy(const std::string& picture, const Bitmap& bitmap, std::size_t frames) {
    copied_bytes_ += frames * (sizeof(Image) + sizeof(SheetPlan{}.frames[0]));
    if (!pictures_.insert(picture).second) copied_bytes_ += bitmap.pixels.size() * sizeof(Color);
    if (copied_bytes_ <= limits::asset_bytes) return {};
    return Error{fmt::format("sheets and masks are over the limit of {} MiB of frames and copies of pictures",
                             limits::asset_bytes >> 20)};
}

std::shared_ptr<SpriteSheet> ArtReader::shared(const Json& file, const std::function<Made(Revisions&)>& make) {
    std::weak_ptr<SpriteSheet>& known =
        images_.sheets[fmt::format("{}\n{}\n{}", table_, source_->document.path, entry().compact())];
    std::shared_ptr<SpriteSheet> sheet = known.lock();
    // Nothing tells whether what did not come from files has changed.
    const bool from_files = sheet && !sheet->files.empty() && !is_added(images_, entry()["image"].string());
    Revisions read = from_files ? sheet->files : Revisions{};
    if (!from_files || is_outdated(read, images_.files())) {
        read.clear();
        const Made made = make(read);
        if (!made) fail(file, made.error());
        known = sheet = made ? *made : nullptr;
        if (sheet) sheet->files = read;
    }
    art_.files.merge(read);
    return sheet;
}

void write_art(const Art& art, Images& images, std::string_view path, Json& scene) {
    for (std::size_t table = 0; table < Art::tables.size(); ++table) {
        Json own;
        for (const auto& [name, entry] : art.entries[table]) {
            if (entry.imported) continue;
            Json written = entry.source;
            for (Json* named : {&written, written.find("file"), written.find("image")}) {
                if (named && named->is_string() && !is_added(images, named->string()) &&
                    !art.names_sheet(named->string()))
                    *named = path_from(path, path_beside(entry.file, named->string()));
            }
            own.object().push_back({name, std::move(written)});
        }
        if (!own.is_null()) scene.set(Art::tables[table], std::move(own));
    }
}

} // namespace stage
