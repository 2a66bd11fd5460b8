#include "style/strings.hpp"

#include "base/expansion.hpp"
#include "base/hash.hpp"
#include "base/source.hpp"
#include "base/spelling.hpp"

#include <stage/limits.hpp>
#include <stage/text.hpp>

#include <fmt/core.h>
#include <unicode/msgfmt.h>
#include <unicode/numberformatter.h>

#include <algorithm>
#include <cstring>

namespace stage {
namespace {

/// ICU reads nested arguments by recursion.
constexpr int max_nesting = 32;

icu::UnicodeString to_icu(std::string_view text) {
    return icu::UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
}

icu::Locale to_locale(const std::string& tag) {
    UErrorCode status = U_ZERO_ERROR;
    return icu::Locale::forLanguageTag(tag, status);
}

/// How well a table suits a player: 0 for another language, and most for the same script and region.
int closeness(const icu::Locale& wanted, const icu::Locale& offered) {
    const auto same = [](const char* a, const char* b) { return std::strcmp(a, b) == 0; };
    if (!same(wanted.getLanguage(), offered.getLanguage())) return 0;
    const auto in_full = [](icu::Locale locale) {
        UErrorCode status = U_ZERO_ERROR;
        locale.addLikelySubtags(status);
        return locale;
    };
    const int region = same(wanted.getCountry(), offered.getCountry()) ? 2 : same(offered.getCountry(), "") ? 1 : 0;
    return 1 + region + (same(in_full(wanted).getScript(), in_full(offered).getScript()) ? 4 : 0);
}

Result<std::string> format_message(std::string_view key, std::string_view message, const icu::MessageFormat& format,
                                   const Json& arguments, bool escapes) {
    std::vector<icu::UnicodeString> names;
    std::vector<icu::Formattable> values;
    // Any brace may stand for the longest argument, and ICU cannot be stopped half way.
    const auto places = static_cast<std::size_t>(std::ranges::count(message, '{'));
    for (const auto& [name, value, offset] : arguments.members()) {
        const std::size_t digits = value.is_number() ? fmt::format("{:.0f}", value.number()).size() : 0;
        if (places * std::max(bytes_in(value), digits) > limits::text_bytes) {
            return Error{fmt::format("with the argument {}, the string {} is over the limit of {} MiB", in_quotes(name),
                                     in_quotes(key), limits::text_bytes >> 20)};
        }
        names.push_back(to_icu(name));
        if (value.is_number()) {
            values.emplace_back(value.number());
        } else {
            const std::string text = value.is_string() ? std::string{value.string()} : value.compact();
            values.emplace_back(to_icu(escapes ? escape_markup(text) : text));
        }
    }
    UErrorCode status = U_ZERO_ERROR;
    icu::UnicodeString formatted;
    // ICU takes a null array of names to mean numbered arguments.
    names.emplace_back();
    values.emplace_back();
    format.format(names.data(), values.data(), static_cast<std::int32_t>(names.size() - 1), formatted, status);
    if (U_FAILURE(status)) {
        return Error{
            fmt::format("the string {} cannot take the arguments {}: a plural needs a number and a select a string",
                        in_quotes(key), shown(arguments))};
    }
    std::string text;
    return formatted.toUTF8String(text);
}

} // namespace

Themed localized(std::string_view key, const Json& arguments) {
    Json json = Json::Object{{"string", key}};
    if (!arguments.is_null()) json.set("args", arguments);
    return {json.compact()};
}

Result<std::string> canonical_locale(std::string_view tag) {
    std::string hyphenated{tag};
    std::ranges::replace(hyphenated, '_', '-');
    UErrorCode status = U_ZERO_ERROR;
    const icu::Locale locale = icu::Locale::forLanguageTag(hyphenated, status);
    const std::size_t language = std::strlen(locale.getLanguage());
    if (U_FAILURE(status) || language < 2 || language > 3) {
        return Error{
            fmt::format(R"({} is not a locale: expected a language tag such as "en" or "pt-BR")", in_quotes(tag))};
    }
    return locale.toLanguageTag<std::string>(status);
}

bool is_right_to_left(const std::string& locale) {
    return to_locale(locale).isRightToLeft();
}

std::string format_number(const std::string& locale, double number, int decimals) {
    UErrorCode status = U_ZERO_ERROR;
    std::string text;
    return icu::number::NumberFormatter::withLocale(to_locale(locale))
        .precision(icu::number::Precision::fixedFraction(decimals))
        .roundingMode(UNUM_ROUND_HALFUP)
        .formatDouble(number, status)
        .toTempString(status)
        .toUTF8String(text);
}

Result<> check_message(std::string_view message) {
    int depth = 0;
    for (const char byte : message) {
        depth = std::max(depth + (byte == '{' ? 1 : byte == '}' ? -1 : 0), 0);
        if (depth > max_nesting)
            return Error{fmt::format("braces nest past the limit of {} in this message", max_nesting)};
    }
    if (message.find('{') == std::string_view::npos) return {};
    UErrorCode status = U_ZERO_ERROR;
    UParseError place{};
    const icu::MessageFormat format{to_icu(message), icu::Locale::getRoot(), place, status};
    if (U_SUCCESS(status)) return {};
    const char* cause = status == U_UNMATCHED_BRACES          ? "a brace is not closed"
                        : status == U_DEFAULT_KEYWORD_MISSING ? R"(a plural or a select needs an "other" case)"
                        : message.find("\u00a0") != std::string_view::npos
                            ? "an argument is malformed, or has a no-break space (U+00A0) in place of a space"
                            : "an argument is malformed";
    return Error{
        fmt::format("{} is not in ICU message format: {} (a plain brace is written '{{')", in_quotes(message), cause)};
}

/// What is slow to work out, for one locale of the player's.
struct Strings::Cache {
    /// How the tables of one locale serve it.
    struct Offer {
        std::pair<int, int> rank;
        /// Plurals must follow the language that a message is in, which need not be the player's.
        icu::Locale language;
        /// By message.
        NameMap<std::unique_ptr<icu::MessageFormat>> formats;

        const icu::MessageFormat& format_of(const std::string& message) {
            constexpr std::size_t most_formats = 1024;
            if (formats.size() == most_formats) formats.clear();
            std::unique_ptr<icu::MessageFormat>& format = formats[message];
            // Messages were checked as they were read.
            UErrorCode status = U_ZERO_ERROR;
            if (!format) format = std::make_unique<icu::MessageFormat>(to_icu(message), language, status);
            return *format;
        }
    };

    Offer& offer_of(const std::string& tag) {
        const auto [entry, is_new] = offers.try_emplace(tag);
        if (!is_new) return entry->second;
        const icu::Locale wanted = to_locale(locale);
        const icu::Locale offered = to_locale(tag);
        entry->second.rank = {closeness(wanted, offered), closeness(to_locale(default_locale), offered)};
        entry->second.language = entry->second.rank.first > 0 ? wanted : offered;
        return entry->second;
    }

    std::string locale;
    std::string default_locale;
    NameMap<Offer> offers = {};
};

Result<std::string> Strings::format(const std::string& locale, std::string_view key, const Json& arguments,
                                    bool escapes) const {
    if (!arguments.is_null() && !arguments.is_object()) return Error{"a string's args must be an object"};
    if (!cache_ || cache_->locale != locale || cache_->default_locale != default_locale)
        cache_ = std::make_shared<Cache>(Cache{locale, default_locale});
    const std::string* message = nullptr;
    Cache::Offer* best = nullptr;
    for (const StringTable& table : tables) {
        const auto found = table.messages->find(key);
        if (found == table.messages->end()) continue;
        Cache::Offer& offer = cache_->offer_of(table.locale);
        if (best && offer.rank < best->rank) continue;
        best = &offer;
        message = &found->second;
    }
    if (!best) {
        std::vector<std::string> keys;
        for (const StringTable& table : tables) append_names(*table.messages, keys);
        return Error{unknown_name("string", key, keys)};
    }
    if (message->find_first_of("{'") == std::string::npos) return *message;
    return format_message(key, *message, best->format_of(*message), arguments, escapes);
}

} // namespace stage
