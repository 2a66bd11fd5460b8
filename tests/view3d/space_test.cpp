// Rays, culling, movement and models, none of which needs a renderer.

#include "view3d/models.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numbers>
#include <random>

namespace stage::test {
namespace {

using doctest::Approx;
using Triangle = std::array<Vec3, 3>;

struct Room {
    std::shared_ptr<MemoryFiles> files = std::make_shared<MemoryFiles>();
    Stage ui{files};
    Node node;
    View3d view{node};
    std::mt19937 random{7};

    Room() {
        must(add_view3d(ui));
        ui.set_viewport(400, 300);
        load_layer(
            ui,
            R"("display": "free", "children": [{"type": "view3d", "id": "v", "x": 50, "y": 20, "width": 200, "height": 100}])");
        node = ui.find("v");
        view = View3d{node};
    }

    float between(float low, float high) { return std::uniform_real_distribution{low, high}(random); }
    Vec3 within(float low, float high) { return {between(low, high), between(low, high), between(low, high)}; }
    Instance3d any_place() {
        return {within(-8, 8), between(-180, 180), between(-180, 180), between(-180, 180), within(0.5F, 2)};
    }

    /// Under a new name each time, so that it is read afresh.
    Result<Node> add_model(const std::string& bytes) {
        const std::string name = fmt::format("model{}.glb", files->contents.size());
        files->contents[name] = bytes;
        return view.add_prop(name);
    }
};

bool is_near(Vec3 a, Vec3 b, float tolerance = 1e-3F) {
    return length(a - b) <= tolerance;
}

Vec3 placed(Vec3 p, const Instance3d& place) {
    const auto clockwise = [](float& right, float& up, float degrees) {
        const double angle = degrees * std::numbers::pi / 180;
        const double across = right * std::cos(angle) + up * std::sin(angle);
        up = static_cast<float>(up * std::cos(angle) - right * std::sin(angle));
        right = static_cast<float>(across);
    };
    p = {p.x * place.scale.x, p.y * place.scale.y, p.z * place.scale.z};
    clockwise(p.x, p.y, place.roll);
    clockwise(p.y, p.z, place.pitch);
    clockwise(p.z, p.x, place.yaw);
    return p + place.center;
}

std::vector<Vec3> corners_of_box(Vec3 half) {
    std::vector<Vec3> corners;
    constexpr Vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    for (int face = 0; face < 6; ++face) {
        const auto along = [&](int axis) { return axes[axis % 3] * half[axis % 3]; };
        for (const Vec2 at : {Vec2{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}})
            corners.push_back(along(face) * (face < 3 ? 1.0F : -1.0F) + along(face + 1) * at.x +
                              along(face + 2) * at.y);
    }
    return corners;
}

/// By its plane, and then by the side of each edge.
std::optional<float> distance_to(const Ray3d& ray, const Triangle& t) {
    const Vec3 normal = cross(t[1] - t[0], t[2] - t[0]);
    const float distance = dot(t[0] - ray.origin, normal) / dot(ray.direction, normal);
    const Vec3 at = ray.origin + ray.direction * distance;
    for (std::size_t i = 0; i < 3; ++i) {
        if (const bool is_inside = dot(cross(t[(i + 1) % 3] - t[i], at - t[i]), normal) >= 0; !is_inside) return {};
    }
    return distance >= 0 ? std::optional{distance} : std::nullopt;
}

struct Surface {
    Node node;
    std::optional<std::size_t> instance;
    Triangle triangle;
};

const std::vector<Vec3> one_triangle{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};

} // namespace

TEST_CASE_FIXTURE(Room, "rays agree with brute force as boxes, props and batches come, move, hide and go") {
    std::vector<Vec3> shards(60);
    for (Vec3& corner : shards) corner = within(-1, 1);
    files->contents["shards.glb"] = glb(triangles_json(shards.size()), bytes_of(shards));

    std::vector<Surface> surfaces;
    const auto forget = [&](Node child) {
        std::erase_if(surfaces, [&](const Surface& each) { return each.node == child; });
    };
    const auto note = [&](Node child, const std::vector<Vec3>& c, const Instance3d& place,
                          std::optional<std::size_t> instance) {
        for (std::size_t i = 0; i < c.size(); i += 3)
            surfaces.push_back(
                {child, instance, {placed(c[i], place), placed(c[i + 1], place), placed(c[i + 2], place)}});
    };
    const auto arrange = [&](Node child) {
        forget(child);
        must(child.set(prop::visible, true));
        const Instance3d place = any_place();
        if (child.type() == "batch3d") {
            std::vector<Instance3d> instances(8);
            for (std::size_t i = 0; i < instances.size(); ++i) note(child, shards, instances[i] = any_place(), i);
            return must(Batch3d{child}.set_instances(instances));
        }
        must(child.set(prop::center, place.center));
        if (child.type() == "box3d") {
            must(child.set(prop::half, place.scale / 2));
            return note(child, corners_of_box(place.scale / 2), {place.center}, {});
        }
        must(child.set(prop::yaw, place.yaw));
        must(child.set(prop::pitch, place.pitch));
        must(child.set(prop::roll, place.roll));
        must(child.set(prop::model_scale, place.scale));
        note(child, shards, place, {});
    };
    const auto add = [&](std::size_t kind) {
        arrange(must(kind < 4   ? view.add_box({}, {})
                     : kind < 7 ? view.add_prop("shards.glb")
                                : view.add_batch("shards.glb", {})));
    };
    for (std::size_t i = 0; i < 80; ++i) add(i % 8);

    int hits = 0;
    for (int round = 0; round < 1500; ++round) {
        const Node some = node.children()[random() % node.children().size()];
        if (round % 10 == 0) arrange(some);
        if (round % 30 == 1) add(random() % 8);
        if (round % 30 == 2 || round % 30 == 3) forget(some);
        if (round % 30 == 2) some.remove();
        if (round % 30 == 3) must(some.set(prop::visible, false));

        const Ray3d ray{within(-9, 9), round % 7 == 0 ? Vec3{0, 0, -1} : normalized(within(-1, 1))};
        const float reach = round % 2 == 0 ? View3d::any_distance : 6;
        const Surface* nearest = nullptr;
        float least = reach;
        for (const Surface& surface : surfaces) {
            const std::optional<float> distance = distance_to(ray, surface.triangle);
            if (!distance || *distance > least) continue;
            least = *distance;
            nearest = &surface;
        }
        const std::optional<Hit3d> hit = view.raycast({ray.origin, ray.direction * 3}, reach);
        INFO(round);
        REQUIRE(hit.has_value() == (nearest != nullptr));
        if (!hit) continue;
        ++hits;
        const auto [a, b, c] = nearest->triangle;
        CHECK((hit->node == nearest->node && hit->instance == nearest->instance));
        CHECK(is_near(hit->point, ray.origin + ray.direction * least));
        CHECK(hit->distance == Approx(least).epsilon(1e-3));
        CHECK(std::abs(dot(hit->normal, normalized(cross(b - a, c - a)))) == Approx(1).epsilon(1e-3));
        CHECK(dot(hit->normal, ray.direction) < 0);
    }
    CHECK(hits > 400);
    CHECK(!view.raycast({{}, {}}));
    CHECK(!view.raycast({{NAN, 0, 0}, {0, 0, 1}}));
    view.clear();
    CHECK(node.children().empty());
    CHECK(!view.raycast({{}, {0, 0, 1}}));
}

TEST_CASE_FIXTURE(Room, "a ray goes through a pixel of the node, however that is turned") {
    must(node.set(prop::eye, Vec3{0, 0, 6}));
    must(node.set(prop::target, Vec3{}));
    must(node.set(prop::field_of_view, 90));
    const Node wall = must(view.add_box({}, {20, 20, 1}));
    CHECK(view.raycast_ahead()->distance == Approx(5));
    CHECK(!view.raycast_ahead(4.9F));
    // At a distance of 5, the 100 units of the height span 10.
    CHECK(is_near(view.raycast_at({200, 50})->point, {5, 2, 1}));
    CHECK(!view.raycast_at({251, 50}));
    must(node.set(prop::rotation, 90));
    CHECK(is_near(view.raycast_at({20, 170})->point, {5, 2, 1}));
    CHECK(view.pixel_of({5, 2, 1})->y == Approx(170));
    CHECK(!view.pixel_of({0, 0, 7}));

    const Node other = node.parent().add("view3d");
    must(wall.move_to(other));
    CHECK(!view.raycast_ahead());
    CHECK(View3d{other}.raycast_ahead()->node == wall);
    CHECK(!View3d{wall}.raycast_ahead());
    CHECK(!View3d{Node{}}.add_box({}, {}));
}

TEST_CASE_FIXTURE(Room, "culling agrees with the corners of each box") {
    std::vector<std::vector<Vec3>> boxes;
    for (int i = 0; i < 300; ++i) {
        const Vec3 center = within(-20, 20);
        const Vec3 half = within(0.1F, 2);
        must(view.add_box(center, half));
        for (Vec3& corner : boxes.emplace_back(corners_of_box(half))) corner = corner + center;
    }
    for (int round = 0; round < 40; ++round) {
        must(node.set(prop::eye, within(-25, 25)));
        must(node.set(prop::target, within(-25, 25)));
        const Mat4 m = view.view_projection();
        const auto is_culled = [&](const std::vector<Vec3>& corners) {
            unsigned outside = 63;
            for (const Vec3 p : corners) {
                const auto row = [&](int i) {
                    return double{m[i]} * p.x + m[4 + i] * p.y + m[8 + i] * p.z + m[12 + i];
                };
                for (int side = 0; side < 6; ++side) {
                    if (row(side / 2) * (side % 2 == 0 ? 1 : -1) <= row(3)) outside &= ~(1U << side);
                }
            }
            return outside != 0;
        };
        CHECK(view.counts().culled == std::ranges::count_if(boxes, is_culled));
        CHECK(view.counts().culled + view.counts().drawn == 300);
    }
    CHECK(view.counts().culled > 0);
    must(node.set(prop::culling, false));
    CHECK(view.counts().drawn == 300);
}

TEST_CASE_FIXTURE(Room, "a circle is blocked by solid boxes alone, and slides along them") {
    must(must(view.add_box({0, -1, 0}, {50, 0.1F, 50})).set(prop::solid, false));
    must(add_model(glb(triangles_json(3), bytes_of(one_triangle))));
    for (const float x : {-2.0F, 0.0F, 2.0F}) must(view.add_box({x, 30, -3}, {1, 1, 0.001F}));
    CHECK(!view.is_blocked(0, 0, 0.5F));
    CHECK(view.is_blocked(0, -2.6F, 0.5F));
    CHECK(view.is_blocked(3.3F, -2.7F, 0.5F));
    CHECK(!view.is_blocked(3.4F, -2.6F, 0.5F));

    const View3d::Move far = view.slide({}, {0, 0, -1e5F}, 0.5F);
    CHECK((far.touched && is_near(far.position, {0, 0, -2.499F})));
    CHECK(is_near(view.slide({-2.5F, 0, -2}, {5, 1, -5}, 0.5F).position, {2.5F, 1, -2.499F}));
    CHECK(!view.slide(far.position, {1, 0, 1}, 0.5F).touched);
    CHECK(is_near(view.slide({0, 0, -2.8F}, {0, 0, -1}, 0.5F).position, {0, 0, -2.8F}));
    CHECK(is_near(view.slide({0, 0, -2.8F}, {0, 0, 1}, 0.5F).position, {0, 0, -1.8F}));

    must(node.set(prop::eye, Vec3{0, 2, 0}));
    must(node.set(prop::target, Vec3{0, 1, -1}));
    CHECK(view.walk(9, 1, 0.5F));
    CHECK(is_near(*Vec3::of(node, prop::eye), {1, 2, -2.499F}));
    CHECK(is_near(*Vec3::of(node, prop::target), {1, 1, -3.499F}));
}

TEST_CASE_FIXTURE(Room, "no run of steps leaves a room of thin walls, or ends in a box") {
    for (const float side : {-10.0F, 10.0F}) {
        must(view.add_box({side, 0, 0}, {0, 1, 10}));
        must(view.add_box({0, 0, side}, {10, 1, 0}));
    }
    for (int i = 0; i < 25; ++i)
        must(view.add_box({between(1.5F, 9) * (i % 2 == 0 ? 1.0F : -1.0F), 0, between(-9, 9)}, within(0, 1)));
    for (const float radius : {0.0F, 0.3F}) {
        Vec3 at;
        float walked = 0;
        for (int step = 0; step < 2000; ++step) {
            const Vec3 next =
                view.slide(at, Vec3{between(-1, 1), 0, between(-1, 1)} * std::pow(10.0F, between(-2, 3)), radius)
                    .position;
            walked += length(next - at);
            at = next;
            REQUIRE((std::abs(at.x) < 10 && std::abs(at.z) < 10 && !view.is_blocked(at.x, at.z, radius)));
        }
        CHECK(walked > 2000);
    }
}

TEST_CASE_FIXTURE(Room, "a drag orbits only a view that asks for it") {
    must(node.set(prop::eye, Vec3{0, 0, 5}));
    const auto drag = [&](Vec2 by) {
        ui.update(0);
        ui.pointer_down({100, 70});
        ui.pointer_move(Vec2{100, 70} + by);
        ui.pointer_up(Vec2{100, 70} + by);
        ui.pointer_move({110, 60});
    };
    drag({50, 0});
    CHECK(is_near(view.camera().origin, {0, 0, 5}));
    must(node.set(prop::orbit, true));
    drag({50, 0});
    CHECK(is_near(view.camera().origin, {-5, 0, 0}));
    drag({0, 200});
    CHECK(node.get(prop::orbit_pitch) == 89);
}

TEST_CASE_FIXTURE(Room, "a wrong vector or copy is an error that says where") {
    const auto problem = [&](std::string_view member) {
        return ui
            .load_text(fmt::format("{{\"stage\": 1, \"layers\": [{{\"children\": [\n{{{}}}]}}]}}", member), "s.json")
            .error()
            .text();
    };
    CHECK(problem(R"("type": "view3d", "eye": [1, 2])").starts_with("s.json:2:27: expected [x, y, z]"));
    CHECK(problem(R"("type": "box3d", "half": [1, -2, 1])").find("from 0 to 1e9") != std::string::npos);
    CHECK(problem(R"("type": "batch3d", "copies": [[0, 0, 0], {"yaw": "x"}])").find("yaw of copy 1") !=
          std::string::npos);
    CHECK(problem(R"("type": "prop3d", "model": "none.glb")").find("none.glb") != std::string::npos);
    CHECK(!node.set(prop::eye, Vec3{NAN, 0, 0}));
    CHECK(!view.add_box({INFINITY, 0, 0}, {}));
    CHECK(!view.add_batch("", std::array{Instance3d{.yaw = NAN}}));
    CHECK(node.children().empty());
}

TEST_CASE_FIXTURE(Room, "a model's nodes, skin, sparse accessor and outside buffer put its triangles in place") {
    const auto far_corner = [&](Node prop) { return (*view.corners_of(prop))[7]; };
    Json json = triangles_json(3);
    json.set("nodes", json_of(R"([{"children": [1], "translation": [0, 0, 5], "rotation": [0, 0, 0.7071068, 0.7071068]},
                                 {"mesh": 0, "scale": [2, 3, 1]}])"));
    CHECK(is_near(far_corner(must(add_model(glb(json, bytes_of(one_triangle))))), {0, 2, 5}));

    // Each vertex has the first joint alone, and the mesh's own node does not count.
    json.set("nodes", json_of(R"([{"mesh": 0, "skin": 0, "translation": [9, 9, 9]}, {"translation": [0, 4, 0]}])"));
    json.set("skins", json_of(R"([{"joints": [1]}])"));
    json.set("meshes",
             json_of(R"([{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}}]}])"));
    json.find("bufferViews")->array().push_back(json_of(R"({"buffer": 0, "byteOffset": 36, "byteLength": 12})"));
    auto& accessors = json.find("accessors")->array();
    accessors.push_back(json_of(R"({"componentType": 5121, "type": "VEC4", "count": 3})"));
    accessors.push_back(
        json_of(R"({"bufferView": 1, "componentType": 5121, "normalized": true, "type": "VEC4", "count": 3})"));
    CHECK(is_near(far_corner(must(add_model(glb(json, bytes_of(one_triangle) + bytes_of<int>({255, 255, 255}))))),
                  {1, 5, 0}));

    json = triangles_json(3);
    json.set("asset", json_of(R"({"version": "2.0"})"));
    json.set("buffers", json_of(R"([{"uri": "my%20data.bin", "byteLength": 52}])"));
    json.find("bufferViews")->array().push_back(json_of(R"({"buffer": 0, "byteOffset": 36, "byteLength": 16})"));
    json.find("accessors")
        ->array()[0]
        .set("sparse", json_of(R"({"count": 1, "indices": {"bufferView": 1, "componentType": 5125},
                                                               "values": {"bufferView": 1, "byteOffset": 4}})"));
    files->contents["art/a.gltf"] = "\xEF\xBB\xBF" + json.pretty();
    files->contents["art/my data.bin"] = bytes_of(one_triangle) + bytes_of<int>({2}) + bytes_of<Vec3>({{0, 7, 0}});
    CHECK(is_near(far_corner(must(view.add_prop("art\\a.gltf"))), {1, 7, 0}));
}

TEST_CASE_FIXTURE(Room, "a damaged model is an error that names the file and the cause") {
    const std::array<const char*, 3> cases[] = {
        {"accessors", R"([{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 4}])",
         "past the end of buffer view 0"},
        {"accessors", R"([{"componentType": 5126, "type": "VEC3", "count": 4000000000}])", "over 4000000 vertices"},
        {"accessors", R"([{"bufferView": 0, "componentType": 5126, "type": "VEC2", "count": 3}])", "wrong type"},
        {"bufferViews", R"([{"buffer": 0, "byteOffset": 8, "byteLength": 36}])", "past the end of its buffer"},
        {"nodes", R"([{"mesh": 3}])", "there is no mesh 3"},
        {"nodes", R"([{"mesh": 0, "children": [1]}, {"children": [0]}])", "cycle"},
        {"nodes", R"([{"mesh": 0, "scale": [1e20, 1, 1]}])", "1e9"},
        {"nodes", "[{}]", "no triangles"},
        {"extensionsRequired", R"(["KHR_materials_pbrSpecularGlossiness"])", "pbrSpecularGlossiness"},
        {"extensionsRequired", R"(["KHR_draco_mesh_compression"])", "KHR_draco_mesh_compression"}};
    for (const auto& [key, value, cause] : cases) {
        Json json = triangles_json(3);
        json.set(key, json_of(value));
        const std::string text = add_model(glb(json, bytes_of(one_triangle))).error().text();
        CHECK_MESSAGE((text.find(cause) != std::string::npos && text.find(".glb") != std::string::npos), text);
    }
    const std::string whole = glb(triangles_json(3), bytes_of(one_triangle));
    for (std::size_t size = 0; size < whole.size(); ++size) CHECK(!add_model(whole.substr(0, size)));
    CHECK(node.children().empty());
}

TEST_CASE_FIXTURE(Room, "a public model with any of its numbers changed loads or is refused" *
                            doctest::skip(test_data().empty())) {
    for (const char* name : {"Box", "Fox", "OrientationTest"}) {
        const std::string whole = read_file(fmt::format("{}/gltf/{}.glb", test_data(), name));
        must(add_model(whole));
        const std::size_t end = whole.find(std::string_view{"BIN\0", 4});
        int refused = 0;
        for (int round = 0; round < 60; ++round) {
            std::string bytes = whole;
            for (int i = 0; i < 6; ++i)
                bytes[bytes.find_first_of("0123456789", random() % end) % end] = static_cast<char>('1' + random() % 9);
            refused += !add_model(bytes);
            view.raycast_ahead();
            view.clear();
        }
        CHECK(refused > 0);
    }
}

} // namespace stage::test
