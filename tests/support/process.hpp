#pragma once

#include "support/support.hpp"

namespace stage::test {

/// Tries `condition` until it holds. It gives up only after a time that a loaded machine would not need.
bool eventually(const std::function<bool()>& condition);

/// A program that runs beside the test, with its output kept. It is killed if it outlives this.
class Process {
public:
    /// The first word is a path, or a name on PATH.
    explicit Process(std::vector<std::string> command);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    /// Waits for the exit status, which is 128 plus the signal for a program that was killed.
    int status();
    /// What it has written so far.
    std::string out() const { return read_file(folder_.path("out")); }
    std::string err() const { return read_file(folder_.path("err")); }

private:
    TempFolder folder_;
    int id_ = 0;
    std::optional<int> status_;
};

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs a program to its end.
Outcome run(std::vector<std::string> command);

} // namespace stage::test
