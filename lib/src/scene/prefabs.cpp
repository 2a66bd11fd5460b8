#include "scene/prefabs.hpp"

#include "base/source.hpp"
#include "scene/node_reader.hpp"

#include <fmt/core.h>

namespace stage {
namespace {

constexpr std::size_t too_many = limits::nodes + 1;

/// `size_of` gives the nodes of a prefab, from the JSON that names it and how deep that is.
template <class SizeOf>
std::size_t count(const Json& node, int depth, const SizeOf& size_of) {
    const Json* prefab = node.find("prefab");
    std::size_t total = prefab ? size_of(*prefab, depth + 1) : 1;
    for (const Json& child : node["children"].items()) {
        if (depth <= limits::depth) total = std::min(total + count(child, depth + 1, size_of), too_many);
    }
    return total;
}

/// Puts prefabs in an order in which each follows those that it uses.
class Ordering {
public:
    Ordering(const Table<PrefabSource>& sources, const Prefabs& known, Report& report)
        : sources_(sources), known_(known), report_(report) {}

    /// Less those that are refused.
    std::vector<std::string_view> names;

    void visit_all() {
        std::size_t total = 0;
        for (const auto& [name, source] : sources_) {
            total += visit(name, source, 0);
            if (total <= limits::nodes) continue;
            report_.add(*source.document, *source.json,
                        fmt::format("prefabs expand past the limit of {} nodes", limits::nodes));
            return names.clear();
        }
    }

private:
    std::size_t visit(std::string_view name, const PrefabSource& source, int depth) {
        if (const auto found = sizes_.find(name); found != sizes_.end()) return found->second;
        open_.push_back(name);
        const std::size_t size = count((*source.json)["node"], depth, [&](const Json& used, int deeper) {
            return size_of(used, *source.document, deeper);
        });
        open_.pop_back();
        names.push_back(name);
        return sizes_[name] = size;
    }

    std::size_t size_of(const Json& used, const Document& document, int depth) {
        const auto source = sources_.find(used.string());
        if (source == sources_.end()) return count_nodes(Json::Object{{"prefab", used}}, known_);
        if (auto link = std::ranges::find(open_, used.string()); link != open_.end()) {
            std::string chain;
            for (; link != open_.end(); ++link) chain += in_quotes(*link) + " -> ";
            report_.add(document, used, fmt::format("prefabs form a cycle: {}{}", chain, shown(used)));
            return 1;
        }
        if (depth <= limits::depth) return visit(source->first, source->second, depth);
        report_.add(document, used, too_deep());
        return 1;
    }

    const Table<PrefabSource>& sources_;
    const Prefabs& known_;
    Report& report_;
    std::unordered_map<std::string_view, std::size_t> sizes_;
    std::vector<std::string_view> open_;
};

} // namespace

std::size_t count_nodes(const Json& node, const Prefabs& prefabs) {
    return count(node, 0, [&](const Json& name, int /*depth*/) {
        const auto found = prefabs.find(name.string());
        return found == prefabs.end() ? 1 : found->second->blueprint.entries.size();
    });
}

void read_prefabs(const Table<PrefabSource>& sources, const NodeTypes& types, Recipes& recipes, Sheet& sheet,
                  Prefabs& prefabs, Report& report) {
    Ordering ordering{sources, prefabs, report};
    ordering.visit_all();
    // All are known from the start, so that using one that is refused is not another error.
    Table<std::shared_ptr<Prefab>> reading;
    for (const auto& [name, source] : sources) {
        prefabs[name] = reading[name] =
            std::make_shared<Prefab>(Prefab{*source.json, source.document->path, source.imported, {}, {}});
    }
    for (const std::string_view name : ordering.names) {
        const auto& [document, json, imported] = sources.find(name)->second;
        if (!report.expect(*document, *json, json->find("node") != nullptr, "a prefab", R"(an object with a "node")"))
            continue;
        for (const auto& [key, value, offset] : json->members()) {
            if (key == "params")
                report.expect(*document, value, value.is_object(), key, "an object of names and their defaults");
            if (key == "params" || key == "node" || key == "note") continue;
            report.add_unknown(*document, offset, "key", key,
                               [] { return std::vector<std::string>{"params", "node", "note"}; });
        }
        Prefab& prefab = *reading.find(name)->second;
        prefab.params = std::make_shared<Json>((*json)["params"].is_object() ? (*json)["params"] : Json::Object{});
        NodeReader reader{types, recipes, sheet, *document, report};
        reader.prefabs = &prefabs;
        reader.read_prefab((*json)["node"], prefab);
    }
}

} // namespace stage
