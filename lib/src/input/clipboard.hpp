#pragma once

#include <stage/text.hpp>

namespace stage {

/// The host's clipboard or, with no host, a private one.
class StageClipboard {
public:
    Clipboard host;

    std::string get() const { return host.get ? host.get() : own_; }
    void set(std::string text) {
        if (host.set) return host.set(text);
        own_ = std::move(text);
    }

private:
    std::string own_;
};

} // namespace stage
