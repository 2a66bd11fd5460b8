#include "gltf/file.hpp"

#include <cstring>

namespace stage::view3d {
namespace {

template <class T>
T number_at(const char* bytes) {
    T number;
    std::memcpy(&number, bytes, sizeof number);
    return number;
}

/// The JSON of a .glb file, once its chunks are known to lie within it.
std::string_view json_chunk(std::string_view bytes) {
    constexpr std::size_t header = 12;
    constexpr std::size_t chunk_header = 8;
    if (bytes.size() < header + chunk_header) throw Damage{"it is cut short, in its header"};
    const auto word = [&](std::size_t at) -> std::size_t { return number_at<std::uint32_t>(&bytes[at]); };
    if (word(4) != 2) throw Damage{"it is of glTF version {}, and only 2 can be read", word(4)};
    const std::size_t size = word(8);
    if (size > bytes.size()) throw Damage{"it is cut short: it has {} of its {} bytes", bytes.size(), size};
    std::size_t at = header;
    do {
        if (at + chunk_header > size || word(at) > size - at - chunk_header)
            throw Damage{"the chunk at byte {} runs past the end of the file", at};
        at += chunk_header + word(at);
    } while (at < size);
    const std::string_view text = bytes.substr(header + chunk_header, word(header));
    return text.substr(0, text.find('\0'));
}

/// Stage's own parser bounds the nesting, and says where a mistake is.
void check_json(std::string_view text) {
    const Result<Json> json = Json::parse(text);
    if (!json) {
        const Problem& problem = json.error().problems.front();
        throw Damage{"it is not glTF: line {}, column {} of its JSON: {}", problem.line, problem.column,
                     problem.message};
    }
    if (!(*json)["asset"]["version"].string().starts_with("2.")) throw Damage{"it is not glTF of version 2"};
    for (const Json& extension : (*json)["extensionsRequired"].items()) {
        const std::string_view name = extension.string();
        // Other materials add to the base color; this one replaces it.
        const bool only_refines = name.starts_with("KHR_materials_") && name != "KHR_materials_pbrSpecularGlossiness";
        if (name != "KHR_mesh_quantization" && name != "KHR_texture_transform" && name != "KHR_lights_punctual" &&
            !only_refines)
            throw Damage{"it needs the extension {}; export it without that", name};
    }
}

/// For an image in a buffer view, tinygltf gives bytes that it has not checked, so those are left alone.
bool keep_encoded(tinygltf::Image* image, int /*index*/, std::string* /*error*/, std::string* /*warning*/,
                  int /*width*/, int /*height*/, const unsigned char* bytes, int size, void* /*user*/) {
    if (image->bufferView == -1) image->image.assign(bytes, bytes + size);
    return true;
}

} // namespace

/// How one number is stored.
struct Component {
    int type = 0;
    bool normalized = false;

    /// 0 for a type that glTF does not have.
    std::size_t size() const {
        switch (type) {
        case TINYGLTF_COMPONENT_TYPE_BYTE:
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return 1;
        case TINYGLTF_COMPONENT_TYPE_SHORT:
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return 2;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        case TINYGLTF_COMPONENT_TYPE_FLOAT: return 4;
        default: return 0;
        }
    }

    template <class T>
    double integer(const char* bytes) const {
        const double value = number_at<T>(bytes);
        return normalized ? std::max(value / std::numeric_limits<T>::max(), -1.0) : value;
    }

    double read(const char* bytes) const {
        switch (type) {
        case TINYGLTF_COMPONENT_TYPE_BYTE: return integer<std::int8_t>(bytes);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return integer<std::uint8_t>(bytes);
        case TINYGLTF_COMPONENT_TYPE_SHORT: return integer<std::int16_t>(bytes);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return integer<std::uint16_t>(bytes);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return integer<std::uint32_t>(bytes);
        default: return number_at<float>(bytes);
        }
    }
};

GltfFile::GltfFile(std::string path, std::string_view bytes, AssetSource& source)
    : path_(std::move(path)), source_(source) {
    const bool is_binary = bytes.starts_with("glTF");
    check_json(is_binary ? json_chunk(bytes) : bytes);

    tinygltf::TinyGLTF parser;
    parser.SetImageLoader(keep_encoded, nullptr);
    tinygltf::FsCallbacks files = {};
    files.FileExists = [](const std::string&, void*) { return true; };
    files.ExpandFilePath = [](const std::string& name, void*) { return name; };
    files.ReadWholeFile = [](std::vector<unsigned char>* out, std::string* problem, const std::string& name,
                             void* self) { return static_cast<GltfFile*>(self)->read_beside(name, *out, *problem); };
    files.user_data = this;
    parser.SetFsCallbacks(files);

    std::string error;
    std::string warning;
    const auto size = static_cast<unsigned>(bytes.size());
    const char* text = bytes.data();
    const auto* data = reinterpret_cast<const unsigned char*>(text);
    const bool is_read = is_binary ? parser.LoadBinaryFromMemory(&model, &error, &warning, data, size)
                                   : parser.LoadASCIIFromString(&model, &error, &warning, text, size, "");
    // It may quote a whole data URI.
    if (!is_read) throw Damage{"{}", error.substr(0, std::min<std::size_t>(error.find('\n'), 400))};
}

bool GltfFile::read_beside(const std::string& name, std::vector<unsigned char>& bytes, std::string& problem) {
    const Result<std::string> read = source_.read(AssetSource::beside(path_, name), bytes_left_);
    if (!read) {
        problem = unread_[name] = read.error().text();
        return false;
    }
    bytes_left_ -= read->size();
    bytes.assign(read->begin(), read->end());
    return true;
}

std::string_view GltfFile::view_bytes(int index) const {
    const tinygltf::BufferView& view = item(model.bufferViews, index, "buffer view");
    const std::vector<unsigned char>& buffer = item(model.buffers, view.buffer, "buffer").data;
    if (view.byteOffset > buffer.size() || view.byteLength > buffer.size() - view.byteOffset)
        throw Damage{"buffer view {} runs past the end of its buffer", index};
    return {reinterpret_cast<const char*>(buffer.data()) + view.byteOffset, view.byteLength};
}

template <class T>
std::vector<T> GltfFile::read(int index, std::size_t width, std::size_t least_width) const {
    const tinygltf::Accessor& accessor = item(model.accessors, index, "accessor");
    const Component component{accessor.componentType, accessor.normalized};
    const auto own_width = static_cast<std::size_t>(tinygltf::GetNumComponentsInType(accessor.type));
    if (component.size() == 0 || own_width > width || own_width < least_width)
        throw Damage{"accessor {} has the wrong type for its use", index};
    const std::size_t most = width == 1 ? 3 * limits::model_triangles : limits::model_vertices;
    if (accessor.count > most)
        throw Damage{"accessor {} has {} elements; the limit is {}", index, accessor.count, most};

    const auto checked = [&](int view, std::size_t offset, std::size_t count, std::size_t size, std::size_t stride) {
        const std::string_view bytes = view_bytes(view);
        if (offset > bytes.size() || (count > 0 && (count - 1) * stride + size > bytes.size() - offset))
            throw Damage{"accessor {} runs past the end of buffer view {}", index, view};
        return bytes.data() + offset;
    };
    const std::size_t size = own_width * component.size();
    std::size_t stride = size;
    const char* dense = nullptr;
    if (accessor.bufferView != -1) {
        stride = std::max(item(model.bufferViews, accessor.bufferView, "buffer view").byteStride, size);
        dense = checked(accessor.bufferView, accessor.byteOffset, accessor.count, size, stride);
    }

    std::vector<T> all(accessor.count * width, T{1});
    const auto put = [&](std::size_t element, const char* bytes) {
        for (std::size_t i = 0; i < own_width; ++i) {
            const double number = bytes ? component.read(bytes + i * component.size()) : 0;
            if (!std::isfinite(number) || (std::is_integral_v<T> && (number < 0 || number > UINT32_MAX)))
                throw Damage{"accessor {} holds the number {}", index, number};
            all[element * width + i] = static_cast<T>(number);
        }
    };
    for (std::size_t i = 0; i < accessor.count; ++i) put(i, dense ? dense + i * stride : nullptr);
    if (!accessor.sparse.isSparse) return all;

    const auto& sparse = accessor.sparse;
    const auto count = static_cast<std::size_t>(sparse.count);
    const Component place{sparse.indices.componentType};
    if (count > accessor.count || place.size() == 0) throw Damage{"the sparse part of accessor {} is wrong", index};
    const char* places =
        checked(sparse.indices.bufferView, sparse.indices.byteOffset, count, place.size(), place.size());
    const char* values = checked(sparse.values.bufferView, sparse.values.byteOffset, count, size, size);
    for (std::size_t i = 0; i < count; ++i) {
        const double element = place.read(places + i * place.size());
        const bool is_known = element >= 0 && element < static_cast<double>(accessor.count);
        if (!is_known) throw Damage{"sparse accessor {} has no element {}", index, element};
        put(static_cast<std::size_t>(element), values + i * size);
    }
    return all;
}

std::vector<float> GltfFile::numbers(int accessor, std::size_t width, std::size_t least_width) const {
    return read<float>(accessor, width, least_width == 0 ? width : least_width);
}

std::vector<std::uint32_t> GltfFile::indices(int accessor) const {
    return read<std::uint32_t>(accessor, 1, 1);
}

std::shared_ptr<const Picture> GltfFile::picture(int index) {
    std::shared_ptr<const Picture>& picture = pictures_[index];
    if (picture) return picture;
    const tinygltf::Image& image = item(model.images, index, "image");
    const std::string_view bytes =
        image.bufferView != -1
            ? view_bytes(image.bufferView)
            : std::string_view{reinterpret_cast<const char*>(image.image.data()), image.image.size()};
    if (bytes.empty() && !image.uri.empty()) {
        const std::string& cause = unread_[image.uri];
        throw Damage{R"(its image "{}" cannot be read{}{})", image.uri, cause.empty() ? "" : ": ", cause};
    }
    Result<Bitmap> bitmap = Bitmap::decode(bytes);
    if (!bitmap) throw Damage{"image {}: {}", index, bitmap.error().text()};
    texels_ += bitmap->pixels.size();
    if (texels_ > limits::model_texels) throw Damage{"its images have over {} pixels", limits::model_texels};
    return picture = std::make_shared<const Picture>(*std::move(bitmap));
}

} // namespace stage::view3d
