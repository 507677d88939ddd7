#include "core/draft/test_body.h"

#include "core/base/tr.h"
#include "core/draft/code_text.h"
#include "core/draft/script.h"

#include <QRegularExpression>

namespace tl::drafting {
namespace {

/// Whether most of a file's tests have a decorator, or one that differs only in its title.
bool isCustomary(code::Span decorator, const code::TestFile& file, const code::Statement& group)
{
    const QString text = file.textOf(decorator).simplified();
    int tests = 0;
    int having = 0;
    for (const code::Statement& test : group.inner) {
        const std::vector<code::Span> own =
            test.kind == code::Statement::Kind::Test ? file.decoratorsIn(test.head()) : std::vector<code::Span>();
        tests += test.kind == code::Statement::Kind::Test ? 1 : 0;
        having +=
            std::ranges::any_of(own, [&](code::Span each) { return file.textOf(each).simplified() == text; }) ? 1 : 0;
    }
    return having * 2 > tests;
}

/// "Step 3: " if the model's step is numbered so; empty if it has no number.
QString numberingOf(const ModelCode& model, std::size_t number)
{
    static const QRegularExpression numbering(uR"(^[^"'#/]*(?:["'#]|//) *((?i:step |步骤)?)\d+([:.)：、] *)(?!\d))"_s);
    const QString line =
        model.model.step ? model.file()
                               .textOf(model.file().root().span)
                               .section(u'\n', model.model.step->location.line - 1, model.model.step->location.line - 1)
                         : QString();
    const QRegularExpressionMatch match = numbering.match(line);
    return match.hasMatch() ? match.captured(1) + QString::number(number) + match.captured(2) : QString();
}

} // namespace

TestBody::TestBody(FileFrame start) : frame(std::move(start))
{
    const code::TestFile& file = *frame.style().file;
    const code::Statement& test = frame.style().test();
    const auto own = file.fixturesOf(test);
    for (const QString& name : file.declaredIn(file.parameterListOf(test))) {
        if (name == file.language().names.self && !own.empty())
            fixtures.emplace_back(name, name);
        else if (own.empty())
            variables.push_back({name, name});
    }
}

bool TestBody::declares(const QString& name) const
{
    return std::ranges::count(variables, name, &Variable::name) > 0 ||
           std::ranges::count(fixtures, name, &std::pair<QString, QString>::first) > 0;
}

bool TestBody::canWrite(const QString& code) const
{
    static const QRegularExpression member(uR"(^(\w+)(\.\w+(\(\))?)*$)"_s);
    const QRegularExpressionMatch match = member.match(code);
    return match.hasMatch() && declares(match.captured(1)) && match.captured(1) != frame.language().names.self;
}

QString TestBody::freeName(const QString& wanted) const
{
    QString name = wanted;
    for (int number = 2; name != u"_" && (declares(name) || frame.has(name)); ++number)
        name = wanted + QString::number(number);
    return name;
}

void TestBody::bind(Variable& variable, const QString& wanted)
{
    variable.name = freeName(wanted);
    variable.modelName = wanted;
    Piece& piece = steps[variable.step].pieces[variable.piece];
    piece.unbound = piece.text;
    piece.text.prepend(frame.language().testSyntax->binding.arg(variable.name));
    piece.declares = QStringList(variable.name);
}

std::optional<QString> TestBody::latestResult(const QString& wanted)
{
    const auto latest = std::find_if(variables.rbegin(), variables.rend(), [&](const Variable& each) {
        return each.step + 1 < steps.size() && each.piece < steps[each.step].pieces.size() &&
               !steps[each.step].functions.isEmpty() && (!each.maker.isEmpty() || !each.path.isEmpty());
    });
    if (latest == variables.rend() || latest->type == u"void" || latest->type == u"None")
        return std::nullopt;
    if (latest->path.isEmpty()) {
        if (latest->name.isEmpty())
            bind(*latest, wanted);
        return latest->name;
    }
    // The statement took only a part of the result, so it becomes two.
    const QString name = freeName(wanted);
    Piece& piece = steps[latest->step].pieces[latest->piece];
    const qsizetype start = piece.text.indexOf(u"= ") + 2;
    const qsizetype end = piece.text.lastIndexOf(latest->path);
    piece = {frame.language().testSyntax->binding.arg(name) + piece.text.sliced(start, end - start) +
                 (piece.text.endsWith(u';') ? u";\n"_s : u"\n"_s) + piece.text.first(start) + name +
                 piece.text.sliced(end),
             piece.isAdded};
    const Variable whole{
        .name = name, .modelName = wanted, .maker = latest->type, .step = latest->step, .piece = latest->piece};
    variables.push_back(whole);
    return name;
}

QString TestBody::derive(Variable& whole, const QString& path, const QString& wanted)
{
    if (whole.name.isEmpty())
        bind(whole, u"result"_s);
    const Variable part{.name = freeName(wanted),
                        .modelName = wanted,
                        .values = whole.values,
                        .step = whole.step,
                        .piece = whole.piece};
    Piece& piece = steps[whole.step].pieces[whole.piece];
    piece = {piece.text + u'\n' + frame.language().testSyntax->binding.arg(part.name) + whole.name + path +
                 (piece.text.endsWith(u';') ? u";"_s : QString()),
             piece.isAdded};
    variables.push_back(part);
    return part.name;
}

std::optional<QString> TestBody::objectOf(const QString& type)
{
    const auto found =
        std::find_if(variables.rbegin(), variables.rend(), [&](const Variable& each) { return each.type == type; });
    if (type.isEmpty() || found == variables.rend())
        return std::nullopt;
    if (found->name.isEmpty())
        bind(*found, asIdentifier(frame.language().calls.instanceName(type), frame.language().calls));
    return found->name;
}

void TestBody::adoptTest(int line)
{
    const code::TestFile& file = *frame.style().file;
    const code::Statement& test = frame.style().test();
    fixtures.clear();
    for (const auto& [name, span] : file.fixturesOf(test))
        fixtures.emplace_back(name, file.textOf(span));
    const std::function<void(const code::Statement&)> adopt = [&](const code::Statement& owner) {
        for (const code::Statement& statement : owner.inner) {
            if (statement.line > line)
                break;
            if (statement.lastLine > line || !file.syntax().hasBlockScopes)
                adopt(statement);
            QStringList values;
            for (const code::TestFile::Literal& literal : file.literalsIn(statement.value))
                values.append(literal.value);
            for (const QString& name : file.declaredIn(
                     statement.hasBody() && statement.value.size() == 0 ? statement.head() : statement.span))
                variables.push_back({name, name, makerOf(file, statement.value), {}, values});
        }
    };
    adopt(test);
}

bool TestBody::isUsedAfter(const QString& name, std::size_t step, std::size_t piece) const
{
    const QRegularExpression use(uR"((?<![\w.$])%1(?![\w$]))"_s.arg(QRegularExpression::escape(name)));
    for (; step < steps.size(); ++step, piece = 0) {
        for (; piece < steps[step].pieces.size(); ++piece) {
            const QString& text = steps[step].pieces[piece].text;
            if (text.contains(use) && !text.startsWith(frame.language().calls.comment))
                return true;
        }
    }
    return false;
}

QString TestBody::codeOf(std::size_t step, bool keepsResults) const
{
    const code::Language& language = frame.language();
    const code::TestSyntax& syntax = *language.testSyntax;
    const StepCode& written = steps[step];
    QStringList lines;
    for (const QString& note : written.notes)
        lines.append(commentLine(lines.isEmpty() ? u"TODO: "_s + note : note, language));
    if (!written.notes.isEmpty())
        lines.append(syntax.failure.arg(stringLiteral(written.text, language, frame.quotes())));
    for (std::size_t at = 0; at < written.pieces.size(); ++at) {
        const Piece& piece = written.pieces[at];
        QStringList unused = keepsResults ? QStringList() : piece.declares;
        unused.removeIf([&](const QString& name) { return name == u"_" || isUsedAfter(name, step, at + 1); });
        const bool isUnbound = !piece.unbound.isEmpty() && !unused.isEmpty() && unused.size() == piece.declares.size();
        lines.append((isUnbound ? piece.unbound : piece.text) +
                     (piece.isAdded ? u"  "_s + commentLine(Tr::tr("added"), language) : QString()));
        for (const QString& name : isUnbound || syntax.discard.isEmpty() ? QStringList() : unused)
            lines.append(syntax.discard.arg(name));
    }
    return lines.join(u'\n');
}

QString TestBody::markedStep(std::size_t step, const ModelCode& style, const QString& unit)
{
    const code::Language& language = frame.language();
    const QString body = codeOf(step, false);
    const code::TestFile& file = style.file();
    const std::vector calls =
        style.marker ? file.callsIn(style.marker->span) : std::vector<const code::TestFile::CallSite*>();
    const auto call = std::ranges::find_if(calls, [](const auto* each) { return !each->arguments.empty(); });
    // What a block declares would not reach the later steps.
    const bool sharesNames =
        language.testSyntax->hasBlockScopes && std::ranges::any_of(steps[step].pieces, [&](const Piece& piece) {
            return std::ranges::any_of(piece.declares,
                                       [&](const QString& name) { return isUsedAfter(name, step + 1, 0); });
        });
    const QString text = numberingOf(style, step + 1) + steps[step].text.simplified();
    if (call == calls.end() || (style.marker->hasBody() && (sharesNames || body.isEmpty())))
        return (commentLine(text, language) + u'\n' + body).trimmed();
    const code::Statement& marker = *style.marker;
    const code::Span words{(*call)->arguments.front().span.start,
                           (marker.hasBody() ? (*call)->arguments.front() : (*call)->arguments.back()).span.end};
    // The model may keep what its step gives.
    const qsizetype start = marker.value.size() > 0 && marker.hasBody() ? marker.value.start : marker.span.start;
    frame.provideAll({start, words.start}, style.origin, file.declaredIn(file.parameterListOf(style.origin.test())));
    std::vector<Replacement> replacements = {{words, stringLiteral(text, language, file.textOf(words))}};
    // A `with` may open other things beside its step.
    if (const QString rest = file.textOf({(*call)->span.end, marker.head().end});
        marker.hasBody() && rest.startsWith(u','))
        replacements.push_back({{(*call)->span.end, (*call)->span.end + rest.lastIndexOf(u':')}, {}});
    const QString head = rewritten(file, {start, marker.head().end}, replacements).trimmed();
    if (!marker.hasBody())
        return (head + u'\n' + body).trimmed();
    const QString tail = (marker.hasShortBody ? u"}"_s : QString()) + rewritten(file, marker.tail()).trimmed();
    return head + (marker.hasShortBody ? u" {\n"_s : u"\n"_s) + indented(body, unit) +
           (tail.isEmpty() ? tail : u'\n' + tail);
}

QString TestBody::parameterList() const
{
    QStringList declarations;
    for (const auto& [name, declaration] : fixtures)
        declarations.append(declaration);
    // Those with defaults come last.
    std::ranges::stable_partition(declarations, [](const QString& each) { return !each.contains(u'='); });
    const bool isBraced = frame.language().calls.bracesKeywordArguments && !declarations.isEmpty();
    return (isBraced ? u"({ %1 })"_s : u"(%1)"_s).arg(declarations.join(u", "));
}

QString TestBody::headOf(DraftedCase& drafted, bool awaits)
{
    static const QRegularExpression titled(u"^@[\\w.]*(DisplayName|title)\\b"_s);
    static const QRegularExpression marksTest(u"^@\\w*Test\\b"_s);
    const Origin& style = frame.style();
    const code::TestFile& file = *style.file;
    const code::Statement& test = style.test();
    const QString oldName = file.textOf(test.name);
    const bool hasTitle = !file.literalsIn(test.name).empty();
    drafted.testName =
        hasTitle ? drafted.title.simplified() : freeName(nameLike(drafted.title, oldName, file.language()));
    frame.reserve(drafted.testName);

    QStringList lines;
    qsizetype start = test.span.start;
    for (const code::Span decorator : file.decoratorsIn({test.span.start, test.name.start})) {
        const QString text = rewritten(file, decorator);
        start = decorator.end;
        const bool isKept = text.contains(titled) || text.contains(marksTest) ||
                            (!isParticular(text) && isCustomary(decorator, file, *style.groups().back()));
        const QString name = text.section(u'(', 0, 0);
        const bool isBare = text.contains(titled) || text.contains(marksTest);
        const bool isReplaced =
            std::ranges::any_of(decorators, [&](const QString& own) { return own.startsWith(name + u'('); });
        if (isKept && !isReplaced &&
            frame.provideAll({decorator.start, isBare ? decorator.start + name.size() : decorator.end}, style))
            lines.append(text.contains(titled) ? u"%1(%2)"_s.arg(name, stringLiteral(drafted.title, file.language()))
                         : isBare              ? name
                                               : text);
    }
    while (file.textOf({start, start + 1}).trimmed().isEmpty() && start < test.name.start)
        ++start;
    const code::Span list = file.parameterListOf(test);
    std::vector<Replacement> replacements = {
        {test.name, hasTitle ? stringLiteral(drafted.testName, file.language(), oldName) : drafted.testName}};
    if (list.size() > 0 && (!fixtures.empty() || !file.fixturesOf(test).empty()))
        replacements.push_back({list, parameterList()});
    frame.provideAll({start, test.name.start}, style);
    frame.provideAll({replacements.size() > 1 ? list.end : test.name.end, test.head().end}, style);
    QString head = rewritten(file, {start, test.head().end}, replacements).trimmed();
    static const QRegularExpression function(uR"(^def |\bfunction\b(?= *\()|\([^()]*\) *=>)"_s);
    if (const qsizetype at = head.lastIndexOf(function); awaits && at >= 0 && !head.contains(u"async "))
        head.insert(at, u"async ");
    if (throws && !head.contains(u" throws ") && head.endsWith(u'{'))
        head.insert(head.size() - 1, u"throws Exception ");
    return (lines << decorators << head).join(u'\n');
}

QString TestBody::render(const ModelCode& style, DraftedCase& drafted)
{
    const code::TestFile& file = style.file();
    const code::Statement& test = style.origin.test();
    QString unit = test.inner.empty()
                       ? QString()
                       : file.indentAt(test.inner.front().span.start).mid(file.indentAt(test.span.start).size());
    unit = unit.isEmpty() ? u"    "_s : unit;
    QStringList parts;
    for (std::size_t step = 0; step < steps.size(); ++step)
        parts.append(markedStep(step, style, unit));
    const bool isSpaced =
        !style.marker || std::ranges::adjacent_find(test.inner, [](const auto& one, const auto& next) {
                             return next.line > one.lastLine + 1;
                         }) != test.inner.end();
    const QString head =
        headOf(drafted, std::ranges::any_of(parts, [](const QString& part) { return part.contains(u"await "); }));
    int line = int(head.count(u'\n')) + 1;
    for (qsizetype step = 0; step < parts.size(); ++step) {
        drafted.steps[step].line = line;
        drafted.steps[step].lastLine = line + int(parts[step].count(u'\n'));
        line = drafted.steps[step].lastLine + (isSpaced ? 2 : 1);
    }
    // A test that does nothing must not pass.
    if (std::ranges::all_of(steps, [](const StepCode& step) { return step.pieces.empty() && step.notes.isEmpty(); }))
        parts.append(file.syntax().failure.arg(stringLiteral(drafted.title, file.language())));
    const QString tail = rewritten(file, test.tail()).trimmed();
    return head + u'\n' + indented(parts.join(isSpaced ? u"\n\n"_s : u"\n"_s), unit) +
           (tail.isEmpty() ? tail : u'\n' + tail);
}

} // namespace tl::drafting
