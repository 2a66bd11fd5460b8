#pragma once

#include "shell/context.hpp"

namespace stage::editor {

/// A bitmap for ImGui to draw. Magnified, it shows its pixels as squares.
class Texture {
public:
    explicit Texture(Context& context) : context_(context) {}
    ~Texture();
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;

    void set(const Bitmap& bitmap);
    /// In pixels; 0 while there is no picture.
    ImVec2 size() const { return size_; }
    /// The largest box of its shape in the middle of `room`.
    ImRect fitted(const ImRect& room) const;
    /// Over a checkerboard.
    void draw(const ImRect& box) const;
    /// Over the unit square, through a map to the panel.
    void draw(const Affine& map) const;

private:
    Context& context_;
    unsigned name_ = 0;
    ImVec2 size_;
};

} // namespace stage::editor
