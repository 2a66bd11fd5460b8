#pragma once

// What every call does as it crosses from C: checks its handle, stops exceptions, and keeps errors and strings.

#include <stage/software_renderer.hpp>
#include <stage/stage.h>
#include <stage/stage.hpp>

#include <cstring>
#include <unordered_map>

struct StageUi {
    explicit StageUi(std::shared_ptr<stage::Files> files) : stage(std::move(files)) {}

    /// Whether the result holds a value; if not, its error is kept.
    template <class T>
    bool check(const stage::Result<T>& result) {
        if (!result) error = result.error().text();
        return static_cast<bool>(result);
    }

    struct Row {
        stage::PropertyKey key;
        const stage::PropertyInfo* info;
    };

    std::string error;
    /// Those that were last returned. There are several, so that one `printf` can take more than one.
    std::array<std::string, 8> strings;
    std::size_t strings_returned = 0;
    /// The properties that have been set so far, by name.
    std::unordered_map<std::string_view, Row> rows;
    std::optional<stage::SoftwareRenderer> software;
    stage::Stage stage;
};

namespace stage::c {

inline std::string_view view(const char* text) {
    return text ? text : "";
}

inline std::string copy(const char* text) {
    return text ? text : "";
}

/// Nothing for a number that is not in the enumeration that ends with `last`.
template <class Enum>
std::optional<Enum> enumerator(std::int32_t number, Enum last) {
    return number >= 0 && number <= static_cast<int>(last) ? std::optional{static_cast<Enum>(number)} : std::nullopt;
}

template <class Outer, class Inner>
Outer packed(StageUi* ui, Inner handle) {
    Outer outer{ui, {}};
    static_assert(std::is_trivially_copyable_v<Inner> && sizeof handle <= sizeof outer.opaque);
    std::memcpy(outer.opaque, &handle, sizeof handle);
    return outer;
}

template <class Inner, class Outer>
Inner unpacked(const Outer& outer) {
    Inner handle;
    std::memcpy(static_cast<void*>(&handle), outer.opaque, sizeof handle);
    return handle;
}

inline Node from_c(const StageNode& node) {
    return unpacked<Node>(node);
}

inline Scene from_c(const StageScene& scene) {
    return unpacked<Scene>(scene);
}

// What a C++ call gave, as the C one returns it.

template <class T>
    requires std::is_arithmetic_v<T>
T to_c(StageUi*, T number) {
    return number;
}

inline StageNode to_c(StageUi* ui, Node node) {
    return packed<StageNode>(ui, node);
}

inline StageScene to_c(StageUi* ui, Scene scene) {
    return packed<StageScene>(ui, scene);
}

inline StageRect to_c(StageUi*, const Rect& rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

inline std::uint64_t to_c(StageUi*, Listener listener) {
    return listener.number;
}

inline const char* to_c(StageUi* ui, std::string text) {
    return (ui->strings[ui->strings_returned++ % ui->strings.size()] = std::move(text)).c_str();
}

inline bool to_c(StageUi* ui, const Result<>& result) {
    return ui->check(result);
}

template <class T>
auto to_c(StageUi* ui, const Result<T>& result) {
    return to_c(ui, ui->check(result) ? *result : T{});
}

/// Calls `call` with the stage. With none, or after an exception, the answer is false, zero, absent or empty.
template <class Call>
auto with(StageUi* ui, const Call& call) noexcept {
    const auto run = [&] {
        if constexpr (std::is_void_v<decltype(call(ui->stage))>) {
            call(ui->stage);
        } else {
            return to_c(ui, call(ui->stage));
        }
    };
    // These messages fit in a string that has no memory of its own.
    try {
        if (ui) return run();
    } catch (const std::bad_alloc&) {
        ui->error = "out of memory";
    } catch (...) {
        ui->error = "a C++ exception";
    }
    using Answer = decltype(run());
    if constexpr (std::is_same_v<Answer, const char*>) {
        return static_cast<Answer>("");
    } else {
        return Answer();
    }
}

/// The same with a node or a scene, which may be absent.
template <class Handle, class Call>
auto with(const Handle& handle, const Call& call) noexcept {
    return with(handle.ui, [&](Stage&) { return call(from_c(handle)); });
}

/// The same for a write, which fails if the node is absent.
template <class Call>
auto with_present(const StageNode& handle, const Call& call) noexcept {
    return with(handle, [&](Node node) -> decltype(call(node)) {
        if (!node) return Error{"the node is absent"};
        return call(node);
    });
}

/// Calls `use` with the value, if the text is JSON.
template <class Use>
auto with_json(const char* text, const Use& use) -> decltype(use(Json{})) {
    Result<Json> json = Json::parse(view(text));
    if (!json) return json.error();
    return use(*std::move(json));
}

} // namespace stage::c
