#pragma once

#include <stage/asset.hpp>
#include <stage/limits.hpp>

namespace stage {

/// What the property `shader` names.
struct ShaderText : Asset {
    String glsl;

    static Result<std::shared_ptr<const Asset>> load(const std::string& path, AssetSource& source) {
        const Result<std::string> bytes = source.read(path, limits::shader_bytes);
        if (!bytes) return bytes.error();
        constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
        auto text = std::make_shared<ShaderText>();
        text->glsl = std::string_view{*bytes}.substr(bytes->starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
        return {std::move(text)};
    }
};

} // namespace stage
