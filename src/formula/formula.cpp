#include "formula/formula.h"

#include "core/text.h"
#include "formula/builtins.h"

#include <algorithm>

namespace shoal::formula {

Formula::Formula(std::string text, Scope scope, std::optional<Type> wanted) {
    if (!text.empty()) {
        Program program = parse(text, scope, wanted);
        m_compiled = std::make_shared<Compiled>(Compiled{std::move(text), std::move(program)});
    }
}

const std::string& Formula::text() const {
    static const std::string none;
    return m_compiled ? m_compiled->text : none;
}

std::string withObjectRenamed(std::string_view text, std::string_view from, std::string_view to) {
    const std::vector<Token> tokens = tokenize(text);
    const auto defines = [&](std::size_t i, std::string_view name) {
        return tokens[i].kind == Token::Kind::Name && tokens[i].text == name &&
               tokens[i + 1].is("=");
    };
    bool isNewNameTaken = !isFreeName(to);
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        isNewNameTaken = isNewNameTaken || defines(i, to);
    }
    std::string result;
    std::size_t copied = 0;
    // A local name hides the parameter from the end of its definition.
    bool isDefined = false;
    bool isHidden = !isFreeName(from);
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        isDefined = isDefined || defines(i, from);
        isHidden = isHidden || (isDefined && token.is(";"));
        std::string replacement;
        if (token.kind == Token::Kind::Quoted && i > 0 && tokens[i - 1].is("(") &&
            unquoted(token) == from) {
            replacement = formula::quoted(to);
        } else if (token.kind == Token::Kind::Name && token.text == from && !isHidden &&
                   !defines(i, from) && !tokens[i + 1].is("(") &&
                   !(i > 0 && tokens[i - 1].is("."))) {
            replacement = isNewNameTaken ? concat("metric(", formula::quoted(to), ", 'value')")
                                         : std::string(to);
        } else {
            continue;
        }
        result.append(text.substr(copied, token.range.begin - copied)).append(replacement);
        copied = token.range.end;
    }
    return result.append(text.substr(copied));
}

std::optional<double> evaluateArithmetic(std::string_view text) {
    try {
        const Program program = parse(text, Scope::Scene, Type::Number);
        const bool isConstant = program.instructions.empty() && program.references.empty() &&
                                program.result[0] >= input::count;
        return isConstant ? std::optional(program.constants[program.result[0]]) : std::nullopt;
    } catch (const SyntaxError&) {
        return std::nullopt;
    }
}

} // namespace shoal::formula
