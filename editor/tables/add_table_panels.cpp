#include "shell/context.hpp"

namespace stage::editor {

void add_table_panels(Context& /*context*/) {}

} // namespace stage::editor
