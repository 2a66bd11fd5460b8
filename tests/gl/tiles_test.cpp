#include "gl/screen.hpp"

#include <stage/widgets.hpp>
#include <stage/widgets/tilemap.hpp>

namespace stage::test {

TEST_CASE("tiles meet with no seam, however they are flipped and scaled") {
    for (const LayerSpace space : {LayerSpace::screen, LayerSpace::world}) {
        Screen screen;
        must(add_widgets(screen.ui));
        must(screen.ui.add_image("veil", solid_bitmap(4, 4, rgba(0xffffff80))));
        screen.layer.set(prop::space, space);
        const Node node = screen.layer.add("tilemap");
        node.set(prop::x, -1);
        node.set(prop::tile_width, 7);
        node.set(prop::tile_height, 9);
        must(TileMap{node}.set_cells([](TileIndex at) {
            const int way = at.x + 3 * at.y;
            return Cell{.tile = {"veil", {(way & 1) != 0, (way & 2) != 0, (way & 4) != 0}}};
        }));
        for (const float scale : {1.37F, 1.5F}) {
            screen.ui.set_scale(scale);
            CHECK(difference(screen.picture(), solid_bitmap(100, 100, rgb(0x808080)), 1) == "");
        }
    }
}

} // namespace stage::test
