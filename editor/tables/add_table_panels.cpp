#include "tables/data_panel.hpp"
#include "tables/prefabs_panel.hpp"
#include "tables/scene_panel.hpp"
#include "tables/strings_panel.hpp"
#include "tables/styles_panel.hpp"
#include "tables/timeline_panel.hpp"
#include "tables/tokens_panel.hpp"

namespace stage::editor {

void add_table_panels(Context& context) {
    context.add_panel<StylesPanel>();
    context.add_panel<TokensPanel>();
    context.add_panel<PrefabsPanel>();
    context.add_panel<DataPanel>();
    // These are about the scene's own nodes, which a prefab's bench does not have.
    if (context.outer) return;
    context.add_panel<ScenePanel>();
    context.add_panel<TimelinePanel>();
    context.add_panel<StringsPanel>();
}

} // namespace stage::editor
