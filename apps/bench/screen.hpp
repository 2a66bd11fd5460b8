#pragma once

#include "workloads.hpp"

#include <stage/headless_gl.hpp>

namespace bench {

/// A GL context with a framebuffer that stands in for a game's window.
class Screen {
public:
    enum class Profile { core, compatibility };

    explicit Screen(Profile profile = Profile::core);
    ~Screen();
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    void clear() const;
    /// Waits until all drawing is done.
    void finish() const;
    stage::Bitmap read() const;
    bool is_software() const;

    /// Times two steps that each make and draw a frame: by the wall clock until it is finished; and, as the detail
    /// `with_driver`, by the thread's clock until the step returns.
    Outcome race_frames(const Step& ours, const Step& theirs) const;
    /// The same against another library, of which `times` is the kind of target. On a GPU, Stage is to take half
    /// of its CPU time, and no longer over the whole frame.
    Outcome race_frames(const Step& ours, const Step& theirs, Target::Kind times) const;

private:
    stage::HeadlessGl context_;
    /// An `EGLContext` that is current in its place.
    void* compatible_ = nullptr;
};

} // namespace bench
