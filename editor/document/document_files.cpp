// Document: opening and saving, and the files beside the scene.

#include "document/document.hpp"
#include "document/relocation.hpp"

#include <stage/limits.hpp>

#include <utility>

namespace stage::editor {
namespace {

constexpr std::string_view new_scene = R"({"stage": 1, "layers": [
    {"id": "main", "flex_direction": "column", "align_items": "center", "justify_content": "center", "gap": 12}]})";

} // namespace

Document::Document(Stage& stage, SceneFile file, std::shared_ptr<DraftFiles> drafts, Json json)
    : stage_(stage), file_(std::move(file)), drafts_(std::move(drafts)), json_(std::move(json)), live_(stage) {
    if (!drafts_) drafts_ = std::make_shared<DraftFiles>(std::shared_ptr<Files>{&file_.files(), [](Files*) {}});
}

std::unique_ptr<Document> Document::start(Stage& stage, SceneFile file, std::shared_ptr<DraftFiles> drafts) {
    std::unique_ptr<Document> document{
        new Document{stage, std::move(file), std::move(drafts), *Json::parse(new_scene)}};
    document->reload();
    return document;
}

Result<std::unique_ptr<Document>> Document::open(Stage& stage, SceneFile file, std::shared_ptr<DraftFiles> drafts) {
    if (!file.exists()) return start(stage, std::move(file), std::move(drafts));
    Result<std::string> text = file.read();
    Result<Json> json = text ? parse_scene(*text, file.path()) : text.error();
    if (!json) return json.error();
    std::unique_ptr<Document> document{new Document{stage, std::move(file), std::move(drafts), *std::move(json)}};
    document->live_.load(document->json_, document->file_.path(), [&] { return *text; });
    document->source_ = std::make_shared<SourceText>(*std::move(text), document->json_);
    return document;
}

std::shared_future<std::string> Document::text_soon() const {
    await_text();
    const auto write = [this, source = source_] { return source->write(json_); };
    return text_being_written_ = std::async(std::launch::async, write);
}

void Document::await_text() const {
    if (text_being_written_.valid()) std::exchange(text_being_written_, {}).wait();
}

Result<> Document::save(SceneFile file) {
    await_text();
    end_gesture();
    const bool moves = file.path() != file_.path();
    const Relocation relocation{stage_, *drafts_, file_.path(), file.path()};
    Json moved = moves ? json_ : Json{};
    if (moves) relocation.rewrite(moved);
    const std::string written = source_->write(moves ? moved : json_);
    if (Result<> allowed = file.check_write(written); !allowed) return allowed;

    // The scene goes last, so that it never names a file that is not there.
    const std::map<std::string, Bytes> drafts = drafts_->drafts();
    for (const auto& [path, bytes] : drafts) {
        if (Result<> done = drafts_->write(relocation.place_of(path), *bytes); !done) return done;
    }
    if (Result<> done = file.write(written); !done) return done;
    for (const auto& [path, bytes] : drafts) drafts_->exchange(path, nullptr);
    file_ = std::move(file);
    saved_version_ = version_;

    if (moves) {
        json_ = std::move(moved);
        ++revision_;
        for (std::vector<Step>* steps : {&undo_, &redo_}) {
            for (Step& step : *steps) {
                for (Patch& patch : step.patches) relocation.rewrite(patch);
            }
        }
    }
    // Paths are read from the new folder, and problems have new line numbers.
    if (moves || !live_.problems().empty()) reload();
    return {};
}

Result<> Document::take_text(std::string text) {
    const Result<Json> json = parse_scene(text, file_.path());
    if (!json) return json.error();
    end_gesture();
    lag_ = Lag::all;
    const std::vector<NodePath> selection = selected_;
    const auto all_of = [](const Json& layers) { return Places{NodePath{0}, layers.items().size()}; };
    if (!json_["layers"].items().empty()) record(RemoveNodes{all_of(json_["layers"])});
    while (!json_.members().empty()) record(SetValue{{}, {json_.members().back().key}, std::nullopt});
    for (const auto& [key, value, offset] : json->members())
        record(SetValue{{}, {key}, key == "layers" && value.is_array() ? Json::Array{} : value});
    if (const std::span layers = (*json)["layers"].items(); !layers.empty())
        record(InsertNodes{all_of((*json)["layers"]), {layers.begin(), layers.end()}});
    gesture_.source = std::exchange(source_, std::make_shared<SourceText>(std::move(text), *json));
    selected_ = selection;
    std::erase_if(selected_, [&](const NodePath& path) { return !find_node(json_, path); });
    return {};
}

Result<> Document::revert() {
    SceneFile file = file_;
    Result<std::string> text = file.read();
    if (Result<> taken = text ? take_text(*std::move(text)) : text.error(); !taken) return taken;
    while (!drafts_->drafts().empty()) record(SetFile{drafts_->drafts().begin()->first, nullptr});
    end_gesture();
    file_ = std::move(file);
    saved_version_ = version_;
    settle();
    return {};
}

Result<> Document::restore(std::string text, const std::map<std::string, Bytes>& drafts, SceneFile file) {
    if (Result<> taken = take_text(std::move(text)); !taken) return taken;
    for (const auto& [path, bytes] : drafts) record(SetFile{path, bytes});
    end_gesture();
    file_ = std::move(file);
    settle();
    return {};
}

void Document::reload_files() {
    if (stand_in_) return stand_in_->reload_files();
    live_.forget_files();
    reload();
}

std::string Document::resolve(std::string_view path) const {
    return path_beside(file_.path(), path);
}

Result<> Document::set_file(std::string_view path, std::string bytes) {
    if (path.empty() || resolve(path) == resolve(file_.name())) return Error{"the file needs a name of its own"};
    record(SetFile{resolve(path), std::make_shared<const std::string>(std::move(bytes))});
    settle();
    return {};
}

Result<std::string> Document::read_file(std::string_view path) const {
    return drafts_->read(resolve(path), limits::asset_bytes);
}

} // namespace stage::editor
