#pragma once

#include "data/path.hpp"

namespace stage {

struct Function;

/// A compiled expression or text template. It reads values and calls a few pure functions, and can do nothing else.
struct Expression {
    enum class Op : std::uint8_t {
        constant, ///< `constants[number]`
        read,     ///< `paths[number]`
        call,     ///< `function`
        index,
        negate,
        logical_not,
        multiply,
        divide,
        remainder,
        add,
        subtract,
        less,
        less_equal,
        greater,
        greater_equal,
        equal,
        not_equal,
        logical_and,
        logical_or,
        fallback,
        choose,
    };

    struct Term {
        Op op = Op::constant;
        std::size_t number = 0;
        const Function* function = nullptr;
        std::vector<Term> operands = {};
        int height = 1;
    };

    /// Of a template: text as written, then a value. An expression is one piece with no text.
    struct Piece {
        std::string text;
        std::optional<Term> value;
    };

    std::vector<Piece> pieces;
    std::vector<Json> constants;
    std::vector<Path> paths;

    /// An error says what was expected, and at which character.
    static Result<Expression> parse(std::string_view source);
    static Result<Expression> parse_template(std::string_view source);

    /// Whether all that it does is read `paths[0]`.
    bool is_lone_path() const {
        return pieces.size() == 1 && pieces[0].text.empty() && pieces[0].value && pieces[0].value->op == Op::read;
    }
};

} // namespace stage
