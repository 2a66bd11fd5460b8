#include "base/json_faults.hpp"
#include "base/source.hpp"

#include <stage/json.hpp>
#include <stage/limits.hpp>

#include <fmt/core.h>
#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

#include <algorithm>
#include <charconv>
#include <unordered_set>

namespace stage {

/// Builds a `Json` from RapidJSON's events. It parses a copy of the text in place, so each string and number that it
/// is handed says by its address where it stood.
class JsonReader : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonReader> {
public:
    JsonReader(std::string_view text, std::string_view file) : text_(text), file_(file), copy_(text) {}

    Error error;

    std::optional<Json> read() {
        if (text_.starts_with("\xef\xbb\xbf")) std::fill_n(copy_.begin(), 3, ' ');
        if (const std::optional<JsonFault> fault = encoding_fault(text_)) {
            report(fault->offset, fault->message);
            return std::nullopt;
        }
        rapidjson::Reader reader;
        const rapidjson::ParseResult result =
            reader.Parse < rapidjson::kParseInsituFlag | rapidjson::kParseNumbersAsStringsFlag > (stream_, *this);
        if (!result && result.Code() != rapidjson::kParseErrorTermination) report_syntax(result);
        if (!result) return std::nullopt;
        return std::move(pending_.back().value);
    }

    bool Null() {
        return add(4, [](Json&) {});
    }

    bool Bool(bool value) {
        return add(value ? 4 : 5, [&](Json& json) { json.value_ = value; });
    }

    bool RawNumber(const char* digits, rapidjson::SizeType length, bool /*copy*/) {
        double value = 0;
        const std::string_view text{digits, length};
        const bool is_read = std::from_chars(digits, digits + length, value).ec == std::errc{};
        // What is too small for a double is 0.
        if (!is_read && text.find('-', 1) == std::string_view::npos) report(offset_of(digits), out_of_range);
        // An integer of 16 digits may be one that a double would round.
        const bool exact = length < 16 || text.find_first_of(".eE") != std::string_view::npos;
        Json& json = start_value(offset_of(digits));
        if (exact) {
            json.value_ = value;
        } else {
            json.value_ = Json::Digits{std::string{text}};
        }
        return true;
    }

    bool String(const char* text, rapidjson::SizeType length, bool /*copy*/) {
        start_value(offset_of(text) - 1).value_.emplace<std::string>(text, length);
        return true;
    }

    bool Key(const char* text, rapidjson::SizeType length, bool /*copy*/) {
        Json::Member& member = pending_.emplace_back();
        member.key.append(text, length);
        member.key_offset = offset_of(text) - 1;
        has_key_ = true;
        return true;
    }

    bool StartObject() { return open(); }
    bool StartArray() { return open(); }

    bool EndObject(rapidjson::SizeType count) {
        const auto first = pending_.end() - count;
        report_duplicates({first, count});
        first[-1].value.value_.emplace<Json::Object>(std::move_iterator{first}, std::move_iterator{pending_.end()});
        return close(count);
    }

    bool EndArray(rapidjson::SizeType count) {
        const auto first = pending_.end() - count;
        auto& items = first[-1].value.value_.emplace<Json::Array>();
        items.reserve(count);
        for (auto item = first; item != pending_.end(); ++item) items.push_back(std::move(item->value));
        return close(count);
    }

private:
    static constexpr const char* out_of_range = "the number is out of range: it must be finite";
    /// A level of nodes is an object in an array, and a node's own values nest a little more.
    static constexpr int max_depth = 2 * limits::depth + 16;

    std::uint32_t offset_of(const char* byte) const { return static_cast<std::uint32_t>(byte - copy_.data()); }

    Json& start_value(std::uint32_t offset) {
        if (!std::exchange(has_key_, false)) pending_.emplace_back();
        pending_.back().value.offset_ = offset;
        return pending_.back().value;
    }

    /// For a token that the stream has just passed.
    template <class Fill>
    bool add(std::size_t length, const Fill& fill) {
        fill(start_value(static_cast<std::uint32_t>(stream_.Tell() - length)));
        return true;
    }

    bool open() {
        if (++depth_ <= max_depth) return add(1, [](Json&) {});
        report(stream_.Tell() - 1, too_deep());
        return false;
    }

    bool close(std::size_t count) {
        pending_.resize(pending_.size() - count);
        --depth_;
        return error.problems.size() < limits::problems;
    }

    void report_duplicates(std::span<const Json::Member> members) {
        std::unordered_set<std::string_view> seen;
        for (auto member = members.begin(); member != members.end(); ++member) {
            const bool repeated = members.size() <= 16 ? std::ranges::find(members.begin(), member, member->key,
                                                                           &Json::Member::key) != member
                                                       : !seen.insert(member->key).second;
            if (repeated) report(member->key_offset, fmt::format("duplicate key {}", in_quotes(member->key)));
        }
    }

    void report_syntax(const rapidjson::ParseResult& result) {
        const std::size_t offset = std::min(result.Offset(), text_.size());
        const bool in_string = result.Code() >= rapidjson::kParseErrorStringUnicodeEscapeInvalidHex &&
                               result.Code() <= rapidjson::kParseErrorStringInvalidEncoding;
        if (const std::optional<JsonFault> fault = syntax_fault(text_, offset, in_string)) {
            report(fault->offset, fault->message);
        } else if (result.Code() == rapidjson::kParseErrorNumberTooBig) {
            report(offset, out_of_range);
        } else if (offset == text_.size() && result.Code() != rapidjson::kParseErrorDocumentEmpty) {
            report(offset, "the JSON ends too soon: a bracket or a quote is not closed");
        } else if (result.Code() == rapidjson::kParseErrorObjectMissName) {
            report(offset, "bad JSON: a key in double quotes is expected here");
        } else if (result.Code() == rapidjson::kParseErrorDocumentRootNotSingular) {
            report(offset, "bad JSON: more follows its end; a file holds one value, so look for a bracket too many");
        } else if (result.Code() == rapidjson::kParseErrorDocumentEmpty) {
            report(offset, "bad JSON: the text is empty");
        } else {
            report(offset, fmt::format("bad JSON: {}", rapidjson::GetParseError_En(result.Code())));
        }
    }

    void report(std::size_t offset, std::string message) {
        if (error.problems.size() == limits::problems) return;
        error.problems.push_back(problem_at(file_, text_, static_cast<std::uint32_t>(offset), std::move(message)));
    }

    std::string_view text_;
    std::string_view file_;
    std::string copy_;
    rapidjson::InsituStringStream stream_{copy_.data()};
    /// Each open container, followed by what it holds so far.
    std::vector<Json::Member> pending_;
    bool has_key_ = false;
    int depth_ = 0;
};

std::optional<Json> parse_json(std::string_view text, std::string_view file, Error& flaws) {
    if (text.size() > limits::scene_bytes) {
        flaws =
            Error{fmt::format("the text is over the limit of {} MiB", limits::scene_bytes >> 20), std::string{file}};
        return std::nullopt;
    }
    JsonReader reader{text, file};
    std::optional<Json> json = reader.read();
    flaws = std::move(reader.error);
    return json;
}

Result<Json> Json::parse(std::string_view text, std::string_view file) {
    Error flaws;
    std::optional<Json> json = parse_json(text, file, flaws);
    if (!flaws.problems.empty()) return flaws;
    return *std::move(json);
}

} // namespace stage
