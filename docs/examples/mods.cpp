// Loads a mod's scene so that it can name no file outside its own folder.

#include <stage/confined_files.hpp>
#include <stage/stage.hpp>

stage::Result<> check_mod() {
    stage::Stage ui{std::make_shared<stage::ConfinedFiles>("mods/lanterns")};
    const stage::Result<stage::Scene> menu = ui.load("ui/menu.json");
    return menu.error();
}
