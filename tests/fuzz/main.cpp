// libFuzzer's entry points. It has the real `main`, and ignores an argument that starts with two dashes.

#include "mutator.hpp"
#include "rig.hpp"
#include "samples.hpp"
#include "targets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace stage::fuzz {
namespace {

const Target* chosen = nullptr;

std::string_view text_of(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

/// 0, which libFuzzer takes as no mutation, if it does not fit.
std::size_t hand_over(std::string_view text, std::uint8_t* data, std::size_t max_size) {
    if (text.size() > max_size) return 0;
    std::ranges::copy(text, data);
    return text.size();
}

const Mutator::Table& property_table() {
    static const Mutator::Table table = [] {
        const Rig rig{Rig::Types::all};
        Mutator::Table rows;
        for (const std::string& type : rig.ui.type_names()) {
            for (const PropertyInfo* row : rig.ui.properties_of(type)) rows[type].push_back(*row);
        }
        return rows;
    }();
    return table;
}

Mutator& taught_mutator() {
    static std::vector<Json> seeds;
    static Mutator taught = [] {
        Mutator mutator{property_table()};
        for (const std::string& seed : chosen->seeds()) {
            if (Result<Json> json = Json::parse(seed)) {
                seeds.push_back(*std::move(json));
            } else {
                mutator.learn_words(seed);
            }
        }
        for (const Json& seed : seeds) mutator.learn(seed);
        for (const Json& document : sample_documents()) {
            // What a scene has at its top belongs in no other kind of input.
            if (chosen->name == "scene" && document.find("stage")) mutator.learn(document);
            for (const Json::Member& member : document.members()) mutator.learn(member.value, member.key);
        }
        if (!seeds.empty()) mutator.learn_words(sample_files().at("words.txt"));
        return mutator;
    }();
    return taught;
}

bool is_document(const Result<Json>& json) {
    return json && (json->is_object() || json->is_array());
}

std::string mutant_of(std::string text, unsigned seed) {
    Mutator& mutator = taught_mutator();
    mutator.seed(seed);
    Result<Json> json = Json::parse(text);
    if (!is_document(json)) {
        mutator.mutate(text);
        return text;
    }
    // An input costs far more to run than to change.
    for (unsigned changes = seed / 32 % 4; changes < 4; ++changes) mutator.mutate(*json);
    return json->compact();
}

/// The mutants are the same each time. libFuzzer's own are not, even from one seed, as addresses bear on coverage.
void write_seeds(const std::filesystem::path& folder, int mutants) {
    std::vector<std::string> inputs = chosen->seeds();
    for (std::minstd_rand random; mutants > 0; --mutants) {
        const std::size_t parent = random() % inputs.size();
        inputs.push_back(mutant_of(inputs[parent], random()));
    }
    std::filesystem::create_directories(folder);
    int number = 0;
    for (const std::string& input : inputs)
        must(DiskFiles{}.write((folder / fmt::format("seed-{}", number++)).string(), input), "a seed is written");
}

} // namespace

/// `--TARGET` picks a target; with none, they are listed. `--seeds=FOLDER` writes its seeds, with `--mutants=COUNT`
/// of them.
extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    std::string folder;
    int mutants = 0;
    for (const std::string argument : std::span{*argv, static_cast<std::size_t>(*argc)}) {
        for (const Target& target : targets()) {
            if (argument == fmt::format("--{}", target.name)) chosen = &target;
        }
        const std::string value = argument.substr(argument.find('=') + 1);
        if (argument.starts_with("--seeds=")) folder = value;
        if (argument.starts_with("--mutants=")) mutants = std::stoi(value);
    }
    if (chosen && !folder.empty()) write_seeds(folder, mutants);
    if (chosen) return 0;
    for (const Target& target : targets()) fmt::print("{}\n", target.name);
    std::exit(*argc == 1 ? 0 : 2);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen->run(text_of(data, size));
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                               unsigned seed) {
    const std::string text{text_of(data, size)};
    if (seed % (is_document(Json::parse(text)) ? 32 : 3) == 0) return LLVMFuzzerMutate(data, size, max_size);
    return hand_over(mutant_of(text, seed), data, max_size);
}

extern "C" std::size_t LLVMFuzzerCustomCrossOver(const std::uint8_t* first, std::size_t first_size,
                                                 const std::uint8_t* second, std::size_t second_size, std::uint8_t* out,
                                                 std::size_t max_size, unsigned seed) {
    const std::string_view taker = text_of(first, first_size);
    const std::string_view giver = text_of(second, second_size);
    Result<Json> document = Json::parse(taker);
    const Result<Json> donor = Json::parse(giver);
    if (!document || !donor) {
        return hand_over(fmt::format("{}{}", taker.substr(0, seed % (first_size + 1)),
                                     giver.substr(seed / 4096 % (second_size + 1))),
                         out, max_size);
    }
    Mutator mutator{property_table()};
    mutator.seed(seed);
    mutator.learn(*donor);
    for (int grafts = 0; grafts < 3; ++grafts) mutator.graft(*document);
    return hand_over(document->compact(), out, max_size);
}

} // namespace stage::fuzz
