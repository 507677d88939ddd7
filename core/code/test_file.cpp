#include "core/code/test_file.h"

#include "core/base/tr.h"

#include <QMultiHash>
#include <QRegularExpression>

#include <map>

namespace tl::code {
namespace {

/// The items that start inside `span`.
template <typename Item>
std::span<const Item> itemsIn(const std::vector<Item>& items, Span span)
{
    const auto startOf = [](const Item& item) { return item.span.start; };
    return {std::ranges::lower_bound(items, span.start, {}, startOf),
            std::ranges::lower_bound(items, span.end, {}, startOf)};
}

std::vector<Span> spansIn(const std::vector<Span>& spans, Span span)
{
    return {std::ranges::lower_bound(spans, span.start, {}, &Span::start),
            std::ranges::lower_bound(spans, span.end, {}, &Span::start)};
}

bool matches(const QString& text, QStringView pattern)
{
    thread_local std::map<QStringView, QRegularExpression> compiled;
    auto found = compiled.find(pattern);
    if (found == compiled.end())
        found = compiled.emplace(pattern, QRegularExpression(pattern.toString())).first;
    return text.contains(found->second);
}

} // namespace

QString TestFile::indentAt(qsizetype offset) const
{
    const qsizetype start = offset == 0 ? 0 : m_text.lastIndexOf(u'\n', offset - 1) + 1;
    qsizetype end = start;
    while (end < offset && m_text[end].isSpace())
        ++end;
    return m_text.mid(start, end - start);
}

std::pair<int, int> TestFile::lineAndColumnOf(qsizetype offset) const
{
    const QStringView before = QStringView(m_text).left(offset);
    return {int(before.count(u'\n')), int(offset - before.lastIndexOf(u'\n') - 1)};
}

std::span<const TestFile::Name> TestFile::namesIn(Span span) const
{
    return itemsIn(m_names, span);
}

std::span<const TestFile::Literal> TestFile::literalsIn(Span span) const
{
    return itemsIn(m_literals, span);
}

std::vector<const TestFile::CallSite*> TestFile::callsIn(Span span) const
{
    std::vector<const CallSite*> calls;
    for (const CallSite& call : itemsIn(m_calls, span)) {
        if (span.contains(call.span))
            calls.push_back(&call);
    }
    return calls;
}

std::vector<Span> TestFile::decoratorsIn(Span span) const
{
    return spansIn(m_decorators, span);
}

QStringList TestFile::declaredIn(Span span) const
{
    QStringList names;
    for (const Name& name : namesIn(span)) {
        if (name.role == Name::Role::Declaration && !span.contains(name.scope) && !names.contains(name.text))
            names.append(name.text);
    }
    return names;
}

QStringList TestFile::freeNamesIn(Span span, Span value) const
{
    QMultiHash<QString, const Name*> declarations;
    for (const Name& name : namesIn(span)) {
        if (name.role == Name::Role::Declaration)
            declarations.insert(name.text, &name);
    }
    QStringList names;
    for (const Name& name : namesIn(span)) {
        const auto holds = [&](const Name* declared) {
            return declared->scope.contains(name.span) &&
                   (!value.contains(name.span) || value.contains(declared->span));
        };
        if (name.role != Name::Role::Declaration && !names.contains(name.text) &&
            std::ranges::none_of(declarations.values(name.text), holds))
            names.append(name.text);
    }
    return names;
}

Span TestFile::parameterListOf(const Statement& function) const
{
    const std::vector<Span> lists = spansIn(m_parameterLists, function.head());
    return lists.empty() ? Span() : lists.back();
}

std::vector<std::pair<QString, Span>> TestFile::fixturesOf(const Statement& function) const
{
    std::vector<std::pair<QString, Span>> fixtures;
    for (const Span fixture : spansIn(m_fixtures, parameterListOf(function))) {
        if (const QStringList names = declaredIn(fixture); !names.isEmpty())
            fixtures.emplace_back(names.back(), fixture);
    }
    return fixtures;
}

std::vector<const Statement*> TestFile::ancestryAt(int line) const
{
    std::vector<const Statement*> ancestry = {&m_root};
    while (ancestry.back()->kind == Statement::Kind::Group) {
        const std::vector<Statement>& inner = ancestry.back()->inner;
        const auto next = std::ranges::upper_bound(inner, line, {}, &Statement::line);
        // A block that ends by its indentation may be waiting for its next line.
        if (next == inner.begin() || (next[-1].lastLine < line && next[-1].tail().size() > 0) || !next[-1].hasBody())
            break;
        ancestry.push_back(&next[-1]);
    }
    return ancestry;
}

bool TestFile::imports(const QString& name) const
{
    return std::ranges::any_of(m_root.inner, [&](const Statement& statement) {
        return std::ranges::count(statement.imports, name, &ImportedName::name) > 0;
    });
}

bool TestFile::isHook(const Statement& statement) const
{
    return statement.kind == Statement::Kind::Plain && matches(textOf(statement.span), syntax().hooks);
}

bool TestFile::isAssertion(const Statement& statement) const
{
    return matches(textOf(statement.span), syntax().assertions);
}

} // namespace tl::code
