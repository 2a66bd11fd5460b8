#include "document/binding_text.hpp"

#include "document/scene_rewrite.hpp"

#include <algorithm>

namespace stage::editor {
namespace {

bool is_in_path(char byte) {
    return is_in_name(byte) || byte == '.';
}

bool is_quote(char byte) {
    return byte == '\'' || byte == '"';
}

/// The length of the quoted string that `text` starts with.
std::size_t quoted_length(std::string_view text) {
    std::size_t end = 1;
    while (end < text.size() && text[end] != text[0]) end += text[end] == '\\' ? 2 : 1;
    return std::min(end + 1, text.size());
}

/// Replaces each path and each quoted string of its expressions, given with the signs before and after it, or 0.
std::string replace_pieces(std::string_view source, bool is_template,
                           const std::function<std::string(char, std::string_view, char)>& replacement) {
    std::string result;
    bool is_code = !is_template;
    char before = 0;
    while (!source.empty()) {
        const bool is_piece = is_code && (is_quote(source[0]) || is_in_path(source[0]));
        std::size_t length = 1;
        if (!is_code) {
            length = source.starts_with("{{") ? 2 : 1;
            is_code = source[0] == '{' && length == 1;
        } else if (is_quote(source[0])) {
            length = quoted_length(source);
        } else if (is_piece) {
            length = std::ranges::find_if_not(source, is_in_path) - source.begin();
        } else {
            is_code = !is_template || source[0] != '}';
        }
        const std::string_view piece = source.substr(0, length);
        source.remove_prefix(length);
        const std::size_t next = source.find_first_not_of(' ');
        result += is_piece ? replacement(before, piece, next == source.npos ? '\0' : source[next]) : std::string{piece};
        if (piece != " ") before = piece.back();
    }
    return result;
}

} // namespace

void visit_bindings(Json& top, const std::function<void(Json&, Json::Member&)>& visit) {
    const auto visit_node = [&](Json& node) {
        if (!node["bind"].is_object()) return;
        for (Json::Member& binding : node.find("bind")->object()) {
            if (binding.value.is_string()) visit(node, binding);
        }
    };
    visit_tree(top, [&](Json& node) {
        visit_node(node);
        visit_entries(node, "overrides", visit_node);
    });
}

bool is_template_key(const Stage& stage, std::string_view key) {
    return std::ranges::any_of(stage.type_names(), [&](const std::string& type) {
        return std::ranges::any_of(stage.properties_of(type), [&](const PropertyInfo* property) {
            return property->name == key && property->domain.use == StringUse::text;
        });
    });
}

std::string replace_paths(std::string_view source, bool is_template, const Replacement& replacement) {
    return replace_pieces(source, is_template, [&](char /*before*/, std::string_view piece, char after) {
        return is_quote(piece[0]) || after == '(' ? std::string{piece} : replacement(piece);
    });
}

std::string replace_params(std::string_view source, bool is_template, const Replacement& replacement) {
    constexpr std::string_view scope = "params.";
    return replace_paths(source, is_template, [&](std::string_view path) {
        return path.starts_with(scope) ? replacement(path.substr(scope.size())) : std::string{path};
    });
}

std::string replace_results(std::string_view source, const Replacement& replacement) {
    return replace_pieces(source, false, [&](char before, std::string_view piece, char after) {
        const auto is_among = [](char sign, std::string_view signs) {
            return sign == 0 || signs.find(sign) != signs.npos;
        };
        // A sheet's name stays whole in `'hero#' + frame`.
        const bool is_result =
            is_among(before, "?:|") && is_among(after, piece.find('#') == piece.npos ? ":)|" : ":)|+");
        if (!is_result || piece.size() < 2 || !is_quote(piece[0])) return std::string{piece};
        return piece[0] + replacement(piece.substr(1, piece.size() - 2)) + piece.back();
    });
}

} // namespace stage::editor
