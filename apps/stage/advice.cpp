#include "advice.hpp"

#include <stage/doubts.hpp>
#include <stage/limits.hpp>
#include <stage/list.hpp>
#include <stage/messages.hpp>
#include <stage/stage.hpp>
#include <stage/widgets.hpp>
#include <stage/widgets/tilemap.hpp>
#include <stage/world.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace stage::app {
namespace {

class Adviser {
public:
    explicit Adviser(Scene scene) : scene_(scene) {
        for (const Node layer : scene.layers()) collect(layer);
    }

    std::vector<Doubt> doubts() {
        for (const Node node : nodes_) {
            if (doubts_.size() >= limits::problems) break;
            for (const Property<String> property : {prop::opens, prop::context_menu}) check_opened(node, property);
            if (node.type() == "tilemap") check_map_layers(node);
            if (node.type() == "list") check_key(node);
            if (node.get(prop::rich)) check_icons(node);
        }
        return std::move(doubts_);
    }

private:
    void collect(Node node) {
        nodes_.push_back(node);
        // Inside an instance or a row, the last part of an id will do.
        if (const std::string_view id = node.id(); !id.empty()) ids_.emplace(id.substr(id.rfind('/') + 1));
        for (const Node child : node.children()) collect(child);
    }

    void check_opened(Node node, Property<String> property) {
        const std::string id = node.get(property).str();
        // What is inside an instance with no id has none either, and is found from around it.
        if (id.empty() || ids_.contains(id) || scene_.find(id)) return;
        for (Node around = node; around; around = around.parent()) {
            if (around.find(id)) return;
        }
        const std::string message = unknown_name("id", id, std::vector<std::string>{ids_.begin(), ids_.end()});
        doubts_.push_back({node, std::string{property.name}, id, fmt::format("{}: {}", property.name, message)});
    }

    void check_map_layers(Node node) {
        const std::shared_ptr<const TiledMap> map = TileMap{node}.map();
        if (!map) return;
        std::vector<std::string> known;
        known.reserve(map->layers.size());
        for (const TiledLayer& layer : map->layers) known.push_back(layer.name);
        const Json names = node.get_json("map_layers");
        for (const Json& name : names.items()) {
            if (doubts_.size() >= limits::problems || std::ranges::count(known, name.string()) > 0) continue;
            doubts_.push_back({node, "map_layers", std::string{name.string()},
                               "map_layers: " + unknown_name("layer", name.string(), known)});
        }
    }

    /// Only the scene's own data can tell, and only if it has items.
    void check_key(Node list) {
        const std::string key = list.get(list_prop::key).str();
        const std::string path = key.empty() ? "" : std::string{list.to_json()["bind"]["items"].string()};
        if (path.empty() || key == "item") return;
        const Data items = list.stage()->data().at(path);
        const std::string prefix = key.starts_with("item.") || key.starts_with("item[") ? "item" : "";
        const std::size_t count = items.get().items().size();
        for (std::size_t index = 0; index < count; ++index) {
            if (!items.get(fmt::format("{}.{}", index, key.substr(prefix.size()))).is_null()) return;
        }
        if (count == 0) return;
        std::vector<std::string> known;
        for (const Json::Member& member : items.get()[0].members()) known.push_back("item." + member.key);
        doubts_.push_back(
            {list, "key", key, fmt::format("no item of {} has this: {}", path, unknown_name("key", key, known))});
    }

    void check_icons(Node node) {
        constexpr std::string_view opening = "[icon=";
        const std::string text = node.text();
        for (std::size_t at = 0; (at = text.find('[', at)) != std::string::npos && doubts_.size() < limits::problems;) {
            const std::string_view rest = std::string_view{text}.substr(at);
            at += rest.starts_with("[[") ? 2 : 1;
            const std::size_t end = rest.find_first_of("[]\n", 1);
            if (!rest.starts_with(opening) || end == std::string_view::npos || rest[end] != ']') continue;
            // An icon is named as an image is.
            if (!trial_) trial_ = scene_.add_layer().add("image");
            const Result<> found = trial_.set_json("image", rest.substr(opening.size(), end - opening.size()));
            if (found) continue;
            doubts_.push_back(
                {node, "text", text,
                 fmt::format("{} is shown as text: {}", rest.substr(0, end + 1), found.error().problems[0].message)});
        }
    }

    Scene scene_;
    std::vector<Node> nodes_;
    std::set<std::string> ids_;
    Node trial_;
    std::vector<Doubt> doubts_;
};

} // namespace

std::vector<Problem> advice_on(Scene scene) {
    std::vector<Problem> problems = World{scene}.advice();
    std::ranges::move(locate_doubts(scene, Adviser{scene}.doubts()), std::back_inserter(problems));
    std::ranges::stable_sort(problems, {},
                             [](const Problem& problem) { return std::pair{problem.line, problem.column}; });
    return problems;
}

} // namespace stage::app
