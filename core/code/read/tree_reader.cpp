#include "core/code/read/tree_reader.h"

#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/code/read/documentation.h"
#include "core/code/read/listed_steps.h"
#include "core/code/word_set.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

namespace tl::code {
namespace {

/// Longer texts are data, and no step.
constexpr qsizetype longestText = 2000;
/// More values for one variable tell no more about its class.
constexpr qsizetype valuesPerVariable = 4;

} // namespace

Summary TreeReader::read(const Grammar& grammar, const QString& text)
{
    const SyntaxTree tree = parseSoundStatements(grammar, text, m_summary.warnings);
    visitBlock(tree.root());
    return std::move(m_summary);
}

void TreeReader::visit(const Node& node)
{
    if (node.is("comment"))
        addComment(node);
    else if (node && !handle(node))
        visitChildren(node);
}

void TreeReader::visitChildren(const Node& node)
{
    for (const Node& child : node.operands())
        visit(child);
}

void TreeReader::visitBlock(const Node& block)
{
    const QString around = std::exchange(m_outermostCall, {});
    const std::size_t first = scope().events.size();
    for (const Node& statement : block.children()) {
        m_statement += statement.is("comment") ? 0 : 1;
        visit(statement);
    }
    std::vector<Event>& events = scope().events;
    for (std::size_t index = first; index < events.size(); ++index) {
        if (events[index].outerEnd == 0)
            events[index].outerEnd = int(events.size());
    }
    m_outermostCall = around;
}

void TreeReader::inScope(Scope::Kind kind, const QString& name, const Node& node, const std::function<void()>& fill)
{
    m_summary.scopes.push_back({.kind = kind, .name = name, .parent = m_current, .line = node.line()});
    inScope(int(m_summary.scopes.size()) - 1, fill);
}

void TreeReader::inScope(int index, const std::function<void()>& fill)
{
    m_outerVariables.emplace_back(std::exchange(m_current, index), std::exchange(m_variables, {}));
    m_texts.emplace_back();
    const QString around = std::exchange(m_outermostCall, {});
    fill();
    m_outermostCall = around;
    m_texts.pop_back();
    std::tie(m_current, m_variables) = std::move(m_outerVariables.back());
    m_outerVariables.pop_back();
}

void TreeReader::readDocumentation(const QString& text, int line)
{
    if (text.isEmpty())
        return;
    document(scope(), text);
    if (scope().kind == Scope::Kind::Test)
        addListedSteps(m_summary, scope(), text, line);
}

void TreeReader::readDocComment(const Node& node)
{
    const QString text = node.docComment();
    readDocumentation(text, std::max(node.line() - 1 - int(text.count(u'\n')), 1));
}

void TreeReader::addTitle(const QString& title)
{
    QString& description = scope().description;
    const QString words = withoutFormatFields(title).simplified();
    if (!words.isEmpty() && !description.contains(words, Qt::CaseInsensitive))
        description = description.isEmpty()
                          ? words
                          : words + (words.back().isPunct() && words.back() != u'}' ? u" "_s : u". "_s) + description;
}

void TreeReader::addListedStep(const QString& text, int line)
{
    scope().events.push_back(
        {.kind = Event::Kind::ListedStep, .line = line, .text = m_summary.keep(withoutFormatFields(text))});
}

void TreeReader::addStepDefinition(const Node& call, const QString& source, const QString& pattern,
                                   const std::function<void()>& fill)
{
    inScope(Scope::Kind::StepDefinition, source, call, [&] {
        scope().isTitled = true;
        scope().signature = source;
        scope().patterns.push_back(pattern);
        fill();
    });
}

void TreeReader::addParameterType(const Node& node, const QString& name, const QStringList& patterns)
{
    inScope(Scope::Kind::ParameterType, u'{' + name + u'}', node,
            [&] { scope().patterns.assign(patterns.begin(), patterns.end()); });
}

void TreeReader::warn(const QString& message, const Node& node)
{
    m_summary.warnings.emplace_back(message, QString(), node.line());
}

std::optional<int> TreeReader::scopeNamed(const QString& name) const
{
    const std::vector<Scope>& scopes = m_summary.scopes;
    const auto found = std::find_if(scopes.rbegin(), scopes.rend(),
                                    [&](const Scope& each) { return each.parent == m_current && each.name == name; });
    return found == scopes.rend() ? std::nullopt : std::optional(int(scopes.rend() - found) - 1);
}

int TreeReader::enclosingClass() const
{
    int index = m_current;
    while (index > 0 && !m_summary.scopes[index].isClass())
        index = m_summary.scopes[index].parent;
    return index;
}

int TreeReader::addCall(const Node& call, const QString& target, const Node& receiver, const Node& arguments)
{
    const QString around = m_outermostCall;
    if (around.isEmpty())
        m_outermostCall = call.excerpt();
    Call written{.name = lastName(target).toString()};
    if (m_expectedCall && call == m_expectedCall)
        written.results = std::exchange(m_expectedResults, {});
    if (const Node object = objectOf(call))
        written.receiver = object.excerpt();
    const std::vector<Node> given = arguments.children();
    for (const Node& argument : given) {
        if (const auto [keyword, value] = splitArgument(argument); !argument.is("comment"))
            written.arguments.push_back({keyword, value ? value.excerpt() : QString()});
    }

    visit(receiver);
    const int index = int(scope().events.size());
    const QString text = literal(arguments.first()).value_or(QString());
    scope().events.push_back({.line = call.line(),
                              .target = m_summary.keep(target),
                              .text = m_summary.keep(text.size() <= longestText ? text : QString()),
                              .excerpt = m_summary.addExcerpt({m_outermostCall, std::move(written)}),
                              .statement = m_statement});
    for (const Node& argument : given) {
        addMention(splitArgument(argument).second);
        visit(argument);
    }

    m_outermostCall = around;
    return index;
}

void TreeReader::expectResults(const Node& value, const std::vector<Node>& names)
{
    m_expectedCall = value;
    m_expectedResults.clear();
    for (const Node& name : names)
        m_expectedResults.append(name.excerpt());
}

void TreeReader::endBlockOf(int call)
{
    scope().events[call].blockEnd = int(scope().events.size());
}

void TreeReader::addMention(const Node& node)
{
    if (!isName(node))
        return;
    const QString target = expression(node);
    if (!m_variables.contains(target)) {
        scope().events.push_back(
            {.kind = Event::Kind::Mention,
             .line = node.line(),
             .target = m_summary.keep(target),
             .excerpt = m_summary.addExcerpt({m_outermostCall.isEmpty() ? target : m_outermostCall}),
             .statement = m_statement});
    }
}

void TreeReader::addComment(const Node& comment)
{
    if (!m_outermostCall.isEmpty() || !comment.beginsLine())
        return;
    static const QRegularExpression signs(uR"(^[ \t]*(#+|//+|/\*+|\*(?!/))|\*+/$)"_s,
                                          QRegularExpression::MultilineOption);
    const QString text = comment.text().remove(signs).trimmed();
    static const QRegularExpression disabledCode(
        uR"(^(((const|let|var) )?[\w.]+ :?= \S.*|(await )?[\w.]+\(.*\);?|.*\);|[})\];]+)$)"_s);
    if (disabledCode.match(text).hasMatch())
        return;
    std::vector<Event>& events = scope().events;
    if (!events.empty() && events.back().kind == Event::Kind::Comment && comment.line() == m_lastCommentLine + 1)
        appendLine(m_summary, events.back(), text);
    else
        events.push_back({.kind = Event::Kind::Comment, .line = comment.line(), .text = m_summary.keep(text)});
    m_lastCommentLine = comment.line();
}

void TreeReader::bind(const QString& name, const QString& value, std::optional<int> owner)
{
    const QString known = value.startsWith(u'?') && !value.contains(u'.') ? QString() : value;
    if (!owner) {
        QStringList& values = m_variables[name];
        if (values.contains(known) || values.size() >= valuesPerVariable)
            return;
        values.append(known);
    }
    scopeAt(owner.value_or(m_current)).bindings.push_back({.name = name, .value = known, .context = m_current});
}

void TreeReader::bindImport(const QString& name, const QString& module, const QString& member)
{
    scope().bindings.push_back(
        {.name = name, .value = module, .context = m_current, .isImport = true, .member = member});
}

void TreeReader::assign(const QString& name, const Node& value)
{
    rememberText(name, value);
    if (!name.contains(u'.'))
        bind(name, expression(value));
}

void TreeReader::rememberText(const QString& name, const Node& value)
{
    const auto text = scope().isCallable() ? literal(value) : constantText(value);
    m_texts.back().insert(name, text && text->size() <= longestText ? text : std::nullopt);
}

std::optional<int> TreeReader::outerScopeOf(const QString& variable) const
{
    const auto found = std::find_if(m_outerVariables.rbegin(), m_outerVariables.rend(),
                                    [&](const auto& outer) { return outer.second.contains(variable); });
    return m_variables.contains(variable) || found == m_outerVariables.rend() ? std::nullopt
                                                                              : std::optional(found->first);
}

std::optional<QString> TreeReader::textOf(const QString& variable) const
{
    const auto found =
        std::find_if(m_texts.rbegin(), m_texts.rend(), [&](const auto& texts) { return texts.contains(variable); });
    return found == m_texts.rend() ? std::nullopt : found->value(variable);
}

std::optional<QString> TreeReader::constantText(const Node& node)
{
    const QScopedValueRollback expanding(m_expandsConstants, true);
    return literal(node);
}

QString TreeReader::interpolated(const Node& value) const
{
    return (m_expandsConstants ? literal(value) : std::nullopt).value_or(u"{}"_s);
}

std::optional<QString> TreeReader::joined(const Node& sum) const
{
    QString text;
    bool hasText = false;
    for (const Node& operand : sum.operands("+")) {
        // Beside other text a variable is a computed part, whatever it held last.
        const auto part = operand.is("identifier") && !m_expandsConstants ? std::nullopt : literal(operand);
        if (part)
            text += *part;
        else if (!operand.is("comment") && (hasText || text.isEmpty()))
            text += u"{}";
        hasText |= part.has_value();
    }
    return hasText ? std::optional(text) : std::nullopt;
}

QString classOfType(const QString& type)
{
    static const QRegularExpression name(uR"((?!None\b)\b[^\W\d][\w.]*)"_s);
    QString last;
    for (const QRegularExpressionMatch& match : name.globalMatch(type))
        last = match.captured();
    return last;
}

QString classOfGenericType(const QString& type)
{
    static const WordSet containers(
        u"Array ArrayList AtomicReference Awaited Class Collection CompletableFuture Deque HashMap HashSet "
        u"InstanceType "
        u"Iterable LinkedList List Map NonNullable Optional Partial Promise Queue Readonly ReadonlyArray Record "
        u"ReturnType Set Stream Supplier ThreadLocal");
    static const WordSet noClasses(u"any asserts boolean extends final keyof never null number readonly string "
                                   u"super typeof undefined unknown void");
    static const QRegularExpression name(uR"((?<![@\w$.'"])[\p{L}_$][\w.$]*)"_s);
    if (type.contains(u'{') || type.contains(u"=>"))
        return {};
    bool skipsKey = false;
    for (const QRegularExpressionMatch& match : name.globalMatch(type)) {
        const QStringView found = match.capturedView();
        if (std::exchange(skipsKey, false) || noClasses.contains(found))
            continue;
        if (!containers.contains(lastName(found)) || !type.contains(u'<'))
            return found.toString();
        skipsKey = found.endsWith(u"Map") || found == u"Record";
    }
    return {};
}

QString withoutFormatFields(QString format)
{
    static const QRegularExpression field(uR"(\{[^{}]*\})"_s);
    return format.replace(field, u"{}"_s);
}

QString withoutPrintfFields(QString format)
{
    static const QRegularExpression field(uR"(%(\(\w+\))?[-+#0]*\d*(\.\d+)?[a-zA-Z])"_s);
    return format.replace(field, u"{}"_s).replace(u"%%"_s, u"%"_s);
}

QString unescaped(const QString& text)
{
    if (!text.contains(u'\\'))
        return text;
    static const QRegularExpression escape(uR"(\\(?:u([0-9a-fA-F]{4})|([nrt])|(["'\\])|\n))"_s);
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        result += QStringView(text).sliced(done, match.capturedStart() - done);
        if (match.hasCaptured(1))
            result += QChar(match.capturedView(1).toUShort(nullptr, 16));
        else if (match.hasCaptured(2))
            result += match.capturedView(2) == u"n" ? u'\n' : u' ';
        else
            result += match.capturedView(3);
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

} // namespace tl::code
