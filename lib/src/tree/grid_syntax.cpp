#include "tree/grid_syntax.hpp"

#include "base/source.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace stage {
namespace {

using Kind = Breadth::Kind;

/// Reads words and punctuation. After the first error it is at the end of the text.
class Reader {
public:
    explicit Reader(std::string_view text) : rest_(text) { advance(); }

    std::string_view next() const { return next_; }
    bool done() const { return next_.empty(); }
    bool at_number() const { return next_.find_first_of("0123456789.-") == 0; }

    void advance() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
        const std::size_t stop = rest_.find_first_of(" \t\r\n,/()");
        // A function's name and its bracket are one word.
        const bool takes_stop = stop == 0 || (stop != std::string_view::npos && rest_[stop] == '(');
        next_ = rest_.substr(0, takes_stop ? stop + 1 : stop);
        rest_.remove_prefix(next_.size());
    }
    bool take(std::string_view word) {
        if (next_ != word) return false;
        advance();
        return true;
    }
    void expect(std::string_view word) {
        if (!take(word)) fail_expecting(fmt::format(R"("{}")", word));
    }

    int count(std::string_view what, int most) {
        int number = 0;
        const auto [end, error] = std::from_chars(next_.data(), next_.data() + next_.size(), number);
        if (error != std::errc{} || end != next_.data() + next_.size() || number < 1 || number > most) {
            fail_expecting(fmt::format("{} from 1 to {}", what, most));
            return 1;
        }
        advance();
        return number;
    }

    void fail(std::string message) {
        if (!error_) error_ = Error{std::move(message)};
        rest_ = next_ = {};
    }
    void fail_expecting(std::string_view what) {
        fail(fmt::format("expected {}, but found {}", what, done() ? "the end" : shown(Json{next_})));
    }
    void require_within_limit(std::size_t tracks) {
        if (tracks > limits::grid_tracks) fail(fmt::format("that is over the limit of {} tracks", limits::grid_tracks));
    }

    template <class T>
    Result<T> finish(T value) {
        if (!done()) fail_expecting("the end");
        if (error_) return *error_;
        return value;
    }

private:
    std::string_view rest_;
    std::string_view next_;
    std::optional<Error> error_;
};

Breadth read_breadth(Reader& in) {
    if (in.take("auto")) return {};
    if (in.take("min-content")) return {Kind::min_content};
    if (in.take("max-content")) return {Kind::max_content};
    const std::string_view word = in.next();
    float value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    const std::string_view unit = word.substr(end - word.data());
    if (!in.at_number() || !(unit == "px" || unit == "%" || unit == "fr" || (unit.empty() && value == 0))) {
        in.fail_expecting("a track size such as 40px, 25%, 1fr or auto");
    } else if (error != std::errc{} || !(value >= 0 && value <= limits::number)) {
        in.fail_expecting("a size from 0 to 1e9");
    }
    in.advance();
    return {unit == "%" ? Kind::percent : unit == "fr" ? Kind::fraction : Kind::units, value};
}

TrackSize read_track(Reader& in) {
    TrackSize size;
    if (in.take("minmax(")) {
        size.min = read_breadth(in);
        if (size.min.kind == Kind::fraction) in.fail("the minimum of minmax() cannot be in fr");
        in.expect(",");
        size.max = read_breadth(in);
        in.expect(")");
    } else if (in.take("fit-content(")) {
        size.max = {Kind::max_content};
        size.cap = read_breadth(in);
        if (!size.cap.is_length()) in.fail("fit-content() takes px or %");
        in.expect(")");
    } else {
        size.max = read_breadth(in);
        if (size.max.kind != Kind::fraction) size.min = size.max;
    }
    return size;
}

void read_repeat(Reader& in, TrackList& list) {
    const bool fits = in.take("auto-fit");
    const bool is_automatic = fits || in.take("auto-fill");
    const std::size_t times = is_automatic ? 1 : in.count("auto-fill, auto-fit or a count", limits::grid_tracks);
    in.expect(",");
    const std::size_t start = list.tracks.size();
    std::size_t size = 0;
    do {
        list.tracks.push_back(read_track(in));
        in.require_within_limit(start + ++size * times);
    } while (!in.done() && in.next() != ")");
    if (in.done()) return in.expect(")");
    in.advance();
    for (std::size_t i = 0; i < size * (times - 1); ++i) list.tracks.push_back(list.tracks[start + i]);
    if (!is_automatic) return;
    if (list.repeat_size > 0) in.fail("only one repeat() can be auto-fill or auto-fit");
    list.repeat_start = static_cast<int>(start);
    list.repeat_size = static_cast<int>(size);
    list.collapses_empty = fits;
}

/// One side of the slash. Neither is set for auto.
struct Side {
    int line = 0;
    int span = 0;
};

Side read_side(Reader& in) {
    if (in.take("auto")) return {};
    if (in.take("span")) return {.span = in.count("a span", limits::grid_tracks)};
    return {.line = in.count("auto, span or a line", limits::grid_tracks + 1)};
}

template <class T>
Result<> verdict(const PropertyInfo& row, std::string_view text, const Result<T>& parsed) {
    if (parsed) return {};
    return Error{fmt::format("{} cannot be {}: {}", row.name, shown(Json{text}), parsed.error().text())};
}

} // namespace

Result<TrackList> parse_tracks(std::string_view text, StringUse use) {
    Reader in{text};
    TrackList list;
    const bool is_template = use == StringUse::track_list;
    if (is_template && in.take("none")) return in.finish(list);
    while (!in.done()) {
        if (is_template && in.take("repeat(")) {
            read_repeat(in, list);
        } else {
            list.tracks.push_back(read_track(in));
            in.require_within_limit(list.tracks.size());
        }
    }
    const auto has_length = [](const TrackSize& size) { return size.min.is_length() || size.max.is_length(); };
    if (list.repeat_size > 0 && !std::ranges::all_of(list.tracks, has_length)) {
        in.fail("with auto-fill or auto-fit, every track needs a size in px or %, as in minmax(48px, 1fr)");
    }
    return in.finish(std::move(list));
}

Result<GridLines> parse_lines(std::string_view text) {
    Reader in{text};
    const Side first = in.done() ? Side{} : read_side(in);
    const Side second = in.take("/") ? read_side(in) : Side{};
    GridLines lines{first.line, second.line, first.span > 0 ? first.span : std::max(second.span, 1),
                    first.span + second.span > 0};
    if (lines.end > 0 && lines.start == lines.end) lines = {.start = lines.start, .has_span = true};
    if (lines.end > 0 && lines.start > lines.end) std::swap(lines.start, lines.end);
    if (lines.end == 0) {
        in.require_within_limit(std::max(lines.start - 1, 0) + lines.span);
    } else if (lines.start == 0 && lines.end <= lines.span) {
        in.fail("it would start before line 1");
    }
    return in.finish(lines);
}

Result<> check_grid_text(const PropertyInfo& row, std::string_view text) {
    switch (const StringUse use = row.domain.use) {
    case StringUse::track_list:
    case StringUse::auto_tracks: return verdict(row, text, parse_tracks(text, use));
    case StringUse::grid_lines: return verdict(row, text, parse_lines(text));
    default: return {};
    }
}

} // namespace stage
