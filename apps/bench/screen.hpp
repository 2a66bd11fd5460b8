#pragma once

#include <stage/headless_gl.hpp>

namespace bench {

/// A GL context with a framebuffer that stands in for a game's window.
class Screen {
public:
    Screen();

    void clear() const;
    /// Waits until all drawing is done.
    void finish() const;
    stage::Bitmap read() const;

private:
    stage::HeadlessGl context_;
};

} // namespace bench
