#pragma once

#include <stage/geometry.hpp>
#include <stage/values.hpp>

namespace stage {

/// A frame or a slice of a sheet.
struct SheetFrame {
    /// `sheet#3`, or `sheet#name` for a slice: for `image`, `Canvas::image` and `Canvas::sprites` in the same scene.
    String image = {};
    /// As the export names it; empty in a grid.
    std::string name = {};
    /// In units, with what was trimmed off.
    Vec2 size = {};
    /// Where it lies in the sheet's picture.
    PixelRect source = {};
    /// Whether it lies there turned a quarter clockwise.
    bool rotated = false;
    /// How long the export shows it; 0 if it does not say.
    double seconds = 0;
    /// As a share of `size`.
    std::optional<Vec2> pivot = {};
    /// The edges around a nine-slice's centre, in pixels.
    Edges slice = {};
};

/// A run of frames that an export names.
struct SheetTag {
    std::string name;
    /// In the order of the way out.
    std::vector<int> frames = {};
    bool pingpong = false;
    /// How often it plays, each way of a ping-pong counting as one; 0 is without end.
    int repeat = 0;
};

/// What an entry of a scene's `sheets` holds.
struct SheetInfo {
    /// The path of its picture.
    std::string picture;
    std::vector<SheetFrame> frames = {};
    std::vector<SheetFrame> slices = {};
    std::vector<SheetTag> tags = {};
};

/// Where an image node is in its sequence.
struct SequenceState {
    /// What `sequence`, `action` and `facing` resolved to.
    std::string name;
    /// Since it started, in its own time.
    std::int64_t microseconds = 0;
    bool mirrored = false;
    bool ended = false;
};

/// `east`, `south`, `west` or `north`, for degrees clockwise from east. 45 is south, and 135 is west.
std::string_view facing_name(float degrees);

} // namespace stage
