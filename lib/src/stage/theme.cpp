#include "stage/located.hpp"

#include <stage/theme.hpp>

namespace stage {

Json theme_of(Scene scene) {
    const LocatedScene located{scene};
    if (!located) return {};
    Core& core = located.core();
    return core.writer_for(located->path).scene({}, core.scenes.theme().tables(), {});
}

} // namespace stage
