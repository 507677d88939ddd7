#include "core/code/link/method_guesser.h"

#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/code/link/vocabulary.h"
#include "core/text/identifiers.h"

#include <QSet>
#include <ranges>

namespace tl::code {
namespace {

/// The words of a receiver's name that could name a class, each in the singular.
QStringList classWordsOf(QStringView receiver)
{
    constexpr qsizetype shortestWord = 3;
    QStringList words;
    for (QString word : splitIdentifier(lastName(receiver))) {
        word.removeIf([](QChar c) { return c.isDigit(); });
        if (word.size() >= shortestWord)
            words.append(word.size() > shortestWord && word.endsWith(u's') ? word.chopped(1) : word);
    }
    return words;
}

/// 2 if a receiver is named after a class, as `caches` is after Cache; 1 if one of its words ends the class's name.
int resemblance(const QStringList& receiverWords, const QString& className)
{
    int best = 0;
    for (const QString& word : receiverWords) {
        if (className.endsWith(word, Qt::CaseInsensitive))
            best = std::max(best, className.size() == word.size() ? 2 : 1);
    }
    return best;
}

bool needsEvidence(QStringView method, const Language& language)
{
    return isCommonMethod(method, language) || isVerdict(method) || language.names.needsEvidence(method);
}

bool overrides(Symbol method, Symbol other, Resolver& resolver)
{
    const Symbol owner = method.parent();
    return std::ranges::any_of(owner->bases, [&](const QString& written) {
        const Symbol base = resolver.evaluate(written, owner.parent()).symbol;
        return base && resolver.classMember(base, method->name).value_or(Value()).symbol == other;
    });
}

/// Adds the names of a class's own methods and attributes. A scope's descendants follow it directly.
void addMemberNames(QSet<QString>& names, Symbol part)
{
    const std::vector<Scope>& scopes = part.file->summary.scopes;
    for (std::size_t index = part.index + 1; index < scopes.size() && scopes[index].parent >= part.index; ++index) {
        if (scopes[index].parent == part.index)
            names.insert(scopes[index].name);
    }
    for (const Binding& binding : part->bindings)
        names.insert(binding.name);
}

} // namespace

bool isNamedAfter(QStringView receiver, const QString& className)
{
    return resemblance(classWordsOf(receiver), className) > 0;
}

Symbol MethodGuesser::guess(QStringView expression, const File& file, Symbol declared)
{
    if (m_program.named(lastName(expression).toString()).empty())
        return {};
    const std::scoped_lock lock(m_mutex);
    const Symbol method = likeliest(expression, file);
    // A variable may be given objects of several classes, of which its name then tells one.
    const bool fits = !method || !declared || relativesOf(declared).contains(method.parent()) ||
                      resemblance(classWordsOf(receiverOf(expression)), method.parent()->name) > 1;
    return fits && !isForeign(method, file) ? method : Symbol();
}

bool MethodGuesser::isForeign(Symbol method, const File& user)
{
    if (method && !m_borders)
        m_borders.emplace(m_program);
    return method && m_borders->isInAnotherSuite(*method.file, user);
}

Symbol MethodGuesser::Choice::nearest(const File& file) const
{
    for (QStringView folder = file.folder; !root && !folder.isEmpty(); folder = parentFolder(folder)) {
        if (const auto found = byFolder.constFind(folder); found != byFolder.cend())
            return *found;
    }
    return root;
}

Symbol MethodGuesser::likeliest(QStringView expression, const File& file)
{
    const QString name = lastName(expression).toString();
    Candidates& candidates = candidatesFor(name, file.language());
    if (candidates.methods.empty())
        return {};

    // Each other method that is called on the receiver is a vote for the classes that have it.
    const QStringView receiver = receiverOf(expression);
    std::map<int, int> votes;
    bool allHaveOne = false;
    for (const QString& other : receiver.isEmpty() ? QStringList() : methodsCalledOn(receiver, file)) {
        const auto having = candidates.havingMember.constFind(other);
        if (having == candidates.havingMember.cend())
            continue;
        if (having->size() == candidates.methods.size()) {
            allHaveOne = true;
        } else {
            for (const int place : *having)
                ++votes[place];
        }
    }
    const bool needsResemblance = needsEvidence(name, file.language()) && !allHaveOne;
    const auto nearestFor = [&](QStringView named) {
        const QString key = lastName(named).toString() + (needsResemblance ? u"?"_s : QString());
        if (!candidates.byReceiverAlone.contains(key))
            candidates.byReceiverAlone.insert(key, choose(candidates.methods, named, needsResemblance));
        return candidates.byReceiverAlone[key].nearest(file);
    };
    const int mostVotes = votes.empty() ? 0 : std::ranges::max(votes | std::views::values);
    std::vector<Symbol> leaders;
    for (const auto& [place, count] : votes) {
        if (count == mostVotes)
            leaders.push_back(candidates.methods[place]);
    }
    const Symbol best = votes.empty() ? nearestFor(receiver) : choose(leaders, receiver, false).nearest(file);
    return isForeign(best, file) ? nearestFor({}) : best;
}

/// The methods whose class the receiver's name resembles most.
MethodGuesser::Choice MethodGuesser::choose(std::span<const Symbol> methods, QStringView receiver,
                                            bool needsResemblance) const
{
    const QStringList words = classWordsOf(receiver);
    std::vector<Symbol> best;
    int bestFit = needsResemblance ? 1 : 0;
    for (const Symbol method : methods) {
        const int fit = resemblance(words, method.parent()->name);
        if (fit > bestFit)
            best.clear();
        if (fit >= bestFit)
            best.push_back(method);
        bestFit = std::max(bestFit, fit);
    }
    Resolver resolver(m_program);
    const auto root = std::ranges::find_if(best, [&](Symbol candidate) {
        return std::ranges::all_of(
            best, [&](Symbol rival) { return rival == candidate || overrides(rival, candidate, resolver); });
    });
    if (root != best.end())
        return {*root};
    Choice choice;
    for (const Symbol method : best) {
        for (QStringView folder = method.file->folder; !folder.isEmpty(); folder = parentFolder(folder))
            choice.byFolder.insert(folder, choice.byFolder.contains(folder) ? Symbol() : method);
    }
    return choice;
}

MethodGuesser::Candidates& MethodGuesser::candidatesFor(const QString& name, const Language& language)
{
    const auto [entry, isNew] = m_candidates.try_emplace({&language, name});
    Candidates& candidates = entry->second;
    if (!isNew)
        return candidates;
    std::ranges::copy_if(m_program.named(name), std::back_inserter(candidates.methods), [&](Symbol method) {
        return method->kind == Scope::Kind::Function && method.isMethod() && !method.file->holdsTests &&
               &method.file->language() == &language;
    });
    // A lone method with a name of its own needs no evidence.
    if (candidates.methods.size() == 1 && !needsEvidence(name, language))
        return candidates;
    Resolver resolver(m_program);
    for (int place = 0; const Symbol method : candidates.methods) {
        QSet<QString> members;
        for (const Symbol part : resolver.lineageOf(method.parent()))
            addMemberNames(members, part);
        for (const Symbol subclass : subclassesOf(method.parent())) {
            if (resolver.classMember(subclass, name).value_or(Value()).symbol == method)
                addMemberNames(members, subclass);
        }
        for (const QString& member : std::as_const(members))
            candidates.havingMember[member].push_back(place);
        ++place;
    }
    return candidates;
}

const std::vector<Symbol>& MethodGuesser::subclassesOf(Symbol part)
{
    if (!m_subclasses) {
        m_subclasses.emplace();
        Resolver resolver(m_program);
        for (const File& file : m_program.files()) {
            for (int index = 1; index < int(file.summary.scopes.size()); ++index) {
                const Symbol subclass{&file, index};
                if (!subclass->isClass() || subclass->bases.empty())
                    continue;
                for (const Symbol ancestor : resolver.lineageOf(subclass))
                    std::ranges::copy(resolver.partsOf(subclass), std::back_inserter((*m_subclasses)[ancestor]));
            }
        }
    }
    return (*m_subclasses)[part];
}

const std::set<Symbol>& MethodGuesser::relativesOf(Symbol declared)
{
    const auto [entry, isNew] = m_relatives.try_emplace(declared);
    Resolver resolver(m_program);
    for (const Symbol subclass : isNew ? subclassesOf(declared) : std::vector<Symbol>())
        std::ranges::copy(resolver.lineageOf(subclass), std::inserter(entry->second, entry->second.end()));
    return entry->second;
}

/// The common methods are left out, since they tell nothing.
const QStringList& MethodGuesser::methodsCalledOn(QStringView receiver, const File& file)
{
    const auto [entry, isNew] = m_methodsByReceiver.try_emplace(&file);
    for (const Scope& scope : isNew ? std::span(file.summary.scopes) : std::span<const Scope>()) {
        for (const Event& event : scope.events) {
            const QStringView name = lastName(event.target);
            if (event.kind != Event::Kind::Call || name.size() == event.target.size() ||
                isCommonMethod(name, file.language()))
                continue;
            QStringList& methods = entry->second[receiverOf(event.target)];
            if (!methods.contains(name))
                methods.append(name.toString());
        }
    }
    return entry->second[receiver];
}

} // namespace tl::code
