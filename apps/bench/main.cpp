#include "workloads.hpp"

#include <stage/json.hpp>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <filesystem>

namespace {

using bench::Outcome;
using Kind = bench::Target::Kind;

double ratio(const Outcome& outcome) {
    return outcome.peer.median / outcome.stage.median;
}

bool is_speedup(Kind kind) {
    return kind == Kind::times_imgui || kind == Kind::times_sfml;
}

bool is_absolute(Kind kind) {
    return kind == Kind::bytes || kind == Kind::microseconds;
}

bool is_met(const bench::Target& target, const Outcome& outcome) {
    if (is_absolute(target.kind)) return outcome.stage.median <= target.amount;
    return ratio(outcome) >= (is_speedup(target.kind) ? target.amount : 1 / target.amount);
}

stage::Json to_json(const bench::Target& target, const Outcome& outcome) {
    const auto rounded = [](double value) { return std::stod(fmt::format("{:.4g}", value)); };
    const std::string unit = target.kind == Kind::bytes ? "bytes" : "us";
    stage::Json json;
    json.set("stage_" + unit, rounded(outcome.stage.median));
    if (target.kind != Kind::microseconds) {
        json.set("peer", target.kind == Kind::yardsticks    ? "yardstick"
                         : target.kind == Kind::times_small ? "small"
                         : target.kind == Kind::times_sfml  ? "sfml"
                                                            : "imgui");
        json.set("peer_" + unit, rounded(outcome.peer.median));
        json.set("ratio", rounded(ratio(outcome)));
    }
    json.set("draw_calls", outcome.draw_calls);
    if (target.kind != Kind::bytes) {
        json.set("stage_p99_us", rounded(outcome.stage.p99));
        json.set("stage_worst_us", rounded(outcome.stage.worst));
        if (target.kind != Kind::microseconds) json.set("peer_p99_us", rounded(outcome.peer.p99));
    }
    if (outcome.rewrap_us) json.set("rewrap_us", rounded(*outcome.rewrap_us));
    for (const bench::Detail& detail : outcome.details) {
        stage::Json figures = stage::Json::Object{{"stage_us", rounded(detail.stage.median)}};
        if (detail.peer.median > 0) figures.set("peer_us", rounded(detail.peer.median));
        if (detail.target) figures.set("met", is_met(*detail.target, {detail.stage, detail.peer}));
        json.set(detail.name, figures);
    }
    json.set("met", is_met(target, outcome));
    return json;
}

constexpr const char* row_format = "{:<18}{:>10}{:>10}{:>10}{:>10}{:>10}  {:<20}{:<18}{}\n";

void print_row(const bench::Workload& workload, const Outcome& outcome) {
    const auto figure = [](double value) {
        return value == 0 ? "" : fmt::format("{:.{}f}", value, value < 1 ? 3 : value < 100 ? 1 : 0);
    };
    const auto in_terms = [&](double amount) {
        const Kind kind = workload.target.kind;
        return fmt::format("{:.4g}{}", kind == Kind::microseconds ? amount / 1000 : amount,
                           kind == Kind::bytes          ? " bytes"
                           : kind == Kind::microseconds ? " ms"
                           : kind == Kind::yardsticks   ? " yardsticks"
                           : kind == Kind::times_small  ? "x small case"
                           : kind == Kind::times_sfml   ? "x SFML"
                                                        : "x ImGui");
    };
    const Kind kind = workload.target.kind;
    const double reached = is_absolute(kind)  ? outcome.stage.median
                           : is_speedup(kind) ? ratio(outcome)
                                              : 1 / ratio(outcome);
    fmt::print(row_format, workload.name, figure(outcome.stage.median), figure(outcome.stage.p99),
               figure(outcome.stage.worst), figure(outcome.peer.median), figure(outcome.peer.p99), in_terms(reached),
               in_terms(workload.target.amount), is_met(workload.target, outcome) ? "met" : "MISSED");
    if (outcome.rewrap_us) fmt::print("{:<18}{:>10}\n", "  rewrapping", figure(*outcome.rewrap_us));
    for (const auto& [name, ours, theirs, target] : outcome.details) {
        const std::string label = fmt::format("  {}", name);
        if (target)
            print_row({label, *target, nullptr}, {ours, theirs});
        else
            fmt::print(row_format, label, figure(ours.median), "", "", figure(theirs.median), "", "", "", "");
    }
    std::fflush(stdout);
}

} // namespace

int main(int argc, char** argv) try {
    std::vector<std::string> names;
    for (const bench::Workload& workload : bench::workloads()) names.emplace_back(workload.name);
    std::vector<std::string> only;
    std::string shots;
    bool as_json = false;

    CLI::App app{"Times Stage beside Dear ImGui. A yardstick is ImGui's inventory frame in the same run.",
                 "stage-bench"};
    app.add_flag("--json", as_json, "Print JSON");
    app.add_option("--only", only, "Workloads to run")->delimiter(',')->check(CLI::IsMember(names));
    app.add_option("--shots", shots, "A folder in which to save what each side drew");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    if (!shots.empty()) std::filesystem::create_directories(shots);

    if (!as_json)
        fmt::print(row_format, "microseconds", "Stage", "p99", "worst", "peer", "p99", "reached", "target", "");
    stage::Json results;
    for (bench::Workload workload : bench::workloads()) {
        if (!only.empty() && std::ranges::count(only, workload.name) == 0) continue;
        const Outcome outcome = workload.run(shots.empty() ? "" : fmt::format("{}/{}", shots, workload.name));
        workload.target = outcome.target.value_or(workload.target);
        results.set(workload.name, to_json(workload.target, outcome));
        if (!as_json) print_row(workload, outcome);
    }
    if (as_json) fmt::print("{}\n", results.pretty());
    return 0;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
