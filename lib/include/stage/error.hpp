#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace stage {

/// One thing that is wrong, and where. Lines and columns count from 1; 0 means unknown.
struct Problem {
    std::string file;
    int line = 0;
    int column = 0;
    std::string message;

    /// `file:line:column: message`, less the parts that are unknown.
    std::string text() const;
};

/// Why a call failed: every problem that it found.
struct Error {
    std::vector<Problem> problems;

    Error() = default;
    explicit Error(std::string message, std::string file = {});

    /// One line a problem.
    std::string text() const;
};

/// A value, or the error that stood in its way. Stage throws nothing.
template <class T = void>
class [[nodiscard]] Result {
public:
    Result(T value) : value_(std::move(value)) {}
    Result(Error error) : error_(std::move(error)) {}

    explicit operator bool() const { return value_.has_value(); }
    T& operator*() & { return *value_; }
    const T& operator*() const& { return *value_; }
    T operator*() && { return std::move(*value_); }
    T* operator->() { return &*value_; }
    const T* operator->() const { return &*value_; }
    const Error& error() const { return error_; }

private:
    std::optional<T> value_;
    Error error_;
};

/// Success or an error. A call that fails changes nothing, so the caller may ignore this.
template <>
class Result<void> {
public:
    Result() = default;
    Result(Error error) : error_(std::move(error)) {}

    explicit operator bool() const { return error_.problems.empty(); }
    const Error& error() const { return error_; }

private:
    Error error_;
};

} // namespace stage
