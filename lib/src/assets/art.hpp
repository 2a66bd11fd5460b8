#pragma once

#include "assets/sequence.hpp"

namespace stage {

/// What `hit_mask` says for the node's own alpha.
inline constexpr std::string_view own_image_mask = "image";

/// The sheets, sequences and masks of a scene and its imports. To change them, make another.
class Art {
public:
    template <class T>
    using Named = std::map<std::string, T, std::less<>>;

    /// An entry as it was written.
    struct Entry {
        Json source;
        /// What its paths are relative to.
        std::string file;
        bool imported = false;
    };
    /// The keys of a scene that hold them, each needing only those before it.
    static constexpr std::array<std::string_view, 3> tables = {"sheets", "sequences", "masks"};
    std::array<Named<Entry>, tables.size()> entries;

    Named<std::shared_ptr<SpriteSheet>> sheets;
    /// Under every name that each goes by. Null for a bare tag that several sheets have.
    Named<std::shared_ptr<const Sequence>> sequences;
    /// Each is a sheet of one frame.
    Named<std::shared_ptr<SpriteSheet>> masks;
    /// What was read for them, or tried.
    mutable Revisions files;

    /// Makes sequences of the sheets and their tags, under the names that are still free.
    void name_tags();

    /// Null unless it is `sheet#frame`.
    Image* image(std::string_view name) const;
    /// Whether it starts with the name of a sheet and `#`.
    bool names_sheet(std::string_view name) const;
    Result<Image*> require_image(std::string_view name) const;
    Result<std::shared_ptr<SpriteSheet>> require_sheet(std::string_view name) const;
    Image* mask(std::string_view name) const;
    Result<Image*> require_mask(std::string_view name) const;

    struct Choice {
        const Sequence* sequence = nullptr;
        bool mirrored = false;
    };
    /// The most specific sequence that there is. `action` and `facing` may be empty.
    Choice choose(std::string_view key, std::string_view action = {}, std::string_view facing = {}) const;
    Result<const Sequence*> require_sequence(std::string_view key) const;

    std::vector<std::string> sheet_names() const;
    std::vector<std::string> mask_names() const;
    std::vector<std::string> sequence_names() const;

private:
    const Sequence* sequence(std::string_view name) const;
    Choice choose_facing(const std::string& stem, std::string_view facing) const;
};

/// An empty one for null.
const Art& or_none(const std::shared_ptr<const Art>& art);

} // namespace stage
