#include "assets/asset_cache.hpp"

#include "base/paths.hpp"

#include <algorithm>
#include <bit>

namespace stage {

std::string AssetSource::beside(std::string_view file, std::string_view named) {
    return path_beside(file, named);
}

class AssetCache::Source final : public AssetSource {
public:
    Source(AssetCache& cache, Entry& entry) : cache_(cache), entry_(entry) {}

    Result<std::string> read(const std::string& path, std::size_t max_bytes) override {
        entry_.files[path] = cache_.files_.revision(path);
        return cache_.files_.read(path, max_bytes);
    }

    Result<LoadedImage> image(const std::string& path) override {
        entry_.files[path] = cache_.files_.revision(path);
        const Result<Image*> image = cache_.images_.load(path);
        if (!image) return image.error();
        return LoadedImage{(*image)->name, (*image)->region.width, (*image)->region.height};
    }

private:
    AssetCache& cache_;
    Entry& entry_;
};

bool AssetCache::is_outdated(const Entry& entry) {
    return std::ranges::any_of(entry.files,
                               [&](const auto& file) { return files_.revision(file.first) != file.second; });
}

Result<> AssetCache::read(Entry& entry) {
    entry.files.clear();
    Source source{*this, entry};
    Result<std::shared_ptr<const Asset>> asset = entry.loader(entry.path.str(), source);
    if (!asset) return asset.error();
    entry.asset = *std::move(asset);
    return {};
}

Result<String> AssetCache::load(AssetLoader loader, std::string_view path) {
    for (auto [at, end] = entries_.equal_range(path); at != end; ++at) {
        if (at->second.loader != loader) continue;
        // Nothing watches the files of a spare entry.
        if (at->second.path.has_copies() || !is_outdated(at->second)) return at->second.path;
        entries_.erase(at);
        break;
    }
    // A game may name something new in every frame. Powers of two keep this to a share of what was loaded.
    if (entries_.size() >= 256 && std::has_single_bit(entries_.size())) collect();
    Entry entry{path, loader};
    if (const Result<> loaded = read(entry); !loaded) return loaded.error();
    return entries_.emplace(path, std::move(entry))->second.path;
}

std::shared_ptr<const Asset> AssetCache::find(AssetLoader loader, std::string_view path) const {
    for (auto [at, end] = entries_.equal_range(path); at != end; ++at) {
        if (at->second.loader == loader) return at->second.asset;
    }
    return nullptr;
}

bool AssetCache::reload_changed(Error& errors) {
    bool reloaded = false;
    for (auto& [path, entry] : entries_) {
        if (!entry.path.has_copies() || !is_outdated(entry)) continue;
        const Result<> result = read(entry);
        reloaded |= static_cast<bool>(result);
        errors.problems.insert(errors.problems.end(), result.error().problems.begin(), result.error().problems.end());
    }
    return reloaded;
}

void AssetCache::collect() {
    std::erase_if(entries_, [](const auto& entry) { return !entry.second.path.has_copies(); });
}

} // namespace stage
