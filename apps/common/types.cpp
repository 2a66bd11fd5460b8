#include "common/types.hpp"

#include "common/json_file.hpp"

#include <stage/widgets.hpp>

#include <algorithm>

namespace stage::app {

Result<> add_types(Stage& ui, std::span<const std::string> files) {
    if (Result<> added = add_widgets(ui); !added) return added;
    const std::vector<std::string> known = ui.type_names();
    const auto is_known = [&](const Json& type) { return std::ranges::count(known, type["name"].string()) > 0; };
    for (const std::string& path : files) {
        Result<JsonFile> file = JsonFile::read(path);
        if (!file) return file.error();
        // A game that uses the widgets exports them among its own types.
        if (Json* types = file->json.find("types")) std::erase_if(types->array(), is_known);
        if (const Result<> added = ui.import_types(file->json); !added) return Error{added.error().text(), path};
    }
    return {};
}

} // namespace stage::app
