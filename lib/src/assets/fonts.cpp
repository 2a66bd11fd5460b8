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

/// In which round CSS tries a weight; within a round, the nearest comes first.
int search_round(float weight, float wanted) {
    if (wanted < 400) return weight <= wanted ? 0 : 1;
    if (wanted > 500) return weight >= wanted ? 0 : 1;
    if (weight < wanted) return 1;
    return weight <= 500 ? 0 : 2;
}

} // namespace

Face& FontFamily::nearest(float weight) const {
    return **std::ranges::min_element(faces_, {}, [&](const std::shared_ptr<Face>& face) {
        return std::tuple{face->italic(), search_round(face->weight(), weight), std::abs(face->weight() - weight)};
    });
}

Fonts::Fonts(Files& files) : files_(files) {}

Result<std::shared_ptr<Face>> Fonts::open(const std::string& path) {
    const std::uint64_t revision = files_.revision(path);
    if (const auto known = open_files_.find(path); known != open_files_.end() && known->second.revision == revision) {
        if (auto face = known->second.face.lock()) return face;
    }
    auto bytes = files_.read(path, limits::asset_bytes);
    if (!bytes) return bytes.error();
    auto face = Face::open(++last_id_, *std::move(bytes));
    if (!face) return Error{face.error().text(), path};
    std::erase_if(open_files_, [](const auto& entry) { return entry.second.face.expired(); });
    open_files_[path] = {*face, revision};
    return face;
}

Result<std::shared_ptr<const FontFamily>> Fonts::load(std::span<const std::string> paths) {
    if (paths.empty()) return Error{"a font needs at least one file"};
    std::vector<std::shared_ptr<Face>> faces;
    for (const std::string& path : paths) {
        auto face = open(path);
        if (!face) return face.error();
        faces.push_back(*std::move(face));
    }
    return std::make_shared<const FontFamily>(++last_id_, std::move(faces));
}

const std::shared_ptr<const FontFamily>& Fonts::default_family() {
    if (default_family_) return default_family_;
    std::vector<std::shared_ptr<Face>> faces;
    for (const std::string_view bytes : {embedded::font_regular(), embedded::font_semibold(), embedded::font_bold()}) {
        faces.push_back(std::make_shared<Face>(++last_id_, bytes));
    }
    default_family_ = std::make_shared<const FontFamily>(++last_id_, std::move(faces));
    return default_family_;
}

} // namespace stage
