#include <stage/stage.hpp>
#include <stage/widgets/sprites.hpp>
#include <stage/widgets/tilemap.hpp>

#include <cstdio>

bool is_wall(stage::TileIndex at);
bool has_coin(stage::TileIndex at);
void burn();
void spawn(std::string_view type, stage::Vec2 position, double health);

void enter_level(stage::Stage& ui, stage::Point feet) {
    const stage::TileMap level{ui.find("level")};
    const std::shared_ptr<const stage::TiledMap> map = level.map();
    if (const stage::TiledLayer* enemies = map->layer("Enemies")) {
        for (const stage::TiledObject& enemy : enemies->objects)
            spawn(enemy.type, enemy.position, map->property(enemy, "health").number());
    }
    const stage::TiledTile* ground = map->tile_at("Ground", level.tile_at(feet));
    if (ground && ground->properties["hot"].boolean()) burn();
}

void fill_dungeon(stage::Stage& ui, stage::TileIndex taken) {
    const stage::TileMap dungeon{ui.find("dungeon")};
    const stage::Tile floor{"land#0"}, wall{"land#1"}, coin{"land#2"};
    dungeon.set_cells([=](stage::TileIndex at) {
        stage::Cell cell{is_wall(at) ? wall : floor};
        if (has_coin(at)) cell.overlays.push_back(coin);
        return cell;
    });
    dungeon.refresh({taken.x, taken.y, 1, 1}); // when the coin there is taken
}

void print_dungeon(stage::Point hero) {
    stage::TileCamera camera{.focus = hero, .bounds = stage::TileRange{0, 0, 200, 120}};
    camera.fit(80, 24);
    const auto view = camera.read([](stage::TileIndex at) {
        return stage::Cell{.tile = {.glyph = is_wall(at) ? "##" : ". ", .color = stage::rgb(0xc8b890)}};
    });
    if (!view) return;
    int printed = 0;
    for (const auto& [glyph, color] : view->text()) {
        std::printf("\x1b[38;2;%d;%d;%dm%s", color.r, color.g, color.b, glyph.str().c_str());
        if (++printed % view->range.columns == 0) std::putchar('\n');
    }
}

void move_sparks(stage::Stage& ui, float seconds) {
    const stage::Sprites sparks{ui.find("sparks")};
    sparks.resize(100'000);
    for (stage::Sprite& spark : sparks.edit()) {
        spark.y -= 40 * seconds;
        spark.rotation += 90 * seconds;
    }
}
