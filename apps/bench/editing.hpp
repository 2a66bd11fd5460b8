#pragma once

#include "workloads.hpp"

/// The whole editor, with no window, on a scene of 50,000 nodes. Each step ends with a frame of all its panels.
namespace bench {

Outcome run_editor_open(const std::string& shots);
Outcome run_editor_drag(const std::string& shots);
Outcome run_editor_edit(const std::string& shots);
Outcome run_editor_resize(const std::string& shots);
Outcome run_editor_undelete(const std::string& shots);
Outcome run_editor_undo(const std::string& shots);
/// A token is changed.
Outcome run_editor_table(const std::string& shots);
Outcome run_editor_rename(const std::string& shots);

} // namespace bench
