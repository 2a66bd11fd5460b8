#pragma once

#include "data/functions.hpp"
#include "data/slot.hpp"

namespace stage {

/// Works out an expression once. After a failure the result means nothing.
class Evaluation {
public:
    /// `inputs` has the slot of each of the expression's paths.
    Evaluation(const Expression& expression, std::span<const Watch> inputs, const Language& language)
        : expression_(expression), inputs_(inputs), language_(language) {}

    Datum value() { return evaluate(*expression_.pieces[0].value); }
    /// Of a template. Where the language says `as_markup`, the values in it are escaped.
    void write_text(std::string& text);

    /// The slot that it reads, if all that it does is read one, as `bag[at].count` does.
    Slot::Ptr place();

    bool failed() const { return !fault.empty(); }
    std::string fault;

private:
    Datum evaluate(const Expression::Term& term);
    Slot::Ptr place_of(const Expression::Term& term);
    Datum evaluate_call(const Expression::Term& term, bool as_markup);
    Datum evaluate_index(const Datum& whole, const Json& key);
    Datum evaluate_binary(Expression::Op op, const Json& left, const Json& right);
    Datum fail(std::string message);
    Datum fail_number(const Json& found);

    const Expression& expression_;
    std::span<const Watch> inputs_;
    const Language& language_;
};

} // namespace stage
