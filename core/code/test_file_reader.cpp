#include "core/base/tr.h"
#include "core/code/read/tree_reader.h"
#include "core/code/test_file.h"

#include <map>

namespace tl::code {
namespace {

/// One of a TestSyntax's lists.
class NodeRules {
public:
    explicit NodeRules(QStringView list)
    {
        for (const QStringView rule : list.tokenize(u' ', Qt::SkipEmptyParts)) {
            const std::string text = rule.toString().toStdString();
            const std::size_t dot = text.find('.');
            m_fields[text.substr(0, dot)].push_back(dot == std::string::npos ? std::string() : text.substr(dot + 1));
        }
    }

    bool has(const Node& node) const { return m_fields.contains(node.type()); }

    /// The children of `parent` that the list names.
    std::vector<Node> childrenOf(const Node& parent) const
    {
        std::vector<Node> children;
        const auto found = m_fields.find(parent.type());
        for (const std::string& field : found == m_fields.end() ? std::vector<std::string>() : found->second) {
            if (field == "*")
                return parent.children();
            if (const Node child = parent.field(field))
                children.push_back(child);
        }
        return children;
    }

private:
    std::map<std::string, std::vector<std::string>, std::less<>> m_fields;
};

} // namespace

class TestFileReader {
public:
    explicit TestFileReader(TestFile& file) : m_file(file), m_syntax(file.syntax())
    {
        qsizetype offset = 0;
        for (const char byte : QByteArray(file.m_text.toUtf8() + '\n')) {
            m_offsets.push_back(offset);
            // A character of four bytes takes two units, and later bytes of any character take none.
            const auto value = static_cast<unsigned char>(byte);
            offset += value >= 0xF0 ? 2 : (value & 0xC0) == 0x80 ? 0 : 1;
        }
        m_offsets.push_back(offset);
        for (Scope& scope : formatOfFile(file.path()).second->read(file.m_text).scopes) {
            if (scope.kind == Scope::Kind::Test)
                m_tests.emplace(scope.line, std::move(scope));
        }
    }

    void read()
    {
        const SyntaxTree tree(m_syntax.grammarOf(m_file.path()), m_file.m_text);
        const Span whole{-1, m_file.m_text.size() + 2};
        collect(tree.root(), Role::Use, whole, {});
        std::ranges::stable_sort(m_file.m_fixtures, {}, &Span::start);
        m_file.m_root = {.kind = Statement::Kind::Group,
                         .span = {0, m_file.m_text.size()},
                         .inner = statementsOf(tree.root(), true)};
    }

private:
    using Role = TestFile::Name::Role;

    Span spanOf(const Node& node) const { return node ? Span{m_offsets[node.start()], m_offsets[node.end()]} : Span(); }

    void collect(const Node& node, Role role, Span scope, const QString& keyword)
    {
        if (m_imports.has(node))
            return;
        if (const Node object = node.field("object");
            m_names.has(node) ||
            (object && !m_calls.has(node) && m_file.textOf(spanOf(object)) == m_file.language().names.self)) {
            const bool isMember = object || node.is("instance_variable");
            m_file.m_names.push_back(
                {spanOf(node), node.text(), role, isMember ? Span{-1, m_file.m_text.size() + 2} : scope});
            return;
        }
        note(node, keyword);
        std::vector<Node> labels = m_labels.childrenOf(node);
        if (m_calls.has(node) && receiverOf(node))
            labels.push_back(node.field(node.field("method") ? "method" : "name"));
        const std::vector<Node> declared = m_declarations.childrenOf(node);
        const std::vector<Node> assigned = m_assignments.childrenOf(node);
        const bool opensScope = m_scopes.has(node);
        const Node ownName = opensScope && !node.is("enhanced_for_statement") ? node.field("name") : Node();
        for (const Node& child : node.children()) {
            const auto isAmong = [&](const std::vector<Node>& nodes) { return std::ranges::count(nodes, child) > 0; };
            const bool isKey = m_keywordArguments.has(node) && child == node.first();
            const Role next = isAmong(declared)      ? Role::Declaration
                              : isAmong(assigned)    ? Role::Assignment
                              : m_patterns.has(node) ? role
                                                     : Role::Use;
            if (!isAmong(labels) && !(isKey && !child.is("computed_property_name") && !m_names.has(child)))
                collect(child, next, opensScope && !(ownName && child == ownName) ? spanOf(node) : scope,
                        m_keywordArguments.has(node) ? keywordOf(node) : QString());
        }
    }

    void note(const Node& node, const QString& keyword)
    {
        if (m_numbers.has(node)) {
            m_file.m_literals.push_back({spanOf(node), node.text(), true, keyword});
        } else if (m_strings.has(node)) {
            noteString(node, keyword);
        } else if (m_calls.has(node)) {
            noteCall(node);
        } else if (m_decorators.has(node) &&
                   (m_file.m_decorators.empty() || !m_file.m_decorators.back().contains(spanOf(node)))) {
            m_file.m_decorators.push_back(spanOf(node));
        }
        if (m_parameterLists.has(node))
            m_file.m_parameterLists.push_back(spanOf(node));
        for (const Node& fixture : m_fixtureLists.has(node) ? node.children() : std::vector<Node>())
            m_file.m_fixtures.push_back(spanOf(fixture));
    }

    void noteString(const Node& node, const QString& keyword)
    {
        const QString text = node.text();
        const qsizetype opening =
            std::ranges::find_if_not(text, [](QChar sign) { return sign.isLetter(); }) - text.begin();
        const qsizetype quotes = text.size() >= opening + 6 && text[opening] == text[opening + 1] ? 3 : 1;
        m_file.m_literals.push_back(
            {spanOf(node), unescaped(text.mid(opening + quotes, text.size() - opening - 2 * quotes)), false, keyword});
    }

    static QString keywordOf(const Node& argument)
    {
        return argument.first().text().remove(u':').remove(u'"').remove(u'\'');
    }

    static Node receiverOf(const Node& call)
    {
        const Node owner = call.field("function") ? call.field("function") : call;
        for (const char* field : {"object", "operand", "receiver"}) {
            if (const Node receiver = owner.field(field))
                return receiver;
        }
        return {};
    }

    void noteCall(const Node& call)
    {
        Node callee;
        for (const char* field : {"function", "name", "method", "constructor", "type"})
            callee = callee ? callee : call.field(field);
        const Node list = call.field("arguments");
        const Node last = receiverOf(call) && call.field("function") ? callee.children().back() : callee;
        TestFile::CallSite site{
            spanOf(call), last.text().section(u'<', 0, 0), spanOf(receiverOf(call)), spanOf(list), {}};
        for (const Node& argument : list.children()) {
            const bool hasKeyword = m_keywordArguments.has(argument);
            if (!argument.is("comment"))
                site.arguments.push_back({hasKeyword ? keywordOf(argument) : QString(),
                                          spanOf(hasKeyword ? argument.field("value") : argument), spanOf(argument)});
        }
        m_file.m_calls.push_back(std::move(site));
    }

    /// The last block of a statement, with the node that holds it.
    std::pair<Node, Node> blockOf(const Node& node, int depth) const
    {
        constexpr int deepestBlock = 8;
        const std::vector<Node> children = depth < deepestBlock ? node.children() : std::vector<Node>();
        for (auto child = children.rbegin(); child != children.rend(); ++child) {
            if (m_blocks.has(*child) || std::ranges::count(m_shortBodies.childrenOf(node), *child) > 0)
                return {*child, node};
            // What follows a block in its statement, such as an else, is its tail.
            if (const auto found =
                    child->type().ends_with("_clause") ? std::pair<Node, Node>() : blockOf(*child, depth + 1);
                found.first)
                return found;
        }
        return {};
    }

    Span valueOf(const Node& statement) const
    {
        for (Node node = statement; node; node = node.children().empty() ? Node() : node.children().back()) {
            if (const std::vector<Node> values = m_values.childrenOf(node); !values.empty())
                return spanOf(values.front());
            if (m_calls.has(node) || m_blocks.has(node))
                break;
        }
        return {};
    }

    std::vector<Statement> statementsOf(const Node& block, bool mayHoldTests)
    {
        std::vector<Statement> statements;
        for (const Node& node : block.children()) {
            if (node.is("statement_list"))
                std::ranges::move(statementsOf(node, mayHoldTests), std::back_inserter(statements));
            else if (!node.is("comment"))
                statements.push_back(statementOf(node, mayHoldTests));
        }
        return statements;
    }

    Statement statementOf(const Node& node, bool mayHoldTests)
    {
        Statement statement{
            .span = spanOf(node), .line = node.line(), .lastLine = node.lastLine(), .value = valueOf(node)};
        if (m_imports.has(node)) {
            statement.kind = Statement::Kind::Import;
            statement.imports = m_syntax.namesOfImport(node);
            return statement;
        }
        const auto [block, owner] = blockOf(node, 0);
        if (!block)
            return statement;
        statement.body = spanOf(block);
        statement.hasShortBody = !m_blocks.has(block);
        if (!statement.hasShortBody && block.part("{")) {
            statement.body = {statement.body.start + 1, statement.body.end - 1};
        } else if (!statement.hasShortBody) {
            for (const Node& part : owner.parts()) {
                if (part.end() <= block.start() && !part.is("comment") && !(part == block))
                    statement.body.start = spanOf(part).end;
            }
        }
        if (const auto test = m_tests.lower_bound(statement.line);
            mayHoldTests && test != m_tests.end() && test->first <= statement.lastLine) {
            const bool isTest = test->first <= m_file.lineAndColumnOf(statement.body.start).first + 1;
            statement.kind = isTest ? Statement::Kind::Test : Statement::Kind::Group;
            statement.name = isTest ? nameOf(test->second, statement) : Span();
        }
        statement.inner = statement.hasShortBody ? std::vector{statementOf(block, false)}
                                                 : statementsOf(block, statement.kind == Statement::Kind::Group);
        return statement;
    }

    Span nameOf(const Scope& test, const Statement& statement) const
    {
        for (const TestFile::Name& name : m_file.namesIn(statement.head())) {
            if (!test.isTitled && name.role == Role::Declaration && name.text == test.name)
                return name.span;
        }
        const std::span literals = m_file.literalsIn(statement.head());
        return test.isTitled && !literals.empty() && !literals.front().isNumber ? literals.front().span : Span();
    }

    TestFile& m_file;
    const TestSyntax& m_syntax;
    /// For each byte of the text as UTF-8, its offset in the text.
    std::vector<qsizetype> m_offsets;
    std::map<int, Scope> m_tests;
    NodeRules m_names{m_syntax.names};
    NodeRules m_labels{m_syntax.labels};
    NodeRules m_declarations{m_syntax.declarations};
    NodeRules m_assignments{m_syntax.assignments};
    NodeRules m_patterns{m_syntax.patterns};
    NodeRules m_values{m_syntax.values};
    NodeRules m_scopes{m_syntax.scopes};
    NodeRules m_blocks{m_syntax.blocks};
    NodeRules m_shortBodies{m_syntax.shortBodies};
    NodeRules m_strings{m_syntax.strings};
    NodeRules m_numbers{m_syntax.numbers};
    NodeRules m_calls{m_syntax.calls};
    NodeRules m_keywordArguments{m_syntax.keywordArguments};
    NodeRules m_parameterLists{m_syntax.parameterLists};
    NodeRules m_fixtureLists{m_syntax.fixtureLists};
    NodeRules m_decorators{m_syntax.decorators};
    NodeRules m_imports{m_syntax.imports};
};

TestFile::TestFile(const QString& path, const QString& text)
    : m_path(path), m_text(QString(text).replace(u"\r\n"_s, u"\n"_s)), m_language(formatOfFile(path).first)
{
    TestFileReader(*this).read();
}

} // namespace tl::code
