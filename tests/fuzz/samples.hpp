#pragma once

#include <stage/json.hpp>

#include <map>

/// The project's own files, read once, from which the fuzzers start.
namespace stage::fuzz {

/// The JSON, the models and the seeds, each by the last part of its path.
const std::map<std::string, std::string>& sample_files();

/// The samples, the seeds and the examples in the manual.
const std::vector<Json>& sample_documents();

} // namespace stage::fuzz
