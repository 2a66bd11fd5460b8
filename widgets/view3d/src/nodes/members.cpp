#include "nodes/members.hpp"

#include "gltf/gltf.hpp"
#include "nodes/view.hpp"

namespace stage::view3d {
namespace {

constexpr Property<float> range{"range"};
constexpr Property<float> power{"power"};
constexpr Vec3 usual_toward{-0.45F, -0.8F, -0.4F};

/// Has the view that the node is in, if any, drawn again. Gives its contents.
Contents* repaint_view(Node node) {
    const auto* view = behavior_as<const View>(node.parent());
    if (!view) return nullptr;
    node.parent().repaint();
    view->contents->note_change();
    return view->contents.get();
}

Appearance read_appearance(Node node, const Mesh* mesh) {
    Appearance appearance{.materials = {},
                          .color = product(to_linear(node.get(prop::color)), to_linear(node.get(prop::tint))),
                          .visible = node.get(prop::visible),
                          .casts_shadow = node.get(prop::casts_shadow)};
    appearance.color[3] *= node.get(prop::opacity);
    if (!mesh) return appearance;
    const auto picture = asset_of<Picture>(node, prop::texture);
    const Length shininess = node.get(prop::shininess);
    const Length specular = node.get(prop::specular);
    for (const Mesh::Part& part : mesh->parts) {
        Material& material = appearance.materials.emplace_back(part.material);
        if (picture) material.picture = picture;
        if (picture && !picture->is_opaque && material.alpha == Alpha::ignored) material.alpha = Alpha::blends;
        material.texture_size = node.get(prop::texture_size);
        if (material.texture_size > 0) material.wrap = {};
        material.nearest |= node.get(prop::filter) == Filter::nearest;
        if (!shininess.is_auto()) material.shininess = shininess.value;
        if (!specular.is_auto()) material.specular = specular.value;
        material.emission = std::clamp(node.get(prop::emission), material.emission, 1.0F);
    }
    return appearance;
}

class Lamp final : public Member {
public:
    void changed(Node node) override {
        const Rgba color = to_linear(node.get(prop::color));
        const Vec3 toward = Vec3::of(node, prop::toward).value_or(Vec3{});
        const Light now{.center = Vec3::of(node, prop::center),
                        .toward = normalized(toward == Vec3{} ? usual_toward : toward),
                        .level = Vec3{color[0], color[1], color[2]} * (color[3] * node.get(power)),
                        .range = node.get(range),
                        .shadows = node.get(prop::shadows),
                        .visible = node.get(prop::visible)};
        if (now == *light_) return;
        *light_ = now;
        repaint_view(node);
    }

    void list(Contents::Objects& /*objects*/, Contents::Lights& lights) const override { lights.push_back(light_); }

private:
    std::shared_ptr<Light> light_ = std::make_shared<Light>();
};

using Rows = std::vector<PropertyInfo>;

PropertyInfo center_row() {
    return point_row(prop::center,
                     "As [x, y, z]: the middle of a box, the origin of a model, or a point light's place.");
}

Rows placement_rows() {
    const auto angle_row = [](PropertyKey key, const char* help) {
        return number_row(key.name, 0, help, -limits::number);
    };
    return {file_row(prop::model, load_gltf, "A .glb or .gltf file."),
            center_row(),
            angle_row(prop::yaw, "Degrees clockwise, as seen from above."),
            angle_row(prop::pitch, "Degrees clockwise, as seen from the right."),
            angle_row(prop::roll, "Degrees clockwise, as seen from the front."),
            size_row(prop::model_scale, "One factor, or [x, y, z].")};
}

Rows material_rows() {
    const auto own_row = [](PropertyKey key, const char* help, float min, float max) {
        return PropertyInfo{std::string{key.name}, automatic, help, {.min = min, .max = max, .takes_auto = true}};
    };
    Rows rows{
        file_row(prop::texture, Picture::load, "A PNG or JPEG file, in place of a model's own textures."),
        number_row(prop::texture_size.name, 0, "Above 0, the texture repeats at this distance, whatever it is on."),
        own_row(prop::shininess, "How tight its highlights are; auto is the model's own.", 1, 4096),
        own_row(prop::specular, "How bright its highlights are; auto is the model's own.", 0, 100),
        {std::string{prop::casts_shadow.name}, true, "Whether it stops the lights that have shadows."}};
    for (PropertyInfo& row : rows) row.group = "Material";
    return rows;
}

} // namespace

Body::Source Body::read_source(Node node) {
    Instance3d place{.center = Vec3::of(node, prop::center).value_or(Vec3{})};
    if (kind_ == Kind::box) {
        place.scale = Vec3::of(node, prop::half).value_or(Vec3{0.5F, 0.5F, 0.5F}) * 2;
        return {node.parent(), cube_, Matrix::placing(place), nullptr};
    }
    place.yaw = node.get(prop::yaw);
    place.pitch = node.get(prop::pitch);
    place.roll = node.get(prop::roll);
    place.scale = Vec3::of(node, prop::model_scale).value_or(place.scale);
    const auto mesh = asset_of<Mesh>(node, prop::model);
    if (kind_ == Kind::prop) return {node.parent(), mesh, Matrix::placing(place), nullptr};
    if (auto written = parsed<Instances>(node, prop::copies); written != written_) {
        written_ = std::move(written);
        given_.reset();
    }
    return {node.parent(), mesh ? mesh : cube_, Matrix::placing(place), given_ ? given_ : written_};
}

void Body::changed(Node node) {
    Object& object = *object_;
    object.node = node;
    object.solid = kind_ == Kind::box && node.get(prop::solid);
    Source source = read_source(node);
    if (Appearance now = read_appearance(node, source.mesh.get()); now != object.appearance) {
        object.appearance = std::move(now);
        repaint_view(node);
    }
    if (source == source_) return;
    source_ = std::move(source);
    const Instance3d alone;
    object.arrangement = std::make_shared<Arrangement>(kind_, source_.mesh, source_.matrix,
                                                       kind_ == Kind::batch ? instances() : std::span{&alone, 1});
    ++object.revision;
    if (Contents* contents = repaint_view(node)) contents->note_move(object_);
}

std::span<const Instance3d> Body::instances() const {
    return source_.instances ? std::span{*source_.instances} : std::span<const Instance3d>{};
}

void Body::set_instances(Node node, std::span<const Instance3d> instances) {
    given_ = std::make_shared<const Instances>(instances.begin(), instances.end());
    changed(node);
}

std::vector<NodeType> member_types() {
    const Style defaults = Style{}.set(prop::display, Display::none).set(prop::color, rgb(0xffffff));
    const auto body_type = [&, cube = Mesh::cube()](Kind kind, const char* name, const char* help, Rows rows) {
        std::ranges::move(material_rows(), std::back_inserter(rows));
        return NodeType{.name = name,
                        .help = help,
                        .properties = std::move(rows),
                        .defaults = defaults,
                        .make_behavior = [kind, cube] { return std::make_unique<Body>(kind, cube); }};
    };
    Rows batch_rows = placement_rows();
    batch_rows.push_back(copies_row());
    return {body_type(Kind::box, "box3d", "A box in a view3d, along its axes.",
                      {center_row(),
                       size_row(prop::half, "From its center to its faces, as [x, y, z]; 0.5 unless given."),
                       {std::string{prop::solid.name}, true, "Whether it blocks movement, at any height."}}),
            body_type(Kind::prop, "prop3d", "A glTF model in a view3d.", placement_rows()),
            body_type(Kind::batch, "batch3d", "Many copies of a model, or else of a cube, in a view3d.", batch_rows),
            {.name = "light3d",
             .help = "Lights a view3d in its color: from its center if it has one, and else from afar.",
             .properties = {center_row(),
                            point_row(prop::toward, "The way that a light with no center shines, as [x, y, z]."),
                            number_row(range.name, 10, "How far it reaches from its center."),
                            number_row(power.name, 1, "How bright it is.", 0, 1000),
                            {std::string{prop::shadows.name}, false, "Whether things cast shadows in its light."}},
             .defaults = Style{defaults}.set(range, 10),
             .make_behavior = [] { return std::make_unique<Lamp>(); }}};
}

} // namespace stage::view3d
