#pragma once

#include "document/patch.hpp"

#include <stage/stage.hpp>

namespace stage::editor {

/// The path that the file `scene` means by `named`, in which `\` reads as `/`.
std::string path_beside(const std::string& scene, std::string_view named);

/// Keeps a scene's relative paths right when it is saved in another folder.
///
/// A string is taken for a path if the format or the property table says so, or if it names a file beside the scene and
/// is not a text or a name. So are found the paths in tokens, parameters, sample data and types that the editor lacks.
class Relocation {
public:
    /// `from` and `to` are the scene's files. Drafts that no disk has yet move with it, where their place is free.
    Relocation(const Stage& stage, DraftFiles& files, std::string from, std::string to);

    void rewrite(Json& scene) const { rewrite(scene, {}); }
    /// For the history, which must lead to scenes that are right in the new place.
    void rewrite(Patch& patch) const;
    /// Where a draft is afterwards.
    std::string place_of(const std::string& draft) const;

private:
    void rewrite(Json& value, const ValuePath& path) const;
    void rewrite_inside(Json& value, ValuePath& path) const;
    bool is_path(std::string_view text, const ValuePath& path) const;

    DraftFiles& files_;
    std::string from_;
    std::string to_;
    std::set<std::string, std::less<>> path_keys_ = {"file", "map", "model", "shader"};
    std::set<std::string, std::less<>> text_keys_ = {"id", "class", "type", "prefab", "note"};
    std::map<std::string, std::string> carried_;
};

} // namespace stage::editor
