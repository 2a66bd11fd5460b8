#pragma once

#include "data/expression.hpp"
#include "style/strings.hpp"

namespace stage {

/// A value in the course of an evaluation: one that was worked out, or one in the data, which is not copied.
class Datum {
public:
    Datum() = default;
    Datum(Json value) : own_(std::move(value)) {}
    explicit Datum(const Json* held) : held_(held) {}

    const Json& operator*() const { return held_ ? *held_ : own_; }
    const Json* operator->() const { return &**this; }
    /// Whether it lasts beyond this object.
    bool is_held() const { return held_ != nullptr; }

private:
    Json own_;
    const Json* held_ = nullptr;
};

/// What functions may use besides their arguments.
struct Language {
    const Strings& strings;
    const std::string& locale;
    /// Whether a message is going into rich text as it stands, so that its arguments must be escaped.
    bool as_markup = false;
};

struct Function {
    static constexpr std::size_t max_arguments = 9;

    std::string_view name;
    std::string_view usage;
    std::size_t least;
    std::size_t most;
    /// If so, they have been checked.
    bool takes_numbers;
    Result<Json> (*call)(std::span<const Datum> arguments, const Language& language);
};

std::span<const Function> functions();

/// False for false, null, 0, and an empty string, array or object.
bool is_true(const Json& value);
/// As a template shows it: null as nothing, and a number to at most twelve digits.
void append_text(const Json& value, std::string& text);

} // namespace stage
