#include "document/source_text.hpp"

#include "inspector/json_size.hpp"

#include <algorithm>

namespace stage::editor {
namespace {

constexpr std::string_view spaces = " \t\r\n";
constexpr std::size_t longest_new_line = 120;

const Json& child_at(const Json& json, std::size_t index) {
    return json.is_array() ? json.items()[index] : json.members()[index].value;
}

std::size_t start_of_child(const Json& json, std::size_t index) {
    return json.is_array() ? json.items()[index].offset() : json.members()[index].key_offset;
}

std::string on_one_line(const Json& json) {
    if (size_of(json) == 0) return json.compact();
    std::string line = json.is_array() ? "[" : "{";
    for (std::size_t i = 0; i < size_of(json); ++i) {
        if (i > 0) line += ", ";
        if (json.is_object()) line += Json{json.members()[i].key}.compact() + ": ";
        line += on_one_line(child_at(json, i));
    }
    return line + (json.is_array() ? ']' : '}');
}

/// Which child of `old` the child `index` of `json` was. A node is known by its offset, wherever it has moved among
/// its siblings; a plain item that is new stands for the one whose place it took.
std::optional<std::size_t> former_index(const Json& json, std::size_t index, const Json& old, std::size_t likely) {
    if (json.is_object()) {
        const std::span members = old.members();
        const std::string& key = json.members()[index].key;
        if (likely < members.size() && members[likely].key == key) return likely;
        const auto found = std::ranges::find(members, key, &Json::Member::key);
        return found == members.end() ? std::nullopt : std::optional{found - members.begin()};
    }
    const std::span items = old.items();
    const auto found = std::ranges::lower_bound(items, json[index].offset(), {}, &Json::offset);
    if (found != items.end() && found->offset() == json[index].offset()) return found - items.begin();
    return size_of(json) == items.size() ? std::optional{index} : std::nullopt;
}

class Rewriter {
public:
    explicit Rewriter(std::string_view source) : source_(source) {
        const std::size_t first_break = source.find('\n');
        if (first_break != std::string_view::npos && first_break > 0 && source[first_break - 1] == '\r')
            newline_ = "\r\n";
        // The first line that is indented says by how much.
        for (std::size_t at = first_break; at != std::string_view::npos && indent_.empty();
             at = source.find('\n', at + 1))
            indent_ = source.substr(at + 1, source.find_first_not_of(" \t", at + 1) - at - 1);
    }

    std::string write_all(const Json& json, const Json& old) {
        out_.reserve(source_.size() + source_.size() / 8);
        out_ = source_.substr(0, old.offset());
        write(json, old);
        out_ += source_.substr(end_of(old));
        return std::move(out_);
    }

private:
    std::string_view between(std::size_t start, std::size_t end) const { return source_.substr(start, end - start); }

    std::size_t end_of(const Json& old) const {
        std::size_t at = old.offset();
        if (old.is_array() || old.is_object()) {
            const std::size_t inner_end = size_of(old) == 0 ? at + 1 : end_of(child_at(old, size_of(old) - 1));
            return source_.find_first_not_of(spaces, inner_end) + 1;
        }
        if (!old.is_string()) return source_.find_first_of(" \t\r\n,]}", at);
        for (++at; source_[at] != '"'; ++at) at += source_[at] == '\\' ? 1 : 0;
        return at + 1;
    }

    /// From the bracket, or the child before, up to a child.
    std::string_view gap_before(const Json& old, std::size_t index) const {
        return between(index == 0 ? old.offset() + 1 : end_of(child_at(old, index - 1)), start_of_child(old, index));
    }

    bool is_spread(const Json& old) const {
        return size_of(old) > 0 && gap_before(old, 0).find('\n') != std::string::npos;
    }

    /// What comes before a child that is not the first.
    std::string separator(const Json& old, std::optional<std::size_t> former) const {
        if (former > 0) return std::string{gap_before(old, *former)};
        if (size_of(old) > 1) return std::string{gap_before(old, old.is_array() ? size_of(old) - 1 : 1)};
        return is_spread(old) ? "," + std::string{gap_before(old, 0)} : ", ";
    }

    void write(const Json& json, const Json& old) {
        if (size_of(json) > 0 && size_of(old) > 0 && json.is_array() == old.is_array())
            return write_children(json, old);
        // Numbers with more digits than a double holds may differ, and be equal.
        const bool is_same = json == old && (json.offset() == old.offset() || json.compact() == old.compact());
        if (!is_same) return write_new(json, false);
        out_ += between(old.offset(), end_of(old));
    }

    void write_children(const Json& json, const Json& old) {
        const Json& last = child_at(old, size_of(old) - 1);
        out_ += source_[old.offset()];
        for (std::size_t i = 0, likely = 0; i < size_of(json); ++i) {
            const std::optional<std::size_t> former = former_index(json, i, old, likely);
            out_ += i == 0 ? std::string{gap_before(old, 0)} : separator(old, former);
            if (former) {
                likely = *former + 1;
                out_ += between(start_of_child(old, *former), child_at(old, *former).offset());
                write(child_at(json, i), child_at(old, *former));
                continue;
            }
            if (json.is_object()) out_ += Json{json.members()[i].key}.compact() + ": ";
            write_new(child_at(json, i), json.is_array() ? is_spread(last) : is_spread(old));
        }
        out_ += between(end_of(last), end_of(old));
    }

    void write_new(const Json& json, bool spread) {
        if (const std::string line = on_one_line(json); !spread && line.size() <= longest_new_line) {
            out_ += line;
            return;
        }
        const std::size_t start = out_.rfind('\n') + 1;
        const std::string margin = out_.substr(start, out_.find_first_not_of(" \t", start) - start);
        const std::string block = json.pretty();
        for (std::size_t at = 0; at < block.size(); ++at) {
            if (block[at] != '\n') {
                out_ += block[at];
                continue;
            }
            out_.append(newline_).append(margin);
            for (; block[at + 1] == ' '; at += 2) out_ += indent_.empty() ? "  " : indent_;
        }
    }

    std::string_view source_;
    std::string_view newline_ = "\n";
    std::string_view indent_;
    std::string out_;
};

} // namespace

SourceText::SourceText(std::string text, const Json& json) {
    if (text == json.pretty() + '\n') return;
    text_ = std::move(text);
    json_ = json;
}

std::string SourceText::write(const Json& json) const {
    return json_ ? Rewriter{text_}.write_all(json, *json_) : json.pretty() + '\n';
}

} // namespace stage::editor
