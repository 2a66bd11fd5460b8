#include "common/types.hpp"

#include "common/json_file.hpp"

#include <stage/vector.hpp>
#include <stage/view3d.hpp>
#include <stage/widgets.hpp>

namespace stage::app {

Result<> add_types(Stage& ui, std::span<const std::string> files) {
    if (Result<> added = add_widgets(ui); !added) return added;
    if (const Result<VectorArt> art = add_vector(ui); !art) return art.error();
    if (Result<> added = add_view3d(ui); !added) return added;
    for (const std::string& path : files) {
        const Result<JsonFile> file = JsonFile::read(path);
        if (!file) return file.error();
        if (const Result<> added = ui.import_types(file->json); !added) return Error{added.error().text(), path};
    }
    return {};
}

} // namespace stage::app
