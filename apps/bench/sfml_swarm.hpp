#pragma once

#include "swarm.hpp"

#include <SFML/Graphics/VertexArray.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace bench {

/// The swarm in SFML's fastest ordinary idiom: one vertex array of quads, in which only positions are rewritten.
class SfmlSwarm {
public:
    SfmlSwarm() {
        constexpr float side = sprite_side;
        const sf::Vector2f corners[] = {{0, 0}, {side, 0}, {side, side}, {0, side}};
        for (std::size_t i = 0; i < vertices_.getVertexCount(); ++i) vertices_[i].texCoords = corners[i % 4];
    }

    void step() {
        sf::Vertex* const vertices = &vertices_[0];
        swarm_.step([vertices](std::size_t index, stage::Vec2 center, float degrees) {
            const float angle = degrees * (std::numbers::pi_v<float> / 180);
            const float c = std::cos(angle) * (sprite_side / 2.0F);
            const float s = std::sin(angle) * (sprite_side / 2.0F);
            sf::Vertex* const quad = vertices + 4 * index;
            quad[0].position = {center.x - c + s, center.y - s - c};
            quad[1].position = {center.x + c + s, center.y + s - c};
            quad[2].position = {center.x + c - s, center.y + s + c};
            quad[3].position = {center.x - c - s, center.y - s + c};
        });
    }

    /// Its quads, filled here because SFML draws nothing without a display.
    stage::Bitmap picture() const {
        const stage::Bitmap dart = make_dart();
        stage::Bitmap picture{screen_width, screen_height,
                              std::vector(std::size_t{screen_width} * screen_height, stage::rgb(0))};
        for (std::size_t i = 0; i < vertices_.getVertexCount(); i += 4) {
            const sf::Vector2f corner = vertices_[i].position;
            const sf::Vector2f across = (vertices_[i + 1].position - corner) / vertices_[i + 1].texCoords.x;
            const sf::Vector2f down = (vertices_[i + 3].position - corner) / vertices_[i + 3].texCoords.y;
            fill(picture, dart, {across.x, across.y, down.x, down.y, corner.x, corner.y});
        }
        return picture;
    }

private:
    static void fill(stage::Bitmap& picture, const stage::Bitmap& dart, const stage::Affine& to_screen) {
        constexpr stage::Rect texels{0, 0, sprite_side, sprite_side};
        const stage::Rect box = to_screen(texels);
        const stage::Affine to_texels = *to_screen.inverse();
        const auto held = [](float at, int end) { return std::clamp(static_cast<int>(at), 0, end); };
        for (int y = held(box.y, screen_height); y < held(box.bottom() + 1, screen_height); ++y) {
            for (int x = held(box.x, screen_width); x < held(box.right() + 1, screen_width); ++x) {
                const stage::Vec2 at =
                    to_texels(stage::Vec2{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F});
                if (!texels.contains(at)) continue;
                const stage::Color color = dart.at(static_cast<int>(at.x), static_cast<int>(at.y));
                if (color.a != 0) picture.pixels[y * screen_width + x] = color;
            }
        }
    }

    Swarm swarm_;
    sf::VertexArray vertices_{sf::Quads, std::size_t{4} * sprite_count};
};

} // namespace bench
