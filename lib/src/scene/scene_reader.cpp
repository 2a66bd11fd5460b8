#include "scene/scene_reader.hpp"

#include "base/paths.hpp"
#include "base/source.hpp"
#include "scene/art_reader.hpp"
#include "scene/node_reader.hpp"
#include "scene/strings_reader.hpp"
#include "scene/timeline_reader.hpp"
#include "scene/world_json.hpp"

#include <stage/format.hpp>

#include <fmt/core.h>

#include <deque>

namespace stage {
namespace {

constexpr std::string_view top_keys[] = {"stage",   "$schema",   "note",           "user",   "size",    "scale_mode",
                                         "import",  "fonts",     "tokens",         "styles", "strings", "data",
                                         "prefabs", "timelines", "default_locale", "layers", "views",   "lighting",
                                         "sheets",  "sequences", "masks"};

std::span<const Json> one_or_many(const Json& json) {
    return json.is_array() ? json.items() : std::span{&json, 1};
}

class SceneReader {
public:
    SceneReader(const ReadContext& context, const Document& main) : context_(context), main_(main) {
        report_.lenient = context.lenient;
    }

    SceneDraft read(std::optional<std::size_t> room) {
        collect(main_);
        SheetTables tables;
        const Slot::Ptr data = Slot::make_root(Json::Object{});
        for (const Document& document : documents_) {
            read_tokens(document, tables);
            read_fonts(document, tables);
            data->merge({}, (*document.json)["data"]);
            read_strings(document, tables.strings);
        }
        read_art(tables);
        draft_.header.data = *data->value();
        draft_.sheet = std::make_unique<Sheet>(context_.sheets, std::move(tables), context_.theme);
        for (const Document& document : documents_) {
            check_tokens(document);
            read_styles(document);
            read_world(document, !is_main(document), draft_.sheet->tables().tokens, report_, draft_.world);
        }
        read_prefabs();
        read_timelines();
        if (!documents_.empty()) {
            read_header();
            if (room) read_layers(*room);
        }
        // The nodes that named what was missing must be read again once it is there.
        if (!report_.empty()) {
            for (const auto& [path, revision] : or_none(draft_.sheet->tables().art).files)
                draft_.files.push_back({path, revision});
        }
        draft_.error = report_.finish();
        return std::move(draft_);
    }

private:
    using Messages = std::shared_ptr<const Table<std::string>>;

    /// A file's text and JSON, which its `Document` views.
    struct Opened {
        std::string text;
        Json json;
    };

    bool is_main(const Document& document) const { return document.json == main_.json; }

    /// Appends the document after all that it imports, so that later entries of `documents_` win.
    void collect(const Document& document) {
        if (!check_top(document)) return;
        open_.push_back(document.path);
        if (const Json* imports = document.json->find("import")) {
            report_.expect(document, *imports, imports->is_array(), "import", "an array of paths");
            for (const Json& named : imports->items()) {
                if (report_.expect(document, named, !named.string().empty(), "an import", "a path"))
                    import(document, named);
            }
        }
        open_.pop_back();
        documents_.push_back(document);
    }

    void import(const Document& importer, const Json& named) {
        const std::string path = path_beside(importer.path, named.string());
        if (is_main(importer)) draft_.header.imports.push_back(path);
        const auto is_same = [&](const std::string& open) { return path_beside({}, open) == path; };
        if (auto link = std::ranges::find_if(open_, is_same); link != open_.end()) {
            std::string chain;
            for (; link != open_.end(); ++link) chain += *link + " -> ";
            return report_.add(importer, named, fmt::format("imports form a cycle: {}{}", chain, path));
        }
        if (std::ranges::count(draft_.files, path, &WatchedFile::path) > 0) {
            // A file that two imports share stays under both, unless the scene itself names it later.
            const auto known = std::ranges::find(documents_, path, &Document::path);
            if (is_main(importer) && known != documents_.end()) std::rotate(known, known + 1, documents_.end());
            return;
        }
        if (draft_.files.size() >= limits::imports) {
            return report_.add(
                importer, named,
                fmt::format("over the limit of {} imports, which a cycle through links also reaches", limits::imports));
        }
        if (const std::optional<Document> imported = open(importer, named)) collect(*imported);
    }

    /// Reads and watches the JSON file that `named` is the path of.
    std::optional<Document> open(const Document& namer, const Json& named) {
        if (report_.is_hopeless()) return std::nullopt;
        const std::string path = path_beside(namer.path, named.string());
        draft_.files.push_back({path, context_.files.revision(path)});
        Result<std::string> text = context_.files.read(path, limits::scene_bytes);
        if (text && !report_.grow(namer, named, text->size())) return std::nullopt;
        Result<Json> json = text ? Json::parse(*text, path) : Error{};
        if (!text) report_.add(namer, named, text.error().text());
        report_.add(json.error());
        if (!json) return std::nullopt;
        const Opened& kept = opened_.emplace_back(Opened{*std::move(text), *std::move(json)});
        return Document{path, kept.text, &kept.json};
    }

    /// Says whether the rest is worth reading.
    bool check_top(const Document& document) {
        const Json& json = *document.json;
        if (!report_.expect(document, json, json.is_object(), "a scene", R"(an object such as {"stage": 1})"))
            return false;
        const Json* version = json.find("stage");
        if (version && version->number() > format_version) {
            report_.add(document, *version,
                        fmt::format("stage: format version {} needs a newer Stage; this one reads version {}",
                                    shown(*version), format_version));
            return false;
        }
        if (!version)
            report_.add(document, json,
                        R"(the key "stage" is missing: a scene starts with "stage": 1, its format version)");
        if (version)
            report_.expect(document, *version, version->number() == format_version, "stage", "the format version, 1");
        for (const auto& [key, value, offset] : json.members()) {
            if (std::ranges::count(top_keys, key) == 0) {
                report_.add_unknown(document, offset, "key", key,
                                    [] { return std::vector<std::string>{std::begin(top_keys), std::end(top_keys)}; });
            } else if (key == "tokens" || key == "styles" || key == "fonts" || key == "strings" || key == "data" ||
                       key == "prefabs" || key == "timelines") {
                report_.expect(document, value, value.is_object(), key, "an object");
            } else if (key == "note" || key == "$schema") {
                report_.expect(document, value, value.is_string(), key, "a string");
            }
        }
        return true;
    }

    void read_tokens(const Document& document, SheetTables& tables) const {
        for (const auto& [name, value, offset] : (*document.json)["tokens"].members()) {
            tables.tokens.own[name] = {value, document.path, !is_main(document)};
        }
    }

    void check_tokens(const Document& document) {
        for (const auto& [name, value, offset] : (*document.json)["tokens"].members()) {
            if (report_.full()) return;
            const Result<Json> expanded = draft_.sheet->tables().tokens.expand(value);
            if (!expanded) report_.add(document, value, expanded.error().text());
        }
    }

    void read_fonts(const Document& document, SheetTables& tables) {
        for (const auto& [name, value, offset] : (*document.json)["fonts"].members()) {
            if (report_.is_hopeless()) return;
            NamedFont& font = tables.fonts[name] = {.family = {}, .files = {}, .imported = !is_main(document)};
            const std::span<const Json> files = one_or_many(value);
            const bool are_paths = !files.empty() && std::ranges::all_of(files, &Json::is_string);
            if (!report_.expect(document, value, are_paths, "a font", "a path, or an array of paths")) continue;
            for (const Json& file : files) {
                const std::string& path = font.files.emplace_back(path_beside(document.path, file.string()));
                draft_.files.push_back({path, context_.files.revision(path)});
            }
            auto family = context_.sheets.fonts.load(font.files);
            if (!family) report_.add(document, value, family.error().text());
            if (family) font.family = *std::move(family);
        }
    }

    void read_art(SheetTables& tables) {
        ArtReader reader{context_.sheets.images, report_};
        for (const Document& document : documents_) reader.add(document, !is_main(document));
        tables.art = reader.read();
    }

    void read_strings(const Document& document, Strings& strings) {
        if (const Json* tag = document.json->find("default_locale")) {
            const Result<std::string> locale = canonical_locale(tag->string());
            if (!locale) report_.add(document, *tag, locale.error().text());
            if (locale) strings.default_locale = *locale;
        }
        for (const auto& [tag, value, offset] : (*document.json)["strings"].members()) {
            const Result<std::string> locale = canonical_locale(tag);
            if (!locale) report_.add(document, offset, locale.error().text());
            for (const Json& part : one_or_many(value)) {
                const std::string path = part.is_string() ? path_beside(document.path, part.string()) : "";
                const Messages messages =
                    part.is_string() ? messages_in(path, document, part) : read_messages(document, part, report_);
                if (messages && locale) strings.tables.push_back({*locale, path, part, messages, !is_main(document)});
            }
        }
    }

    /// A file is read once, however many locales name it. Null if it cannot be.
    Messages messages_in(const std::string& path, const Document& namer, const Json& named) {
        const auto [known, is_new] = message_files_.try_emplace(path);
        if (const std::optional<Document> file = is_new ? open(namer, named) : std::nullopt)
            known->second = read_messages(*file, *file->json, report_);
        return known->second;
    }

    void read_styles(const Document& document) {
        NodeReader reader{context_.sheets.types, context_.recipes, *draft_.sheet, document, report_};
        for (const auto& [name, value, offset] : (*document.json)["styles"].members()) {
            if (!is_valid_style_name(name)) {
                report_.add(document, offset, fmt::format("a style's name is one word, not {}", in_quotes(name)));
            }
            NamedStyle style = reader.read_style(value);
            style.imported = !is_main(document);
            draft_.sheet->add_style(name, std::move(style));
        }
    }

    void read_prefabs() {
        Table<PrefabSource> sources;
        for (const Document& document : documents_) {
            for (const auto& [name, value, offset] : (*document.json)["prefabs"].members())
                sources[name] = {&document, &value, !is_main(document)};
        }
        stage::read_prefabs(sources, context_.sheets.types, context_.recipes, *draft_.sheet, draft_.header.prefabs,
                            report_);
    }

    void read_timelines() {
        const auto has_any = [](const Document& document) { return document.json->find("timelines") != nullptr; };
        if (std::ranges::none_of(documents_, has_any)) return;
        TrackTargets targets;
        for (const Document& document : documents_) {
            for (const Json::Member& timeline : (*document.json)["timelines"].members()) targets.expect(timeline.value);
        }
        targets.add_layers((*main_.json)["layers"]);
        for (const auto& [name, prefab] : draft_.header.prefabs) targets.add_prefab(prefab->source);
        for (const Document& document : documents_) {
            const TimelineContext context{context_.sheets.types, *draft_.sheet, targets, document,
                                          !is_main(document),    report_};
            for (const auto& [name, value, offset] : (*document.json)["timelines"].members())
                draft_.header.timelines[name] = read_timeline(context, name, value);
        }
    }

    void read_header() {
        const Json& json = *main_.json;
        SceneHeader& header = draft_.header;
        for (const std::string_view key :
             {"$schema", "note", "user", "size", "scale_mode", "default_locale", "data", "views", "lighting"}) {
            if (const Json* value = json.find(key)) header.kept.set(key, *value);
        }
        const Json* size = json.find("size");
        const auto is_side = [](const Json& side) { return side.number() >= 1 && side.number() <= limits::number; };
        if (size &&
            report_.expect(main_, *size, size->items().size() == 2 && std::ranges::all_of(size->items(), is_side),
                           "size", "[width, height], each at least 1")) {
            header.design_size = {static_cast<float>((*size)[0].number()), static_cast<float>((*size)[1].number())};
        }
        const Json* mode = json.find("scale_mode");
        if (!mode) return;
        const auto* named = std::ranges::find(scale_mode_names, mode->string());
        if (!report_.expect(main_, *mode, named != scale_mode_names.end(), "scale_mode",
                            R"("none", "fit", "integer" or "fit_scaled")"))
            return;
        if (!size && *named != "none") report_.add(main_, *mode, R"(this scale_mode needs the design "size")");
        if (header.design_size != Vec2{}) header.scale_mode = static_cast<ScaleMode>(named - scale_mode_names.begin());
    }

    void read_layers(std::size_t room) {
        const Json* layers = main_.json->find("layers");
        if (!layers || !report_.expect(main_, *layers, layers->is_array(), "layers", "an array")) return;
        NodeReader reader{context_.sheets.types, context_.recipes, *draft_.sheet, main_, report_};
        reader.room = room;
        reader.prefabs = &draft_.header.prefabs;
        reader.read_tops(layers->items(), 0);
        draft_.layers = std::move(reader.blueprint);
    }

    const ReadContext& context_;
    const Document& main_;
    SceneDraft draft_;
    Report report_;
    std::deque<Opened> opened_;
    std::vector<Document> documents_;
    Table<Messages> message_files_;
    /// The chain of imports being read.
    std::vector<std::string> open_;
};

} // namespace

SceneDraft read_scene(const ReadContext& context, const Document& document, std::optional<std::size_t> room) {
    return SceneReader{context, document}.read(room);
}

} // namespace stage
