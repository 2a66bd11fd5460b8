#include "assets/system_fonts.hpp"

#ifdef STAGE_WITH_FONTCONFIG

#include "assets/face.hpp"

#include <fontconfig/fontconfig.h>
#include <unicode/uloc.h>
#include <unicode/uscript.h>

#include <algorithm>
#include <cmath>
#include <mutex>
#include <span>
#include <tuple>
#include <unordered_map>

namespace stage {
namespace {

/// Fontconfig's caches are the whole process's, and the thread sanitizer cannot see how it shares them.
std::mutex fontconfig_mutex;

const FcChar8* fc_string(const char* text) {
    return reinterpret_cast<const FcChar8*>(text);
}

/// The likeliest for a locale. Fontconfig tells the forms of Chinese apart by region, not by script.
std::string language_and_region(const std::string& locale) {
    UErrorCode status = U_ZERO_ERROR;
    std::array<char, ULOC_FULLNAME_CAPACITY> full{};
    std::array<char, ULOC_LANG_CAPACITY> language{};
    std::array<char, ULOC_COUNTRY_CAPACITY> region{};
    uloc_addLikelySubtags(locale.c_str(), full.data(), full.size() - 1, &status);
    uloc_getLanguage(full.data(), language.data(), language.size() - 1, &status);
    uloc_getCountry(full.data(), region.data(), region.size() - 1, &status);
    return std::string{language.data()} + '-' + region.data();
}

bool has_all(FcPattern* font, std::u32string_view characters) {
    FcCharSet* set = nullptr;
    return FcPatternGetCharSet(font, FC_CHARSET, 0, &set) == FcResultMatch &&
           std::ranges::all_of(characters, [&](char32_t character) { return FcCharSetHasChar(set, character); });
}

bool writes(FcPattern* font, const std::string& language) {
    FcLangSet* set = nullptr;
    return FcPatternGetLangSet(font, FC_LANG, 0, &set) == FcResultMatch &&
           FcLangSetHasLang(set, fc_string(language.c_str())) != FcLangDifferentLang;
}

/// The main language of a character's script; empty where the locale must decide.
std::string language_of(char32_t character) {
    UErrorCode status = U_ZERO_ERROR;
    const UScriptCode script = uscript_getScript(static_cast<UChar32>(character), &status);
    if (script <= USCRIPT_INHERITED || script == USCRIPT_HAN || script == USCRIPT_UNKNOWN) return {};
    return language_and_region(std::string{"und-"} + uscript_getShortName(script));
}

bool is_colored(FcPattern* font) {
    FcBool colored = FcFalse;
    FcPatternGetBool(font, FC_COLOR, 0, &colored);
    return colored != FcFalse;
}

} // namespace

class SystemFonts::Catalog {
public:
    explicit Catalog(std::uint64_t& last_id) : last_id_(last_id) {
        const std::scoped_lock lock{fontconfig_mutex};
        config_.reset(FcInitLoadConfigAndFonts());
    }
    ~Catalog() {
        const std::scoped_lock lock{fontconfig_mutex};
        rankings_.clear();
        config_.reset();
    }

    Face* find(std::u32string_view characters, FaceStyle style, bool colored, const std::string& locale) {
        const int weight = colored ? 400 : 100 * static_cast<int>(std::lround(style.weight / 100));
        const Wish wish{weight, style.italic && !colored, colored, locale};
        Ranking& ranking = rankings_[wish];
        if (!ranking.fonts) ranking.fonts.reset(rank(wish));
        if (!ranking.fonts) return nullptr;
        if (ranking.choices.size() == max_choices) ranking.choices.clear();
        const auto [choice, is_new] = ranking.choices.try_emplace(std::u32string{characters});
        if (is_new) {
            // A font that has just a few letters of a script would not go with the letters around them.
            const std::string language = language_of(characters.front());
            if (!language.empty()) choice->second = choose(*ranking.fonts, characters, colored, language);
            if (!choice->second) choice->second = choose(*ranking.fonts, characters, colored, {});
        }
        return choice->second ? &choice->second->styled(style.weight, style.italic) : nullptr;
    }

private:
    static constexpr std::size_t max_choices = 8192;

    /// Weight, italic, colour and locale.
    using Wish = std::tuple<int, bool, bool, std::string>;
    struct Ranking {
        /// All fonts, the best first.
        Owned<FcFontSet, FcFontSetDestroy> fonts;
        std::unordered_map<std::u32string, Face*> choices;
    };

    FcFontSet* rank(const Wish& wish) {
        if (!config_) return nullptr;
        const auto& [weight, italic, colored, locale] = wish;
        const std::scoped_lock lock{fontconfig_mutex};
        const Owned<FcPattern, FcPatternDestroy> pattern{FcPatternCreate()};
        FcPatternAddString(pattern.get(), FC_FAMILY, fc_string(colored ? "emoji" : "sans-serif"));
        FcPatternAddString(pattern.get(), FC_LANG, fc_string(language_and_region(locale).c_str()));
        FcPatternAddInteger(pattern.get(), FC_WEIGHT, FcWeightFromOpenType(weight));
        FcPatternAddInteger(pattern.get(), FC_SLANT, italic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN);
        FcConfigSubstitute(config_.get(), pattern.get(), FcMatchPattern);
        FcDefaultSubstitute(pattern.get());
        FcResult result{};
        return FcFontSort(config_.get(), pattern.get(), FcFalse, nullptr, &result);
    }

    Face* choose(const FcFontSet& fonts, std::u32string_view characters, bool colored, const std::string& language) {
        const std::scoped_lock lock{fontconfig_mutex};
        for (FcPattern* font : std::span{fonts.fonts, static_cast<std::size_t>(fonts.nfont)}) {
            if (is_colored(font) != colored || !has_all(font, characters)) continue;
            if (!language.empty() && !writes(font, language)) continue;
            if (Face* face = open(font); face && face->colored() == colored) return face;
        }
        return nullptr;
    }

    /// Null if it cannot be drawn. The file is mapped, as little of a large one is ever read.
    Face* open(FcPattern* font) {
        FcChar8* file = nullptr;
        int index = 0;
        if (FcPatternGetString(font, FC_FILE, 0, &file) != FcResultMatch) return nullptr;
        FcPatternGetInteger(font, FC_INDEX, 0, &index);
        index &= 0xffff; // The rest names an instance of a variable font.
        const auto* path = reinterpret_cast<const char*>(file);
        const auto [entry, is_new] = faces_.try_emplace({path, index});
        if (is_new) {
            auto face = std::make_unique<Face>(++last_id_, FontBytes{hb_blob_create_from_file(path)}.get(), index);
            if (face->check()) entry->second = std::move(face);
        }
        return entry->second.get();
    }

    std::uint64_t& last_id_;
    Owned<FcConfig, FcConfigDestroy> config_;
    std::map<Wish, Ranking> rankings_;
    std::map<std::pair<std::string, int>, std::unique_ptr<Face>> faces_;
};

Face* SystemFonts::find(std::u32string_view characters, FaceStyle style, bool colored, const std::string& locale) {
    if (!catalog_) catalog_ = std::make_unique<Catalog>(last_id_);
    return catalog_->find(characters, style, colored, locale);
}

} // namespace stage

#else

class stage::SystemFonts::Catalog {};

stage::Face* stage::SystemFonts::find(std::u32string_view, FaceStyle, bool, const std::string&) {
    return nullptr;
}

#endif

stage::SystemFonts::SystemFonts(std::uint64_t& last_id) : last_id_(last_id) {}

stage::SystemFonts::~SystemFonts() = default;
