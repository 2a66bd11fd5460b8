#pragma once

#include "assets/images.hpp"

#include <stage/asset.hpp>

#include <map>

namespace stage {

/// What loaders made of the files that properties name. An entry stays while a copy of its path lives.
class AssetCache {
public:
    AssetCache(Files& files, Images& images) : files_(files), images_(images) {}

    /// Gives the cache's own copy of the path.
    Result<String> load(AssetLoader loader, std::string_view path);
    std::shared_ptr<const Asset> find(AssetLoader loader, std::string_view path) const;
    /// Loads again each one whose files changed, and says whether any was. One that fails stays as it was, and is
    /// reported once.
    bool reload_changed(Error& errors);
    /// Drops what nothing names.
    void collect();

private:
    struct Entry {
        String path;
        AssetLoader loader = nullptr;
        std::shared_ptr<const Asset> asset = {};
        /// What was read for it, and the revision that each had.
        std::map<std::string, std::uint64_t> files = {};
    };
    class Source;

    bool is_outdated(const Entry& entry);
    Result<> read(Entry& entry);

    Files& files_;
    Images& images_;
    std::multimap<std::string, Entry, std::less<>> entries_;
};

} // namespace stage
