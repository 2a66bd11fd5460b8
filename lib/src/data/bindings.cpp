#include "data/bindings.hpp"

#include "base/expansion.hpp"
#include "data/evaluation.hpp"

#include <stage/messages.hpp>

#include <fmt/core.h>

namespace stage {

namespace {

using Target = BindingSpec::Target;

std::string too_much_bound() {
    return fmt::format("the stage's bound texts and params are over the limit of {} MiB", expanded_bytes >> 20);
}

} // namespace

/// A queue may hold it a little longer.
void Bindings::drop(Binding& binding) {
    release(binding);
    binding.node = no_node;
    binding.inputs.clear();
}

void Bindings::Binding::notify(const Edit& edit) {
    if (list) list->notify(edit);
    if (!std::exchange(queued, true)) owner->queue_.push_back(shared_from_this());
}

Slot::Ptr Bindings::resolve(const Path& path, const Scope& scope) const {
    const std::string& name = path[0];
    const Slot::Ptr& scoped = name == "params"  ? scope.params
                              : name == "item"  ? scope.item
                              : name == "index" ? scope.index
                                                : nullptr;
    return scoped ? scoped->descendant(std::span{path}.subspan(1)) : data_->descendant(path);
}

const Bindings::List& Bindings::of(NodeIndex node) const {
    static const List none;
    const auto found = by_node_.find(node);
    return found == by_node_.end() ? none : found->second;
}

Bindings::Binding& Bindings::add(NodeIndex node, std::shared_ptr<const BindingSpec> spec, const Scope& scope,
                                 Author author, Slot::Ptr params) {
    remove(node, spec->key, params);
    Binding& binding = *by_node_[node].emplace_back(std::make_shared<Binding>());
    binding.owner = this;
    binding.node = node;
    binding.author = author;
    binding.item = scope.item;
    for (const Path& path : spec->expression.paths) binding.inputs.emplace_back(resolve(path, scope), binding);
    if (spec->target == Target::param) binding.weaker = (*params->value())[spec->param[0]];
    if (spec->target == Target::items) tree_.mark(node, Dirty::style);
    binding.target = std::move(params);
    binding.spec = std::move(spec);
    binding.notify({});
    return binding;
}

void Bindings::remove(NodeIndex node, std::string_view key, const Slot::Ptr& params) {
    const auto found = by_node_.find(node);
    if (found == by_node_.end()) return;
    std::erase_if(found->second, [&](const auto& binding) {
        if (binding->spec->key != key) return false;
        if (binding->spec->target == Target::param && binding->target != params) return false;
        if (binding->spec->target == Target::items) tree_.mark(node, Dirty::style);
        withdraw(*binding);
        drop(*binding);
        return true;
    });
}

void Bindings::reset(NodeIndex node) {
    const auto found = by_node_.find(node);
    if (found == by_node_.end()) return;
    std::erase_if(found->second, [&](const auto& binding) {
        const bool stays = binding->author == Author::game && binding->spec->target == Target::property;
        stays ? binding->notify({}) : drop(*binding);
        return !stays;
    });
}

void Bindings::forget(std::span<const NodeIndex> removed) {
    for (const NodeIndex node : removed) {
        const auto entry = by_node_.extract(node);
        for (const auto& binding : entry ? entry.mapped() : List{}) drop(*binding);
    }
}

void Bindings::queue(NodeIndex node) {
    for (const auto& binding : of(node)) binding->notify({Edit::Kind::changed_inside});
}

void Bindings::run() {
    // A param feeds the bindings inside its instance, so one write can take a round for each level of prefabs.
    for (int round = 0; !queue_.empty(); ++round) {
        std::swap(queue_, running_);
        for (const auto& binding : running_) {
            if (!std::exchange(binding->queued, false) || binding->node == no_node || !tree_[binding->node].alive())
                continue;
            if (round <= limits::depth) {
                evaluate(*binding);
            } else {
                binding->fault = "it depends on its own result";
                faulty_.push_back(binding);
            }
        }
        running_.clear();
    }
    if (std::exchange(is_overfull_, false)) shed_long_texts();
}

void Bindings::evaluate(Binding& binding) {
    ++evaluations;
    const NodeRecord& record = tree_[binding.node];
    const bool as_markup = binding.spec->property == PropertyId::text && record.look && record.style().text.rich;
    const Language language{sheets_[record.scene]->tables().strings, context_.locale, as_markup};
    Evaluation evaluation{binding.spec->expression, binding.inputs, language};
    release(binding);
    apply(binding, evaluation);
    if (!evaluation.failed()) return binding.fault.clear();
    withdraw(binding);
    fail(binding, std::move(evaluation.fault));
}

void Bindings::fail(Binding& binding, std::string fault) {
    if (binding.fault.empty() && !binding.spec->reported) faulty_.push_back(binding.shared_from_this());
    binding.fault = std::move(fault);
}

bool Bindings::hold(Binding& binding, std::size_t bytes, Evaluation& evaluation) {
    if (held_bytes_ + bytes <= expanded_bytes) {
        held_bytes_ += binding.held_bytes = bytes;
        return true;
    }
    is_overfull_ = true;
    evaluation.fault = too_much_bound();
    return false;
}

/// Those that fitted go too: merely showing all that the limit allows would take seconds.
void Bindings::shed_long_texts() {
    for (const auto& [node, list] : by_node_) {
        for (const auto& binding : list) {
            if (!binding->spec->is_template || binding->held_bytes <= short_text_bytes || !tree_[node].alive())
                continue;
            release(*binding);
            withdraw(*binding);
            fail(*binding, too_much_bound());
        }
    }
}

void Bindings::apply(Binding& binding, Evaluation& evaluation) {
    const BindingSpec& spec = *binding.spec;
    const NodeIndex node = binding.node;
    if (spec.is_template) {
        evaluation.write_text(text_);
        if (evaluation.failed() || !hold(binding, weight_of_text(text_.size()), evaluation)) return;
        if (spec.property == PropertyId::text) return drive_text(node);
        return tree_.set_recipe(
            node, tree_.recipes().with(tree_[node].recipe, {spec.property, State::driven, String{text_}}));
    }
    const Datum value = evaluation.value();
    if (evaluation.failed()) return;
    if (spec.target == Target::param) {
        if (hold(binding, bytes_in(*value), evaluation)) binding.target->set(spec.param, *value);
    } else if (spec.target == Target::items) {
        if (!value->is_array() && !value->is_null())
            evaluation.fault = fmt::format("expected an array, not {}", shown(*value));
    } else if (value->is_null() && !std::holds_alternative<bool>(context_.types.properties()[spec.property].initial)) {
        withdraw(binding);
    } else if (const Result<Declaration> declaration = convert(binding, *value); declaration) {
        tree_.set_recipe(node, tree_.recipes().with(tree_[node].recipe, *declaration));
    } else {
        evaluation.fault = declaration.error().text();
    }
}

/// Any value will do for a boolean, and a number is held to the property's range: health can go below zero.
Result<Declaration> Bindings::convert(const Binding& binding, const Json& value) {
    const PropertyId property = binding.spec->property;
    const PropertyInfo& row = context_.types.properties()[property];
    if (std::holds_alternative<bool>(row.initial)) return Declaration{property, State::driven, is_true(value)};
    Sheet& sheet = *sheets_[tree_[binding.node].scene];
    const Json* written = &value;
    Json held;
    if (value.is_number() && row.domain.use != StringUse::json) {
        written = &(held = std::clamp<double>(value.number(), row.domain.min, row.domain.max));
    } else if (row.domain.takes_percent && row.domain.min == 0 && value.string().starts_with('-') &&
               value.string().ends_with('%')) {
        written = &(held = "0%");
    }
    return sheet.admit_json(property, State::driven, *written, binding.spec->file->path);
}

void Bindings::drive_text(NodeIndex node) {
    NodeLocals& locals = tree_.flags(node);
    if (!locals.text_is_driven) {
        if (locals.authored & local_text) {
            const Declaration authored{PropertyId::text, State::always, String{tree_.authored_text(node)}};
            tree_.set_recipe(node, tree_.recipes().with(tree_[node].recipe, authored));
        }
        locals.text_is_driven = true;
        tree_.mark(node, Dirty::text | Dirty::content | Dirty::paint);
    }
    tree_.set_text(node, text_);
}

void Bindings::withdraw(const Binding& binding) {
    const BindingSpec& spec = *binding.spec;
    const NodeIndex node = binding.node;
    if (spec.target == Target::param) {
        binding.target->set(spec.param, binding.weaker);
    } else if (spec.target == Target::property && spec.property != PropertyId::text) {
        tree_.set_recipe(node, tree_.recipes().without(tree_[node].recipe, spec.property, State::driven));
    } else if (spec.target == Target::property && tree_.locals(node).text_is_driven) {
        tree_.flags(node).text_is_driven = false;
        tree_.reset_locals(node, local_text);
    }
}

Slot::Ptr Bindings::place_of(const Binding& binding) const {
    const Language language{sheets_[tree_[binding.node].scene]->tables().strings, context_.locale};
    return Evaluation{binding.spec->expression, binding.inputs, language}.place();
}

bool Bindings::write_back(NodeIndex node, PropertyId property, const Json& value) {
    const List& list = of(node);
    const auto found = std::ranges::find_if(list, [&](const auto& binding) {
        return binding->spec->target == Target::property && binding->spec->property == property;
    });
    if (found == list.end()) return false;
    Binding& binding = **found;
    const Slot::Ptr place = place_of(binding);
    if (!place) return false;
    Slot& slot = *place;
    if (!binding.spec->is_template || !slot.value() || !slot.value()->is_number()) {
        write_through(slot, node, value);
        return true;
    }
    // A field on a number writes a number, and keeps showing what was typed, which may be "1." or "-".
    if (const Result<Json> typed = Json::parse(value.string()); typed && typed->is_number())
        write_through(slot, node, *typed);
    binding.queued = false;
    return true;
}

/// A param that is itself bound to a lone path passes the write on.
void Bindings::write_through(Slot& slot, NodeIndex reader, const Json& value) {
    const Path path = slot.path();
    for (NodeIndex node = reader; node != no_node && !path.empty(); node = tree_[node].parent) {
        for (const auto& binding : of(node)) {
            const BindingSpec& spec = *binding->spec;
            if (spec.target != Target::param || binding->target.get() != &slot.root() || spec.param[0] != path[0])
                continue;
            const Slot::Ptr source = place_of(*binding);
            if (!source || &source->root() == &slot.root()) continue;
            return write_through(*source->descendant(std::span{path}.subspan(1)), node, value);
        }
    }
    slot.root().set(path, value);
}

std::vector<Problem> Bindings::take_problems() {
    std::vector<Problem> problems;
    for (const auto& binding : faulty_) {
        const BindingSpec& spec = *binding->spec;
        // A row that is past the end of its items is about to go.
        const bool stands =
            binding->node != no_node && tree_[binding->node].alive() && (!binding->item || binding->item->value());
        if (!stands) binding->fault.clear();
        if (binding->fault.empty() || std::exchange(spec.reported, true)) continue;
        if (problems.size() == limits::problems)
            problems.push_back(
                {spec.file->path, 0, 0, fmt::format("stopped at the limit of {} problems", limits::problems)});
        if (problems.size() > limits::problems) continue;
        problems.push_back(problem_at(spec.file->path, spec.file->text, spec.offset,
                                      fmt::format("cannot bind {}: {}", spec.key, binding->fault)));
    }
    faulty_.clear();
    return problems;
}

} // namespace stage
