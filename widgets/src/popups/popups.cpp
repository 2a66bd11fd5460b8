#include "embedded/popups_theme.hpp"
#include "families.hpp"

namespace stage::widgets {

Result<> add_popups(Stage& ui) {
    return add_family(ui, {}, embedded::popups_theme());
}

} // namespace stage::widgets
