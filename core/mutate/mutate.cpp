#include "core/mutate/mutate.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/mutate/mutators.h"

namespace tl {
namespace {

using code::isListed;
using code::Node;

class ChangeFinder {
public:
    ChangeFinder(const code::SourceSyntax& syntax, const QString& text)
        : m_syntax(syntax), m_rules(syntax.mutations), m_text(text)
    {
        // The tree counts bytes, and a Change counts UTF-16 units.
        for (int units = 0; const uchar byte : text.toUtf8() + '\n') {
            m_offsets.push_back(units);
            units += byte >= 0xf0 ? 2 : (byte & 0xc0) != 0x80 ? 1 : 0;
        }
        m_offsets.push_back(int(text.size()));
    }

    FileChanges find(const Node& root) &&
    {
        gatherMembers(root);
        visit(root, {}, false);
        for (auto& [line, changes] : m_found.byLine)
            letKindsTakeTurns(changes);
        return std::move(m_found);
    }

private:
    void gatherMembers(const Node& node)
    {
        const std::vector<Node> children = node.children();
        if (isListed(m_rules.members, node.type()) && children.size() >= 2) {
            if (QStringList& known = m_members[children.front().text()]; !known.contains(children.back().text()))
                known << children.back().text();
        }
        for (const Node& child : children)
            gatherMembers(child);
    }

    void declare(const Node& node)
    {
        if (node.is("identifier") && !isListed(u"self cls _", node.text().toStdString())) {
            m_variables.removeAll(node.text());
            m_variables.prepend(node.text());
        }
        for (const Node& child : isListed(m_rules.members, node.type()) ? std::vector<Node>() : node.children()) {
            if (child != node.field("type") && child != node.field("value"))
                declare(child);
        }
    }

    /// The part of a node that declares variables; missing if it declares none.
    Node bindingOf(const Node& node) const
    {
        for (const QStringView binding : m_rules.bindings.tokenize(u' ')) {
            const QList<QStringView> words = binding.split(u'.');
            if (isListed(words.first(), node.type()))
                return words.size() == 1 ? node : node.field(words.last().toString().toStdString());
        }
        return {};
    }

    void visit(const Node& node, const Node& parent, bool isInBody)
    {
        if (node.type().ends_with("comment") || node.type().find("string") != std::string_view::npos || node.is("type"))
            return;
        if (isInBody && !node.hasError()) {
            const mutate::Site site{node,        parent,    m_rules,
                                    m_variables, m_members, std::bind_front(&ChangeFinder::propose, this)};
            for (const mutate::Mutator mutator : mutate::mutators())
                mutator(site);
        }
        const Node body = isListed(m_syntax.functions, node.type()) ? node.field("body") : Node();
        const QStringList outside = m_variables;
        if (body)
            addFunction(node, body);
        const Node binding = bindingOf(node);
        for (const Node& child : node.children()) {
            if (!binding || !child.is("identifier") || child != binding)
                visit(child, node, body ? child == body : isInBody);
        }
        if (body)
            m_variables = outside;
        else if (binding)
            declare(binding);
    }

    Change changeOf(Change::Kind kind, const Node& target, QString text) const
    {
        const int offset = m_offsets[target.start()];
        const QString before = m_text.mid(offset, m_offsets[target.end()] - offset);
        // Later lines keep their numbers. Only inside brackets, and before the code, is a line break harmless
        // everywhere.
        const QString breaks(std::max<qsizetype>(0, before.count(u'\n') - text.count(u'\n')), u'\n');
        if (kind == Change::Kind::Removal || kind == Change::Kind::Body)
            text += breaks;
        else if (!breaks.isEmpty())
            text = target.type().starts_with("argument") ? text.insert(1, breaks) : u'(' + breaks + text + u')';
        return {kind, target.line(), offset, before, text};
    }

    void propose(Change::Kind kind, const Node& target, const QString& text)
    {
        const Change change = changeOf(kind, target, text);
        std::vector<Change>& known = m_found.byLine[change.line];
        const auto isSame = [&](const Change& other) {
            return other.offset == change.offset && other.before == change.before && other.after == change.after;
        };
        if (change.before.simplified() != change.after.simplified() &&
            change.before.count(u'\n') == change.after.count(u'\n') && std::ranges::none_of(known, isSame))
            known.push_back(change);
    }

    void addFunction(const Node& function, const Node& body)
    {
        const bool hasWork = std::ranges::any_of(body.children(),
                                                 [](const Node& statement) {
                                                     return !statement.type().ends_with("comment") &&
                                                            !statement.is("pass_statement") &&
                                                            !isListed(u"string ellipsis", statement.first().type());
                                                 }) ||
                             code::holdsNode(body, u"return_statement");
        if (!isListed(m_rules.blocks, body.type()) || !hasWork)
            return;
        const auto startingWith = [&](const QString& statement) -> Change {
            if (m_rules.hasBraces)
                return {Change::Kind::Body, function.line(), m_offsets[body.start()] + 1, {}, u' ' + statement};
            Change change = changeOf(Change::Kind::Body, body, statement);
            change.line = function.line();
            return change;
        };
        FileChanges::Function& added = m_found.functions.emplace_back(
            FileChanges::Function{function.line(), function.lastLine(), {}, startingWith(m_rules.failure.toString())});
        std::ranges::transform(m_rules.earlyReturns(function), std::back_inserter(added.emptied), startingWith);
    }

    /// The kinds take turns, and within a kind the places in the line do.
    static void letKindsTakeTurns(std::vector<Change>& changes)
    {
        const auto takeTurns = [&changes](auto groupOf) {
            std::map<decltype(groupOf(changes.front())), int> counts;
            std::multimap<std::pair<int, Change::Kind>, Change> turns;
            for (const Change& change : changes)
                turns.insert({{counts[groupOf(change)]++, change.kind}, change});
            std::ranges::transform(turns, changes.begin(), [](const auto& turn) { return turn.second; });
        };
        takeTurns([](const Change& change) { return std::tuple(change.kind, change.offset, change.before); });
        takeTurns([](const Change& change) { return change.kind; });
    }

    const code::SourceSyntax& m_syntax;
    const code::MutationRules& m_rules;
    QString m_text;
    std::vector<int> m_offsets;
    QHash<QString, QStringList> m_members;
    QStringList m_variables;
    FileChanges m_found;
};

} // namespace

const FileChanges::Function* FileChanges::functionAt(int line) const
{
    const auto found = std::find_if(functions.rbegin(), functions.rend(), [line](const Function& function) {
        return function.first <= line && line <= function.last;
    });
    return found == functions.rend() ? nullptr : &*found;
}

FileChanges changesOfFile(const QString& path, const QStringList& lines)
{
    const code::SourceLanguage language = code::sourceLanguageOf(path);
    if (!language.syntax)
        return {};
    try {
        const QString text = lines.join(u'\n');
        const code::SyntaxTree tree(language.grammar, text);
        return ChangeFinder(*language.syntax, text).find(tree.root());
    } catch (const Error&) {
        return {};
    }
}

} // namespace tl
