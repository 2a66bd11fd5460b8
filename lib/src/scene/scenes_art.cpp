// Scenes: changing sheets, sequences and masks under nodes that stay as they are.

#include "scene/art_reader.hpp"
#include "scene/scenes.hpp"

namespace stage {

Result<> Scenes::set_art(SceneIndex scene, std::string_view table, std::string_view name, const Json& json) {
    SheetTables tables = sheets_[scene]->tables();
    Json added;
    added.set(table, {}).set(name, json);
    Report report;
    ArtReader reader{context_.images, report};
    reader.add(or_none(tables.art));
    reader.add({records_[scene].path, {}, &added}, false);
    tables.art = reader.read();
    return report.empty() ? change_tables(scene, std::move(tables)) : report.finish();
}

bool Scenes::reload_art(SceneIndex scene, Error& errors) {
    const std::shared_ptr<const Art> old = sheets_[scene]->tables().art;
    if (!old || !is_outdated(old->files, files_)) return false;
    Report report;
    ArtReader reader{context_.images, report};
    reader.add(*old);
    SheetTables tables = sheets_[scene]->tables();
    tables.art = reader.read();
    // If the old art stays, this is not tried again until one of these changes.
    old->files = tables.art->files;
    const Result<> changed = report.empty() ? change_tables(scene, std::move(tables)) : report.finish();
    for (Problem problem : changed.error().problems) {
        if (problem.file.empty()) problem.file = records_[scene].path;
        errors.problems.push_back(std::move(problem));
    }
    return static_cast<bool>(changed);
}

} // namespace stage
