#include "gltf/gltf.hpp"

#include "gltf/file.hpp"

#include <numeric>

namespace stage::view3d {
namespace {

/// `usual` unless the file gives that many numbers.
template <std::size_t count>
std::array<float, count> given(const std::vector<double>& numbers, std::array<float, count> usual) {
    const auto held = [](double number) { return static_cast<float>(std::clamp(number, -1e30, 1e30)); };
    if (numbers.size() == count) std::ranges::transform(numbers, usual.begin(), held);
    return usual;
}

Vec3 vec3_at(const float* numbers) {
    return {numbers[0], numbers[1], numbers[2]};
}

Matrix matrix_of(const tinygltf::Node& node) {
    if (node.matrix.size() == 16) return {given<16>(node.matrix, {})};
    return Matrix::placing(vec3_at(given<3>(node.translation, {}).data()), given<4>(node.rotation, {0, 0, 0, 1}),
                           vec3_at(given<3>(node.scale, {1, 1, 1}).data()));
}

Wrap wrap_of(int mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) return Wrap::clamp;
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::mirror : Wrap::repeat;
}

/// What KHR_texture_transform does to a texture's coordinates.
Affine uv_transform(const tinygltf::TextureInfo& texture) {
    const auto extension = texture.extensions.find("KHR_texture_transform");
    if (extension == texture.extensions.end() || !extension->second.IsObject()) return {};
    const auto number = [](const tinygltf::Value& value) { return given<1>({value.GetNumberAsDouble()}, {})[0]; };
    const auto pair = [&](const char* key, Vec2 usual) {
        const tinygltf::Value& value = extension->second.Get(key);
        return value.ArrayLen() == 2 ? Vec2{number(value.Get(0)), number(value.Get(1))} : usual;
    };
    return Affine::translation(pair("offset", {})) *
           Affine::rotation(-number(extension->second.Get("rotation")) / radians(1)) *
           Affine::scaling(pair("scale", {1, 1}));
}

/// Flattens a file's tree of nodes into one mesh.
class Flattener {
public:
    explicit Flattener(GltfFile& file) : file_(file), model_(file.model), placed_(model_.nodes.size()) {}

    std::shared_ptr<Mesh> run() {
        for (const int node : place_nodes()) {
            if (model_.nodes[node].mesh == -1) continue;
            for (const tinygltf::Primitive& primitive :
                 item(model_.meshes, model_.nodes[node].mesh, "mesh").primitives) {
                const bool has_area = primitive.mode >= TINYGLTF_MODE_TRIANGLES;
                if (has_area && primitive.attributes.contains("POSITION")) add(node, primitive);
            }
        }
        for (const auto& [material, indices] : by_material_) {
            const Range range{static_cast<std::uint32_t>(mesh_->indices.size()),
                              static_cast<std::uint32_t>(indices.size())};
            mesh_->parts.push_back({material_of(material), range});
            mesh_->indices.insert(mesh_->indices.end(), indices.begin(), indices.end());
        }
        if (mesh_->indices.empty()) throw Damage{"its scene has no triangles"};
        mesh_->measure();
        return mesh_;
    }

private:
    /// Works out where every node is, since a joint need not be in the scene, and gives those that are.
    std::vector<int> place_nodes() {
        std::vector<int> parents(model_.nodes.size(), -1);
        for (int node = 0; const tinygltf::Node& each : model_.nodes) {
            for (const int child : each.children) {
                if (item(parents, child, "node") != -1) throw Damage{"node {} has two parents", child};
                parents[child] = node;
            }
            ++node;
        }
        std::vector<int> roots;
        for (int node = 0; node < std::ssize(parents); ++node) {
            if (parents[node] == -1) roots.push_back(node);
        }
        std::vector<int> all = with_descendants(roots);
        if (all.size() < parents.size()) throw Damage{"its nodes form a cycle"};
        for (const int node : all)
            placed_[node] = (parents[node] == -1 ? Matrix{} : placed_[parents[node]]) * matrix_of(model_.nodes[node]);
        if (model_.scenes.empty()) return all;
        return with_descendants(item(model_.scenes, std::max(model_.defaultScene, 0), "scene").nodes);
    }

    /// Parents first.
    std::vector<int> with_descendants(std::vector<int> nodes) const {
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            const std::vector<int>& children = item(model_.nodes, nodes[i], "node").children;
            nodes.insert(nodes.end(), children.begin(), children.end());
            if (nodes.size() > model_.nodes.size()) throw Damage{"its scene has a node twice"};
        }
        return nodes;
    }

    const tinygltf::Material& source_material(int index) const {
        return index == -1 ? plain_ : item(model_.materials, index, "material");
    }

    Material material_of(int index) {
        const tinygltf::Material& source = source_material(index);
        const tinygltf::PbrMetallicRoughness& surface = source.pbrMetallicRoughness;
        const auto share = [](double number) { return static_cast<float>(std::clamp(number, 0.0, 1.0)); };
        // With a texture for them, the factors are only upper bounds.
        const bool is_mapped = surface.metallicRoughnessTexture.index != -1;
        const float rough = std::max(share(surface.roughnessFactor) * (is_mapped ? 0.6F : 1), 0.25F);
        Material material{
            .shininess = std::max(2 / std::pow(rough, 4.0F) - 2, 4.0F),
            .specular = 0.02F + (1 - rough) * (0.3F + (is_mapped ? 0 : 0.6F * share(surface.metallicFactor))),
            .emission = source.extensions.contains("KHR_materials_unlit") ? 1.0F : 0.0F,
            .glow = source.emissiveTexture.index == -1 ? vec3_at(given<3>(source.emissiveFactor, {}).data()) : Vec3{},
            .alpha = source.alphaMode == "BLEND"  ? Alpha::blends
                     : source.alphaMode == "MASK" ? Alpha::cuts
                                                  : Alpha::ignored,
            .cutoff = share(source.alphaCutoff),
            .two_sided = source.doubleSided};
        if (surface.baseColorTexture.index == -1) return material;
        const tinygltf::Texture& texture = item(model_.textures, surface.baseColorTexture.index, "texture");
        if (texture.source != -1) material.picture = file_.picture(texture.source);
        if (texture.sampler == -1) return material;
        const tinygltf::Sampler& sampler = item(model_.samplers, texture.sampler, "sampler");
        material.wrap = {wrap_of(sampler.wrapS), wrap_of(sampler.wrapT)};
        material.nearest = sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST;
        return material;
    }

    /// Empty if the primitive has none.
    std::vector<float> attribute(const tinygltf::Primitive& primitive, const std::string& name, std::size_t count,
                                 std::size_t width, std::size_t least_width = 0) const {
        const auto found = primitive.attributes.find(name);
        if (found == primitive.attributes.end()) return {};
        std::vector<float> numbers = file_.numbers(found->second, width, least_width);
        if (numbers.size() != count * width)
            throw Damage{"{} has {} elements for {} vertices", name, numbers.size() / width, count};
        return numbers;
    }

    /// What takes a vertex from its mesh to where each joint of a skin rests.
    const std::vector<Matrix>& joints_of(int index) {
        const auto [entry, is_new] = skins_.try_emplace(index);
        if (!is_new) return entry->second;
        const tinygltf::Skin& skin = item(model_.skins, index, "skin");
        const bool is_bound = skin.inverseBindMatrices != -1;
        const std::vector<float> binds = is_bound ? file_.numbers(skin.inverseBindMatrices, 16) : std::vector<float>{};
        if (is_bound && binds.size() < 16 * skin.joints.size()) throw Damage{"skin {} has too few matrices", index};
        for (std::size_t i = 0; i < skin.joints.size(); ++i) {
            Matrix bind;
            if (is_bound) std::copy_n(&binds[16 * i], 16, bind.cells.begin());
            entry->second.push_back(item(placed_, skin.joints[i], "node") * bind);
        }
        return entry->second;
    }

    static Matrix blended(const std::vector<Matrix>& joints, const float* numbers, const float* weights) {
        const float total = std::accumulate(weights, weights + 4, 0.0F);
        if (!(total > 0)) return {};
        Matrix sum{Mat4{}};
        for (int k = 0; k < 4; ++k) {
            if (weights[k] == 0) continue;
            const Matrix& joint = item(joints, static_cast<int>(std::clamp(numbers[k], -1.0F, 1e9F)), "joint");
            for (std::size_t i = 0; i < sum.cells.size(); ++i) sum.cells[i] += joint.cells[i] * weights[k] / total;
        }
        return sum;
    }

    void add(int node, const tinygltf::Primitive& primitive) {
        const int accessor = primitive.attributes.at("POSITION");
        const std::size_t count = item(model_.accessors, accessor, "accessor").count;
        const std::size_t first = mesh_->vertices.size();
        if (count == 0) throw Damage{"accessor {} is empty", accessor};
        if (count > limits::model_vertices - first) throw Damage{"it has over {} vertices", limits::model_vertices};

        const tinygltf::PbrMetallicRoughness& surface = source_material(primitive.material).pbrMetallicRoughness;
        const Rgba base = given<4>(surface.baseColorFactor, {1, 1, 1, 1});
        const Affine to_texture = uv_transform(surface.baseColorTexture);
        const auto positions = attribute(primitive, "POSITION", count, 3);
        const auto normals = attribute(primitive, "NORMAL", count, 3);
        const auto uvs = attribute(primitive, fmt::format("TEXCOORD_{}", surface.baseColorTexture.texCoord), count, 2);
        const auto colors = attribute(primitive, "COLOR_0", count, 4, 3);
        const auto joints = attribute(primitive, "JOINTS_0", count, 4);
        const auto weights = attribute(primitive, "WEIGHTS_0", count, 4);
        const int skin = joints.empty() || weights.empty() ? -1 : model_.nodes[node].skin;

        Matrix matrix = placed_[node];
        for (std::size_t i = 0; i < count; ++i) {
            if (skin != -1) matrix = blended(joints_of(skin), &joints[4 * i], &weights[4 * i]);
            Vertex vertex{.position = matrix.point(vec3_at(&positions[3 * i])), .color = base};
            if (const bool is_near = length(vertex.position) <= limits::number; !is_near)
                throw Damage{"node {} puts a vertex over 1e9 units away", node};
            if (!normals.empty()) vertex.normal = matrix.normal(vec3_at(&normals[3 * i]));
            if (!uvs.empty()) vertex.uv = to_texture(Vec2{uvs[2 * i], uvs[2 * i + 1]});
            for (std::size_t k = 0; k < 4 && !colors.empty(); ++k) vertex.color[k] *= colors[4 * i + k];
            mesh_->vertices.push_back(vertex);
        }
        add_triangles(primitive, static_cast<std::uint32_t>(first), count, matrix.determinant() < 0);
    }

    void add_triangles(const tinygltf::Primitive& primitive, std::uint32_t first, std::size_t count, bool is_mirrored) {
        std::vector<std::uint32_t> order(count);
        std::iota(order.begin(), order.end(), 0);
        if (primitive.indices != -1) order = file_.indices(primitive.indices);
        for (const std::uint32_t index : order) {
            if (index >= count) throw Damage{"accessor {} names vertex {} of {}", primitive.indices, index, count};
        }
        const bool is_list = primitive.mode == TINYGLTF_MODE_TRIANGLES;
        const bool is_fan = primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN;
        triangles_ += std::max<std::size_t>(is_list ? order.size() / 3 : order.size(), 1);
        if (triangles_ > limits::model_triangles) throw Damage{"it has over {} triangles", limits::model_triangles};
        for (std::size_t i = 0; i + 2 < order.size(); i += is_list ? 3 : 1) {
            const bool is_reversed = is_mirrored != (!is_list && !is_fan && i % 2 == 1);
            std::vector<std::uint32_t>& indices = by_material_[primitive.material];
            for (const std::size_t corner : {is_fan ? 0 : i, i + (is_reversed ? 2 : 1), i + (is_reversed ? 1 : 2)})
                indices.push_back(first + order[corner]);
        }
    }

    GltfFile& file_;
    const tinygltf::Model& model_;
    tinygltf::Material plain_;
    std::vector<Matrix> placed_;
    std::map<int, std::vector<Matrix>> skins_;
    std::map<int, std::vector<std::uint32_t>> by_material_;
    std::size_t triangles_ = 0;
    std::shared_ptr<Mesh> mesh_ = std::make_shared<Mesh>();
};

} // namespace

Result<std::shared_ptr<const Asset>> load_gltf(const std::string& path, AssetSource& source) {
    const Result<std::string> bytes = source.read(path, limits::asset_bytes);
    if (!bytes) return bytes.error();
    try {
        GltfFile file{path, *bytes, source};
        return {Flattener{file}.run()};
    } catch (const std::out_of_range&) {
        // tinygltf's answer to a buffer of no bytes.
        return Error{"this model cannot be used: it has an empty buffer", path};
    } catch (const std::exception& damage) {
        return Error{fmt::format("this model cannot be used: {}", damage.what()), path};
    }
}

} // namespace stage::view3d
