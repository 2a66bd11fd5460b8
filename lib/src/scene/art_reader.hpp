#pragma once

#include "assets/art.hpp"
#include "scene/report.hpp"

#include <set>

namespace stage {

/// Reads `sheets`, `sequences` and `masks`, and loads what they name.
class ArtReader {
public:
    ArtReader(Images& images, Report& report) : images_(images), report_(report) {}

    /// Takes a document's entries, over those of the same names so far. It must outlive this.
    void add(const Document& document, bool imported);
    /// The same for the entries that some art was made from.
    void add(const Art& art);
    /// Null if there are none. What is wrong is reported and left out.
    std::shared_ptr<const Art> read();

private:
    struct Source {
        Document document;
        const Json* json = nullptr;
        bool imported = false;
    };
    using Made = Result<std::shared_ptr<SpriteSheet>>;

    // Each is about the entry that is being read. A mistake is reported, and leaves `is_sound_` false.
    bool expect(const Json& value, bool is_right, std::string_view subject, std::string_view kind);
    void fail(const Json& at, const Error& error);
    bool check_keys(std::string_view subject, std::initializer_list<std::string_view> known);
    void check_apart(std::string_view key, std::initializer_list<std::string_view> others);
    std::string_view text(std::string_view key, std::string_view kind);
    int whole(std::string_view key, int least, int most, int otherwise);
    double number(std::string_view key, double least, double most, double otherwise);
    std::string_view keyword(std::string_view key, std::initializer_list<std::string_view> choices);

    void read_sheet(const std::string& name);
    Made load_grid(const Grid& grid, float density, Revisions& read);
    Made load_export(float density, Revisions& read);
    Result<Bitmap> picture(std::string_view named, Revisions& read);
    Result<Bitmap> picture_file(const std::string& path, Revisions& read);
    /// Counts a sheet or a mask before it is made. The first use of a picture is paid for by its file.
    Result<> count_copy(const std::string& picture, const Bitmap& bitmap, std::size_t frames);
    /// What is in use for the same entry, unless its files have changed, or else what `make` gives.
    std::shared_ptr<SpriteSheet> shared(const Json& file, const std::function<Made(Revisions&)>& make);

    /// Says whether the scene's sequences are within their limit with so many more.
    bool count_frames(std::size_t frames);
    void read_sequence(const std::string& name);
    SheetTag read_run(SpriteSheet& sheet);

    void read_mask(const std::string& name);
    static Result<Bitmap> read_coverage(const Json& rows);

    const Json& entry() const { return *source_->json; }

    Images& images_;
    Report& report_;
    std::array<Art::Named<Source>, Art::tables.size()> sources_;
    Art art_;
    std::string_view table_;
    const Source* source_ = nullptr;
    bool is_sound_ = true;
    std::size_t sequence_frames_ = 0;
    /// The pictures that have been cut up, and what cutting them up again and all frames have taken.
    std::set<std::string> pictures_;
    std::size_t copied_bytes_ = 0;
};

/// Adds the scene's own entries to its JSON, with their paths as a file at `path` names them.
void write_art(const Art& art, Images& images, std::string_view path, Json& scene);

/// The entry of `masks` for rows of `width` bytes.
Json coverage_entry(int width, std::span<const std::uint8_t> coverage);

} // namespace stage
