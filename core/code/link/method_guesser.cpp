#include "core/code/link/method_guesser.h"

#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/code/link/vocabulary.h"

#include <QRegularExpression>

namespace tl::code {
namespace {

/// 2 if a receiver is named after a class, as `caches` after Cache; 1 if a word of its name ends the class's.
int resemblance(QStringView receiver, const QString& className)
{
    static const QRegularExpression word(u"[A-Za-z][a-z]{2,}?(?=s?(?![a-z]))|[A-Z]{3,}"_s);
    int best = 0;
    for (const QRegularExpressionMatch& match : word.globalMatch(lastName(receiver).toString())) {
        if (className.endsWith(match.capturedView(), Qt::CaseInsensitive))
            best = std::max(best, className.size() == match.capturedLength() ? 2 : 1);
    }
    return best;
}

} // namespace

Symbol MethodGuesser::guess(const QString& expression, const File& file)
{
    const std::pair key(&file, expression);
    if (!m_guesses.contains(key))
        m_guesses.insert(key, choose(expression, file));
    return m_guesses.value(key);
}

Symbol MethodGuesser::choose(const QString& expression, const File& file)
{
    const QString name = lastName(expression).toString();
    const QStringView receiver = receiverOf(expression);
    std::vector<Symbol> best;
    std::pair<qsizetype, int> bestFit;
    for (const Symbol method : m_program.named(name)) {
        if (method->kind != Scope::Kind::Function || !method.isMethod() || method.file->holdsTests ||
            method.file->language() != file.language())
            continue;
        const Symbol owner = method.parent();
        const auto isOfHeir = [&](Symbol other) {
            return other.isMethod() && m_resolver.classMember(other.parent(), name).value_or(Value()).symbol == method;
        };
        const auto has = [&](const QString& other) {
            return m_resolver.classMember(owner, other) || std::ranges::any_of(m_program.named(other), isOfHeir);
        };
        const std::pair<qsizetype, int> fit(
            receiver.isEmpty() ? 0 : std::ranges::count_if(methodsCalledOn(receiver, file), has),
            resemblance(receiver, owner->name));
        if ((isCommonMethod(name) && fit == std::pair<qsizetype, int>(0, 0)) || fit < bestFit)
            continue;
        if (fit > bestFit)
            best.clear();
        bestFit = fit;
        best.push_back(method);
    }
    // Where the rivals all override one method, that one stands for them.
    const auto root = std::ranges::find_if(best, [&](Symbol candidate) {
        return std::ranges::all_of(best,
                                   [&](Symbol rival) { return rival == candidate || overrides(rival, candidate); });
    });
    return root == best.end() ? Symbol() : *root;
}

bool MethodGuesser::overrides(Symbol method, Symbol other)
{
    const Symbol owner = method.parent();
    return std::ranges::any_of(owner->bases, [&](const QString& written) {
        const Symbol base = m_resolver.evaluate(written, owner.parent()).symbol;
        return base && m_resolver.classMember(base, method->name).value_or(Value()).symbol == other;
    });
}

/// Less the common methods, which tell nothing.
const QStringList& MethodGuesser::methodsCalledOn(QStringView receiver, const File& file)
{
    const auto [entry, isNew] = m_methodsByReceiver.try_emplace(&file);
    for (const Scope& scope : isNew ? std::span(file.summary.scopes) : std::span<const Scope>()) {
        for (const Event& event : scope.events) {
            const QStringView name = lastName(event.target);
            if (event.kind != Event::Kind::Call || name.size() == event.target.size() || isCommonMethod(name))
                continue;
            QStringList& methods = entry->second[receiverOf(event.target)];
            if (!methods.contains(name))
                methods.append(name.toString());
        }
    }
    return entry->second[receiver];
}

} // namespace tl::code
