#include "core/draft/model_code.h"

#include "core/base/tr.h"
#include "core/draft/test_files.h"
#include "core/recommend/function_index.h"

#include <QRegularExpression>

namespace tl::drafting {
namespace {

using code::Statement;
using code::TestFile;

bool isDocstring(const Statement& statement, const TestFile& file)
{
    const std::span literals = file.literalsIn(statement.span);
    return !literals.empty() && literals.front().span == statement.span;
}

/// The statements of the innermost block around `line`, from there up to `end`.
std::vector<const Statement*> statementsFrom(const Statement& owner, int line, int end)
{
    std::vector<const Statement*> found;
    for (const Statement& statement : owner.inner) {
        if (statement.line < line && line <= statement.lastLine && statement.hasBody())
            return statementsFrom(statement, line, end);
        if (statement.line >= line && statement.line < end)
            found.push_back(&statement);
    }
    return found;
}

/// A step that documentation lists is tied to its statements only by the calls that it was given.
std::vector<const Statement*> statementsOfListed(const Step& step, const TestFile& file, const Statement& test)
{
    std::vector<const Statement*> found;
    QStringList calls = step.code.split(u'\n');
    calls.removeIf([](const QString& line) { return !line.contains(u'(') || line.front().isSpace(); });
    for (const Statement& statement : test.inner) {
        const QString text = file.textOf(statement.span);
        if (calls.removeIf([&](const QString& call) { return text.contains(call); }) > 0)
            found.push_back(&statement);
    }
    return found;
}

} // namespace

std::optional<ModelCode> codeOf(const Model& model, const History& history, TestFiles& files)
{
    const Step& step = *model.step;
    const int line = step.location.line;
    const std::shared_ptr<const TestFile> file = files.parsed(step.location.file);
    if (!file)
        return std::nullopt;
    std::vector<const Statement*> ancestry = file->ancestryAt(line);
    // A comment that lists the steps stands above its test.
    if (ancestry.size() > 1 && ancestry.back()->lastLine < line)
        ancestry.pop_back();
    if (const Statement& group = *ancestry.back(); group.kind == Statement::Kind::Group) {
        const auto next = std::ranges::upper_bound(group.inner, line, {}, &Statement::line);
        if (next == group.inner.end() || next->kind != Statement::Kind::Test)
            return std::nullopt;
        ancestry.push_back(&*next);
    }
    ModelCode found{model, {file, std::move(ancestry)}};
    const Statement& test = found.origin.test();
    const bool isTitle = line == file->lineAndColumnOf(test.name.start).first + 1;
    found.isWholeTest = isTitle;
    const bool isInDocstring =
        !test.inner.empty() && isDocstring(test.inner.front(), *file) && line <= test.inner.front().lastLine;
    found.statements = !isTitle && (isInDocstring || line <= file->lineAndColumnOf(test.body.start).first)
                           ? statementsOfListed(step, *file, test)
                           : statementsFrom(test, line, history.nextLineAfter(step));
    std::erase_if(found.statements, [&](const Statement* statement) { return isDocstring(*statement, *file); });
    if (!found.statements.empty() && found.statements.front()->line == line && !isTitle) {
        found.marker = found.statements.front();
        found.statements.erase(found.statements.begin());
        if (found.marker->hasBody()) {
            found.statements.clear();
            for (const Statement& statement : found.marker->inner)
                found.statements.push_back(&statement);
        }
    }
    // A check under a comment of its own is no part of the action above it.
    const auto check = std::ranges::adjacent_find(found.statements, [&](const Statement* one, const Statement* next) {
        return file->isAssertion(*next) && file->textOf({one->span.end, next->span.start})
                                               .section(u'\n', 1)
                                               .contains(file->language().calls.comment);
    });
    if (check != found.statements.end() && !isTitle && !found.marker && !isCheck(step) &&
        std::all_of(check + 1, found.statements.end(),
                    [&](const Statement* each) { return file->isAssertion(*each); }) &&
        step.functions.size() == 1)
        found.statements.erase(check + 1, found.statements.end());
    return found.statements.empty() ? std::nullopt : std::optional(found);
}

const Function* functionOf(const TestFile::CallSite& call, const Step& step, const History& history)
{
    const auto found =
        std::ranges::find_if(step.functions, [&](const QString& name) { return bareName(name) == call.name; });
    return found == step.functions.end() ? nullptr : history.functionNamed(*found);
}

const Statement* producerOf(const QString& name, qsizetype offset, const TestFile& file, const Statement& function)
{
    const auto sets = [&](const TestFile::Name& each) {
        return each.text == name && each.role != TestFile::Name::Role::Use;
    };
    const auto declares = [&](const Statement& statement) { return file.declaredIn(statement.span).contains(name); };
    for (auto statement = function.inner.rbegin(); statement != function.inner.rend(); ++statement) {
        if (statement->span.start >= offset)
            continue;
        if (const Statement* inner = producerOf(name, offset, file, *statement);
            inner && (statement->span.end > offset || declares(*statement)))
            return inner;
        // A declaration counts before a later assignment, which only a hook may make to a variable of its group.
        const bool assigns = file.isHook(function) && std::ranges::any_of(file.namesIn(statement->head()), sets);
        if (statement->span.end <= offset && (declares(*statement) || assigns))
            return &*statement;
    }
    return nullptr;
}

QString pathAfter(const code::TestFile::CallSite& call, code::Span value, const code::TestFile& file)
{
    static const QRegularExpression path(uR"(^(\.\w+(\(\))?|\[(["']\w+["']|\d+)\])*(\.\w+|\[(["']\w+["']|\d+)\])$)"_s);
    const QString rest = call.span.start == value.start && call.span.end < value.end
                             ? file.textOf({call.span.end, value.end})
                             : QString();
    return rest.contains(path) ? rest : QString();
}

QString makerOf(const TestFile& file, code::Span value)
{
    value.end -= file.textOf(value).endsWith(u';') ? 1 : 0;
    for (const TestFile::CallSite* call : file.callsIn(value)) {
        // A step's marker hands on what its lambda gives.
        if (call->span.end == value.end && call->name == u"step" && call->arguments.size() > 1)
            return makerOf(file, call->arguments.back().value);
        if (call->span.end == value.end)
            return call->name;
    }
    return {};
}

} // namespace tl::drafting
