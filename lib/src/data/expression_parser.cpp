#include "base/source.hpp"
#include "data/functions.hpp"

#include <stage/limits.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace stage {
namespace {

using Op = Expression::Op;
using Term = Expression::Term;

struct Operator {
    std::string_view spelling;
    Op op;
    int precedence;
};

/// Where one spelling starts another, the longer comes first.
constexpr Operator operators[] = {
    {"??", Op::fallback, 1},      {"||", Op::logical_or, 2}, {"or", Op::logical_or, 2}, {"&&", Op::logical_and, 3},
    {"and", Op::logical_and, 3},  {"==", Op::equal, 4},      {"!=", Op::not_equal, 4},  {"<=", Op::less_equal, 5},
    {">=", Op::greater_equal, 5}, {"<", Op::less, 5},        {">", Op::greater, 5},     {"+", Op::add, 6},
    {"-", Op::subtract, 6},       {"*", Op::multiply, 7},    {"/", Op::divide, 7},      {"%", Op::remainder, 7}};

bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

/// Any character beyond ASCII may be in a name.
bool is_in_name(char byte) {
    return is_digit(byte) || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z') || byte == '_' || (byte & 0x80) != 0;
}

/// Recursive descent. After the first error the rest of the source is dropped, which unwinds it.
class Parser {
public:
    explicit Parser(std::string_view source) : source_(source), rest_(source) {
        if (source.size() > limits::expression_bytes)
            fail(fmt::format("it is over the limit of {} KiB", limits::expression_bytes >> 10));
    }

    Result<Expression> expression() {
        result_.pieces.push_back({{}, choice()});
        skip_spaces();
        if (!rest_.empty()) fail("expected an operator");
        return finish();
    }

    Result<Expression> text_template() {
        while (!rest_.empty()) {
            Expression::Piece piece;
            while (!rest_.empty() && (rest_[0] != '{' || rest_.starts_with("{{"))) {
                piece.text += rest_[0];
                rest_.remove_prefix(rest_.starts_with("{{") || rest_.starts_with("}}") ? 2 : 1);
            }
            if (take("{")) {
                piece.value = choice();
                expect("}");
            }
            result_.pieces.push_back(std::move(piece));
        }
        return finish();
    }

private:
    static constexpr int max_height = 128;

    Result<Expression> finish() {
        if (!error_.empty()) return Error{fmt::format("in {}: {}", in_quotes(source_), error_)};
        return std::move(result_);
    }

    Term fail(std::string_view message) {
        if (error_.empty()) {
            const auto offset = static_cast<std::uint32_t>(source_.size() - rest_.size());
            error_ = rest_.empty()
                         ? fmt::format("{} at the end", message)
                         : fmt::format("{} at character {}", message, problem_at({}, source_, offset, {}).column);
        }
        rest_ = {};
        return {};
    }

    void skip_spaces() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size())); }

    bool sees(std::string_view token) {
        skip_spaces();
        const bool runs_on = is_in_name(token[0]) && rest_.size() > token.size() && is_in_name(rest_[token.size()]);
        return rest_.starts_with(token) && !runs_on;
    }

    bool take(std::string_view token) {
        if (!sees(token)) return false;
        rest_.remove_prefix(token.size());
        return true;
    }

    void expect(std::string_view token) {
        if (!take(token)) fail(fmt::format("expected {}", in_quotes(token)));
    }

    std::string_view take_name() {
        const std::string_view name{rest_.begin(), std::ranges::find_if_not(rest_, is_in_name)};
        rest_.remove_prefix(name.size());
        return name;
    }

    Term too_deep() { return fail(fmt::format("it nests past the limit of {} levels", max_height)); }

    Term with(Term term, Term operand) {
        term.height = std::max(term.height, operand.height + 1);
        term.operands.push_back(std::move(operand));
        return term.height > max_height ? too_deep() : std::move(term);
    }

    Term constant(Json value) {
        result_.constants.push_back(std::move(value));
        return {Op::constant, result_.constants.size() - 1};
    }

    template <class Parse>
    Term nested(const Parse& parse) {
        if (depth_ == max_height) return too_deep();
        ++depth_;
        Term term = parse();
        --depth_;
        return term;
    }

    Term choice() {
        return nested([&] {
            Term condition = binary(1);
            if (!take("?")) return condition;
            Term term = with(with({Op::choose}, std::move(condition)), choice());
            expect(":");
            return with(std::move(term), choice());
        });
    }

    Term binary(int least_precedence) {
        Term left = unary();
        while (true) {
            const auto* found =
                std::ranges::find_if(operators, [&](const Operator& each) { return sees(each.spelling); });
            if (found == std::end(operators) || found->precedence < least_precedence) return left;
            take(found->spelling);
            Term right = nested([&] { return binary(found->precedence + 1); });
            left = with(with({found->op}, std::move(left)), std::move(right));
        }
    }

    Term unary() {
        if (take("-")) return with({Op::negate}, nested([&] { return unary(); }));
        if (take("!") || take("not")) return with({Op::logical_not}, nested([&] { return unary(); }));
        return postfix(primary());
    }

    Term postfix(Term term) {
        while (true) {
            if (rest_.starts_with('.')) {
                rest_.remove_prefix(1);
                const std::string_view key = take_name();
                term = key.empty() ? fail("expected a name") : member(std::move(term), constant(key));
            } else if (take("[")) {
                term = member(std::move(term), choice());
                expect("]");
            } else {
                return term;
            }
        }
    }

    /// A key that is known now lengthens the path, so that only that value is watched.
    Term member(Term whole, Term key) {
        if (!error_.empty()) return {};
        if (whole.op != Op::read || key.op != Op::constant)
            return with(with({Op::index}, std::move(whole)), std::move(key));
        Path& path = result_.paths[whole.number];
        append_text(result_.constants[key.number], path.emplace_back());
        return path.size() > max_height ? too_deep() : std::move(whole);
    }

    Term primary() {
        if (take("(")) {
            Term inner = choice();
            expect(")");
            return inner;
        }
        if (sees("'") || sees("\"")) return string();
        if (!rest_.empty() && (is_digit(rest_[0]) || rest_[0] == '.')) return number();
        if (sees("{")) return fail("only a text has braces around its expressions; leave out the one");
        const std::string_view name = take_name();
        if (name.empty()) return fail("expected a value");
        if (name == "true" || name == "false") return constant(name == "true");
        if (name == "null") return constant({});
        if (sees("(")) return call(name);
        result_.paths.push_back({std::string{name}});
        return {Op::read, result_.paths.size() - 1};
    }

    Term number() {
        double value = 0;
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        if (error != std::errc{}) return fail("expected a finite number");
        rest_.remove_prefix(end - rest_.data());
        return constant(value);
    }

    Term string() {
        std::string text;
        for (std::size_t i = 1; i < rest_.size(); ++i) {
            if (rest_[i] == rest_[0]) {
                rest_.remove_prefix(i + 1);
                return constant(std::move(text));
            }
            text += rest_[rest_[i] == '\\' && i + 1 < rest_.size() ? ++i : i];
        }
        return fail("a quote is not closed");
    }

    Term call(std::string_view name) {
        const auto found = std::ranges::find(functions(), name, &Function::name);
        if (found == functions().end()) {
            std::vector<std::string> names;
            for (const Function& function : functions()) names.emplace_back(function.name);
            return fail(unknown_name("function", name, names));
        }
        Term term{.op = Op::call, .function = &*found};
        take("(");
        do {
            term = with(std::move(term), choice());
        } while (take(","));
        if (term.operands.size() < found->least || term.operands.size() > found->most)
            return fail(fmt::format("expected {}", found->usage));
        expect(")");
        return term;
    }

    std::string_view source_;
    std::string_view rest_;
    Expression result_;
    std::string error_;
    int depth_ = 0;
};

} // namespace

Result<Expression> Expression::parse(std::string_view source) {
    return Parser{source}.expression();
}

Result<Expression> Expression::parse_template(std::string_view source) {
    return Parser{source}.text_template();
}

} // namespace stage
