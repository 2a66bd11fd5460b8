#include "support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <thread>

namespace stage::test {

bool eventually(const std::function<bool()>& condition) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 60s;
    for (auto pause = 1ms; !condition(); pause = std::min(2 * pause, 50ms)) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(pause);
    }
    return true;
}

Process::Process(std::vector<std::string> command) {
    std::vector<char*> words(command.size() + 1);
    for (std::size_t i = 0; i < command.size(); ++i) words[i] = command[i].data();
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, folder_.path("out").c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, folder_.path("err").c_str(), O_WRONLY | O_CREAT, 0600);
    const int failure = posix_spawnp(&id_, words[0], &streams, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    REQUIRE_MESSAGE(failure == 0, "cannot start ", command[0]);
}

Process::~Process() {
    if (status_) return;
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
}

int Process::status() {
    if (!status_) {
        int raw = 0;
        REQUIRE_MESSAGE(eventually([&] { return waitpid(id_, &raw, WNOHANG) == id_; }), "the program did not end");
        status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
    }
    return *status_;
}

Outcome run(std::vector<std::string> command) {
    Process process{std::move(command)};
    return {process.status(), process.out(), process.err()};
}

} // namespace stage::test
