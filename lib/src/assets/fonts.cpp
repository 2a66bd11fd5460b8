#include "assets/fonts.hpp"

#include "assets/face.hpp"
#include "embedded/font_bold.hpp"
#include "embedded/font_regular.hpp"
#include "embedded/font_semibold.hpp"

#include <stage/limits.hpp>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace stage {
namespace {

constexpr unsigned max_faces = 256;

/// In which round CSS tries a weight; within a round, the nearest comes first.
int search_round(float weight, float wanted) {
    if (wanted < 400) return weight <= wanted ? 0 : 1;
    if (wanted > 500) return weight >= wanted ? 0 : 1;
    if (weight < wanted) return 1;
    return weight <= 500 ? 0 : 2;
}

FontBytes owning(std::string bytes) {
    auto* kept = new std::string{std::move(bytes)};
    return FontBytes{hb_blob_create(kept->data(), kept->size(), HB_MEMORY_MODE_READONLY, kept,
                                    [](void* held) { delete static_cast<std::string*>(held); })};
}

} // namespace

Face& FontFamily::nearest(FaceStyle style, std::size_t family) const {
    const auto distance = [&](const std::shared_ptr<Face>& face) {
        const float weight = face->weight_near(style.weight);
        return std::tuple{face->italic() != style.italic, search_round(weight, style.weight),
                          std::abs(weight - style.weight)};
    };
    return (*std::ranges::min_element(families_[family], {}, distance))->styled(style.weight, style.italic);
}

Fonts::Fonts(Files& files) : files_(files) {}

Result<std::shared_ptr<Fonts::FileFaces>> Fonts::open(const std::string& path) {
    const std::uint64_t revision = files_.revision(path);
    if (const auto known = open_files_.find(path); known != open_files_.end() && known->second.revision == revision) {
        if (auto faces = known->second.faces.lock()) return faces;
    }
    auto read = files_.read(path, limits::asset_bytes);
    if (!read) return read.error();
    const FontBytes bytes = owning(*std::move(read));
    const unsigned count = std::max(hb_face_count(bytes.get()), 1U);
    if (count > max_faces) return Error{"the collection has over " + std::to_string(max_faces) + " fonts", path};
    auto faces = std::make_shared<FileFaces>();
    for (unsigned index = 0; index < count; ++index) {
        const Result<> sound = faces->emplace_back(std::make_unique<Face>(++last_id_, bytes.get(), index))->check();
        if (!sound) return Error{sound.error().text(), path};
    }
    std::erase_if(open_files_, [](const auto& entry) { return entry.second.faces.expired(); });
    open_files_[path] = {faces, revision};
    return faces;
}

Result<std::shared_ptr<const FontFamily>> Fonts::load(std::span<const std::string> paths) {
    if (paths.empty()) return Error{"a font needs at least one file"};
    std::vector<std::string> names;
    std::vector<FontFamily::Faces> families;
    for (const std::string& path : paths) {
        const auto file = open(path);
        if (!file) return file.error();
        for (const std::unique_ptr<Face>& face : **file) {
            const std::string name = face->family_name();
            const std::size_t family = std::ranges::find(names, name) - names.begin();
            if (family == names.size()) {
                names.push_back(name);
                families.emplace_back();
            }
            families[family].emplace_back(*file, face.get());
        }
    }
    return std::make_shared<const FontFamily>(++last_id_, std::move(families));
}

const std::shared_ptr<const FontFamily>& Fonts::default_family() {
    if (default_family_) return default_family_;
    FontFamily::Faces faces;
    for (const std::string_view file : {embedded::font_regular(), embedded::font_semibold(), embedded::font_bold()}) {
        const FontBytes bytes{hb_blob_create(file.data(), file.size(), HB_MEMORY_MODE_READONLY, nullptr, nullptr)};
        faces.push_back(std::make_shared<Face>(++last_id_, bytes.get()));
    }
    default_family_ = std::make_shared<const FontFamily>(++last_id_, std::vector<FontFamily::Faces>{faces});
    return default_family_;
}

} // namespace stage
