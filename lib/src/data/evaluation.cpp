#include "data/evaluation.hpp"

#include "base/source.hpp"

#include <stage/limits.hpp>
#include <stage/text.hpp>

#include <fmt/core.h>

#include <cmath>

namespace stage {

using Op = Expression::Op;

Datum Evaluation::fail(std::string message) {
    if (!failed()) fault = std::move(message);
    return {};
}

Datum Evaluation::fail_number(const Json& found) {
    return failed() ? Datum{} : fail(fmt::format("expected a number, not {}", shown(found)));
}

void Evaluation::write_text(std::string& text) {
    text.clear();
    for (const auto& [written, term] : expression_.pieces) {
        text += written;
        if (!term) continue;
        // A translator's message keeps its own markup.
        const bool is_message = term->op == Op::call && term->function->name == "t";
        const Datum value = is_message ? evaluate_call(*term, language_.as_markup) : evaluate(*term);
        const std::size_t start = text.size();
        append_text(*value, text);
        if (language_.as_markup && !is_message)
            text.replace(start, text.size(), escape_markup(std::string_view{text}.substr(start)));
        if (text.size() > limits::text_bytes) fail(text_too_long().text());
        if (failed()) return;
    }
}

Slot::Ptr Evaluation::place() {
    const std::vector<Expression::Piece>& pieces = expression_.pieces;
    return pieces.size() == 1 && pieces[0].text.empty() && pieces[0].value ? place_of(*pieces[0].value) : nullptr;
}

Slot::Ptr Evaluation::place_of(const Expression::Term& term) {
    if (term.op == Op::read) return inputs_[term.number].slot();
    const Slot::Ptr whole = term.op == Op::index ? place_of(term.operands[0]) : nullptr;
    if (!whole) return nullptr;
    std::string key;
    append_text(*evaluate(term.operands[1]), key);
    return failed() ? nullptr : whole->descendant({&key, 1});
}

Datum Evaluation::evaluate(const Expression::Term& term) {
    if (failed()) return {};
    const auto operand = [&](std::size_t nth) { return evaluate(term.operands[nth]); };
    switch (term.op) {
    case Op::constant: return Datum{&expression_.constants[term.number]};
    case Op::read:
        if (const Json* value = inputs_[term.number].slot()->value()) return Datum{value};
        return fail(fmt::format("the data has no {}", in_quotes(to_text(expression_.paths[term.number]))));
    case Op::call: return evaluate_call(term, false);
    case Op::logical_not: return Json{!is_true(*operand(0))};
    case Op::choose: return operand(is_true(*operand(0)) ? 1 : 2);
    default: break;
    }
    Datum left = operand(0);
    switch (term.op) {
    case Op::negate: return left->is_number() ? Json{-left->number()} : fail_number(*left);
    case Op::logical_and: return is_true(*left) ? operand(1) : left;
    case Op::logical_or: return is_true(*left) ? left : operand(1);
    case Op::fallback:
        if (!failed() && !left->is_null()) return left;
        fault.clear();
        return operand(1);
    case Op::index: return evaluate_index(left, *operand(1));
    default: return evaluate_binary(term.op, *left, *operand(1));
    }
}

Datum Evaluation::evaluate_call(const Expression::Term& term, bool as_markup) {
    std::array<Datum, Function::max_arguments> arguments;
    for (std::size_t i = 0; i < term.operands.size(); ++i) {
        arguments[i] = evaluate(term.operands[i]);
        if (term.function->takes_numbers && !arguments[i]->is_number()) fail_number(*arguments[i]);
    }
    if (failed()) return {};
    Result<Json> result = term.function->call(std::span{arguments}.first(term.operands.size()),
                                              {language_.strings, language_.locale, as_markup});
    return result ? Datum{*std::move(result)} : fail(result.error().text());
}

Datum Evaluation::evaluate_index(const Datum& whole, const Json& key) {
    std::string name;
    append_text(key, name);
    const Json* part = whole.is_held() ? step(&*whole, name) : nullptr;
    return part ? Datum{part} : fail(fmt::format("there is no item {}", shown(key)));
}

Datum Evaluation::evaluate_binary(Op op, const Json& left, const Json& right) {
    if (op == Op::equal || op == Op::not_equal) return Json{(left == right) == (op == Op::equal)};
    if (op == Op::add && (left.is_string() || right.is_string())) {
        std::string text;
        append_text(left, text);
        append_text(right, text);
        return text.size() <= limits::text_bytes ? Json{std::move(text)} : fail(text_too_long().text());
    }
    const bool compares_text = op >= Op::less && left.is_string() && right.is_string();
    if (!compares_text && (!left.is_number() || !right.is_number()))
        return fail_number(left.is_number() ? right : left);
    const double a = compares_text ? left.string().compare(right.string()) : left.number();
    const double b = right.number();
    const auto finite = [&](double result) {
        return std::isfinite(result) ? Json{result}
                                     : fail("the result is not a finite number, as after a division by zero");
    };
    switch (op) {
    case Op::multiply: return finite(a * b);
    case Op::divide: return finite(a / b);
    case Op::remainder: return finite(std::fmod(a, b));
    case Op::add: return finite(a + b);
    case Op::subtract: return finite(a - b);
    case Op::less: return Json{a < b};
    case Op::less_equal: return Json{a <= b};
    case Op::greater: return Json{a > b};
    default: return Json{a >= b};
    }
}

} // namespace stage
