// Data, and what Stage and Node have for it.

#include "stage/located.hpp"

#include <stage/stage.hpp>

namespace stage {
namespace {

/// Calls `use` with the whole path. Setting by path is done in every frame, so the keys go in a vector that is kept.
template <class Use>
auto with_path(Core& core, const Path& start, std::string_view rest, const Use& use) {
    if (rest.empty()) return use(*core.bindings.data(), start);
    Path& path = core.bindings.scratch_path;
    path.assign(start.begin(), start.end());
    append_keys(rest, path);
    return use(*core.bindings.data(), path);
}

} // namespace

Data Stage::data() {
    return {core_.get(), {}};
}

void Stage::on_problem(std::function<void(const Problem&)> handler) {
    core_->on_problem = std::move(handler);
}

Data Data::at(std::string_view path) const {
    Data inner = *this;
    append_keys(path, inner.keys_);
    return inner;
}

const Json& Data::get(std::string_view path) const {
    static const Json nothing;
    return *with_path(*core_, keys_, path, [](Slot& root, const Path& keys) {
        const Json* value = root.find(keys);
        return value ? value : &nothing;
    });
}

Result<> Data::set(std::string_view path, Json value) const {
    if (core_->in_pass) return refused_in_pass();
    return with_path(*core_, keys_, path,
                     [&](Slot& root, const Path& keys) { return root.set(keys, std::move(value)); });
}

Result<> Data::set(Json value) const {
    return set({}, std::move(value));
}

Result<> Data::merge(const Json& object) const {
    if (!object.is_object()) return Error{"data to merge must be an object"};
    // Copied, as it may be a part of the data.
    return core_->in_pass ? refused_in_pass() : core_->bindings.data()->merge(keys_, Json{object});
}

Result<> Data::insert(std::string_view path, std::size_t index, Json item) const {
    if (core_->in_pass) return refused_in_pass();
    return with_path(*core_, keys_, path,
                     [&](Slot& root, const Path& keys) { return root.insert(keys, index, std::move(item)); });
}

Result<> Data::append(std::string_view path, Json item) const {
    return insert(path, get(path).items().size(), std::move(item));
}

void Data::erase(std::string_view path) const {
    if (!core_->in_pass) with_path(*core_, keys_, path, [](Slot& root, const Path& keys) { root.erase(keys); });
}

Result<> Node::bind(std::string_view key, std::string_view source) const {
    const Located node{*this};
    if (!node.writable()) return node.refusal();
    const Builder::Instance* instance = core_->builder.instance(node.index);
    const Slot::Ptr params = instance ? instance->params : nullptr;
    if (source.empty()) {
        core_->bindings.remove(node.index, key, params);
        return {};
    }
    Result<BindingSpec> spec = BindingSpec::compile(core_->types, *node->recipe->type,
                                                    instance ? instance->defaults.get() : nullptr, key, source);
    if (!spec) return spec.error();
    spec->file = std::make_shared<SourceFile>(SourceFile{core_->scenes[node->scene].path, {}});
    core_->bindings.add(node.index, std::make_shared<BindingSpec>(*std::move(spec)),
                        core_->builder.scope_at(node.index), Author::game, params);
    return {};
}

Result<> Node::set_param(std::string_view name, const Json& value) const {
    const Located node{*this};
    if (!node.writable()) return node.refusal();
    Builder::Instance* instance = core_->builder.instance(node.index);
    if (!instance) return Error{"the node is not the top of an instance of a prefab"};
    if (!instance->defaults->find(name)) return Error{unknown_param(name, *instance->defaults)};
    instance->given.set(name, value);
    const Path path{std::string{name}};
    for (const auto& binding : core_->bindings.of(node.index)) {
        if (binding->target != instance->params || binding->spec->param != path) continue;
        // A binding outranks it.
        binding->weaker = value;
        binding->notify({});
        return {};
    }
    return instance->params->set(path, value);
}

} // namespace stage
