#pragma once

#include "assets/images.hpp"
#include "assets/sheet_plan.hpp"

#include <map>

namespace stage {

/// Files by path, and the revision that each had when it was read.
using Revisions = std::map<std::string, std::uint64_t>;

bool is_outdated(const Revisions& revisions, Files& files);

/// Frames and slices, whose texels are all in one region of the atlas for as long as this lives.
class SpriteSheet {
public:
    /// `density` is pixels to a unit.
    static Result<std::shared_ptr<SpriteSheet>> make(Images& images, SheetPlan plan, Bitmap picture, float density = 1);

    SpriteSheet(Images& images, SheetPlan plan) : images_(images), plan_(std::move(plan)) {}
    ~SpriteSheet();
    SpriteSheet(const SpriteSheet&) = delete;
    SpriteSheet& operator=(const SpriteSheet&) = delete;

    const SheetPlan& plan() const { return plan_; }
    int count() const { return static_cast<int>(plan_.frames.size()); }
    Image& frame(int index) { return cuts_[index]; }
    /// By a frame's index, or the name of a slice or a frame, with or without its extension.
    Image* find(std::string_view name);
    /// The same, or an error that says what the sheet has.
    Result<Image*> require(std::string_view name);
    /// Whether its picture has no transparency.
    bool is_opaque() const { return is_opaque_; }
    /// For a scene that knows it by that name.
    SheetInfo describe(std::string_view name) const;

    Revisions files;

private:
    void add_cut(const Cut& cut, const PixelRect& texels, int frame, float density);
    void index_names();

    Images& images_;
    SheetPlan plan_;
    AtlasRegion region_;
    /// The frames, then the slices.
    std::vector<Image> cuts_;
    NameMap<std::size_t> names_;
    bool is_opaque_ = false;
};

bool is_opaque(const Bitmap& bitmap);

} // namespace stage
