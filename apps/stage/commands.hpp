#pragma once

#include <stage/error.hpp>

namespace stage::app {

/// The command line. Each command reads the options that it takes.
struct Options {
    std::string scene;
    std::vector<std::string> scenes;
    std::vector<std::string> types;
    int width = 1280;
    int height = 720;
    float scale = 1;
    std::string locale = "en";
    bool system_fonts = true;
    std::optional<std::string> data;
    std::optional<std::string> script;
    std::string output;
    std::string backend = "gl";
};

Result<> view(const Options& options);
Result<> render(const Options& options);
Result<> dump(const Options& options);
Result<> check(const Options& options);
Result<> format(const Options& options);
Result<> schema(const Options& options);
Result<> reference(const Options& options);

} // namespace stage::app
