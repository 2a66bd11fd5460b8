#include "base/source.hpp"
#include "stage/located.hpp"

#include <stage/doubts.hpp>

namespace stage {
namespace {

/// What the document says of the node or, if a prefab or a list made it, of the nearest around it.
const Json* written_node(const Json* document, Node node) {
    if (!node) return document;
    const Node parent = node.parent();
    const Json* around = written_node(document, parent);
    if (node.is_generated() || parent.is_generated()) return around;
    const std::vector<Node> siblings = parent ? parent.children() : node.scene().layers();
    const Json& own = (*around)[parent ? "children" : "layers"][std::ranges::find(siblings, node) - siblings.begin()];
    return own.is_object() ? &own : around;
}

/// An object's own keys come before what is inside it.
const Json* find_written(const Json& json, const Doubt& doubt) {
    if (const Json* value = json.find(doubt.key)) {
        if (doubt.value.empty() || value->string() == doubt.value) return value;
        const auto item = std::ranges::find(value->items(), doubt.value, &Json::string);
        if (item != value->items().end()) return &*item;
    }
    const Json* found = nullptr;
    for (const Json& item : json.items()) found = found ? found : find_written(item, doubt);
    for (const Json::Member& member : json.members()) found = found ? found : find_written(member.value, doubt);
    return found;
}

} // namespace

std::vector<Problem> locate_doubts(Scene scene, std::span<const Doubt> doubts) {
    const LocatedScene located{scene};
    if (!located || doubts.empty()) return {};
    const Result<std::string> read =
        located->has_file ? located.core().files->read(located->path, limits::scene_bytes) : Error{};
    const std::string_view text = read ? std::string_view{*read} : "";
    Error ignored;
    const Json document = parse_json(text, {}, ignored).value_or(Json{});

    std::vector<Problem> problems;
    for (const Doubt& doubt : doubts.first(std::min(doubts.size(), limits::problems))) {
        const Json* written = find_written(*written_node(&document, doubt.node), doubt);
        // It may come from a style or a prefab.
        if (!written) written = find_written(document, doubt);
        Problem problem = problem_at(located->path, text, written ? written->offset() : Json::nowhere, doubt.message);
        if (std::ranges::count(problems, problem.text(), &Problem::text) == 0) problems.push_back(std::move(problem));
    }
    return problems;
}

} // namespace stage
