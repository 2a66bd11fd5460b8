#pragma once

#include <stage/widgets/tilemap.hpp>

namespace stage::widgets {

/// The parts that show a map in a `tilemap`: one for each layer, so that each is painted again alone, and a label
/// for each text object.
class MapParts {
public:
    /// Makes them again if the node's properties call for others.
    void update(Node node);

    const std::shared_ptr<const TiledMap>& map() const { return wanted_.map; }
    /// Whether the layer at the very back is among them, or the map shows none.
    bool has_back() const { return has_back_; }

private:
    struct Wanted {
        std::shared_ptr<const TiledMap> map;
        String layers;
        bool has_parallax = false;

        bool operator==(const Wanted&) const = default;
    };

    void rebuild(Node node);
    void add_layer(Node node, const TiledLayer& layer);
    void add_painter(Node node, const TiledLayer& layer, std::span<const TiledObject> objects = {});
    Node add_part(Node node, std::string_view type, const TiledLayer& layer);

    Wanted wanted_;
    std::vector<Node> parts_;
    /// The node's own first child, which is drawn over the map.
    Node above_;
    bool has_back_ = true;
    bool is_animated_ = false;
};

/// The `AssetLoader` of `map_layers`, which is given the JSON itself.
Result<std::shared_ptr<const Asset>> read_layer_names(const std::string& json, AssetSource& source);

} // namespace stage::widgets
