#pragma once

#include "swarm.hpp"

#include <GL/gl.h>
#include <SFML/Graphics/VertexArray.hpp>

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

    /// SFML opens no context without a display. So these are the calls that `sf::RenderTarget` makes for the first
    /// draw with a texture, in a context with the compatibility profile.
    static void set_up_gl() {
        const stage::Bitmap dart = make_dart();
        GLuint texture = 0;
        glGenTextures(1, &texture);
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, dart.width, dart.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     dart.pixels.data());
        for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
            glTexParameteri(GL_TEXTURE_2D, filter, GL_NEAREST);
        for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
            glTexParameteri(GL_TEXTURE_2D, axis, GL_CLAMP_TO_EDGE);
        glEnable(GL_TEXTURE_2D);
        glEnable(GL_BLEND);
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        glMatrixMode(GL_TEXTURE);
        glScalef(1.0F / sprite_side, 1.0F / sprite_side, 1);
        glMatrixMode(GL_PROJECTION);
        glOrtho(0, screen_width, screen_height, 0, -1, 1);
        for (const GLenum array : {GL_VERTEX_ARRAY, GL_COLOR_ARRAY, GL_TEXTURE_COORD_ARRAY}) glEnableClientState(array);
    }

    /// And these are all that it makes for each draw after that.
    void draw() const {
        const sf::Vertex& first = vertices_[0];
        glVertexPointer(2, GL_FLOAT, sizeof first, &first.position);
        glColorPointer(4, GL_UNSIGNED_BYTE, sizeof first, &first.color);
        glTexCoordPointer(2, GL_FLOAT, sizeof first, &first.texCoords);
        glDrawArrays(GL_QUADS, 0, static_cast<GLsizei>(vertices_.getVertexCount()));
    }

private:
    Swarm swarm_;
    sf::VertexArray vertices_{sf::Quads, std::size_t{4} * sprite_count};
};

} // namespace bench
