#include "core/draft/drafter.h"

#include "core/base/tr.h"
#include "core/draft/code_text.h"
#include "core/draft/planning.h"
#include "core/draft/step_writer.h"
#include "core/draft/style.h"
#include "core/draft/test_files.h"
#include "core/text/checking_verbs.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace tl {
namespace {

using namespace drafting;

StepRole roleOfText(const QString& text)
{
    return opensWithCheckingVerb(text) || text.startsWith(u"Then ") ? StepRole::Check : StepRole::Unknown;
}

std::vector<CasePlan> plansOf(std::span<const CaseToDraft> cases, const History& history, const Progress& progress)
{
    std::vector<CasePlan> plans;
    for (const CaseToDraft& each : cases) {
        CasePlan& plan = plans.emplace_back(CasePlan{each.title, {}});
        for (const StepToDraft& step : each.steps) {
            progress.check();
            plan.steps.push_back(planStep(step, plan.steps, each.steps.size() == 1, history));
            if (&step != &each.steps.back())
                lookAhead(plan.steps, (&step)[1], history);
        }
    }
    return plans;
}

void writeCode(Draft& draft, std::span<const CasePlan> plans, const ModelCode& style, History& history,
               TestFiles& files, const Progress& progress)
{
    FileFrame frame(style.origin, draft.path);
    const QString gap =
        frame.language().testSyntax->hasBlockScopes || style.origin.groups().size() > 1 ? u"\n\n"_s : u"\n\n\n"_s;
    QString tests;
    for (const CasePlan& plan : plans) {
        TestBody body(frame);
        DraftedCase& drafted = draft.cases.emplace_back(DraftedCase{plan.title});
        for (const StepPlan& step : plan.steps) {
            progress.check();
            drafted.steps.push_back(writeStep(body, step, history, files));
        }
        tests += tests.isEmpty() ? QString() : gap;
        const int before = int(tests.count(u'\n'));
        tests += body.render(style, drafted);
        for (DraftedStep& step : drafted.steps) {
            step.line += before;
            step.lastLine += before;
        }
        frame = body.frame;
    }
    const auto [text, firstLine] = frame.render(tests, plans.front().title);
    draft.text = text;
    for (DraftedCase& drafted : draft.cases) {
        for (DraftedStep& step : drafted.steps) {
            step.line += firstLine;
            step.lastLine += firstLine;
        }
    }
}

/// In a language that calls by phrases, it is the lines that a draft of the step alone has.
Implementation phraseImplementation(const StepPlan& plan, const QString& path, const QString& text,
                                    const code::Language& language, History& history)
{
    Draft draft{path, {}, {}};
    const std::array cases = {CasePlan{plan.step->text, {plan}}};
    (language.calls.isTabular ? writeTabularSuite : writeFeature)(draft, cases, {}, history);
    const DraftedStep& step = draft.cases.front().steps.front();
    const QStringList lines = draft.text.split(u'\n');
    Implementation result{.function = {}, .isSettled = step.isSettled()};
    QStringList own = lines.mid(step.line - 1, step.lastLine - step.line + 1).mid(language.calls.isTabular ? 1 : 0);
    std::ranges::for_each(own, [](QString& line) { line = line.trimmed(); });
    result.code = own.join(u'\n');
    QStringList imports = lines.filter(QRegularExpression(u"^(Library|Resource) "_s));
    imports.removeIf(
        [&](const QString& line) { return text.contains(line.section(u' ', 1, 1, QString::SectionSkipEmpty)); });
    const qsizetype settings = text.indexOf(u"*** Settings ***");
    const int line = settings < 0 ? 0 : int(text.first(settings).count(u'\n')) + 1;
    if (!imports.isEmpty())
        result.edits.push_back(
            {line, 0, line, 0, (settings < 0 ? u"*** Settings ***\n%1\n\n"_s : u"%1\n"_s).arg(imports.join(u'\n'))});
    return result;
}

Implementation codeImplementation(const StepPlan& plan, TestBody body, History& history, TestFiles& files)
{
    const std::size_t fixtures = body.fixtures.size();
    const DraftedStep drafted = writeStep(body, plan, history, files);
    Implementation result{
        .function = {}, .code = body.codeOf(0, true), .isSettled = drafted.isSettled(), .edits = body.frame.edits()};
    const code::TestFile& file = *body.frame.style().file;
    if (const code::Span list = file.parameterListOf(body.frame.style().test());
        list.size() > 0 && body.fixtures.size() > fixtures) {
        const auto [line, column] = file.lineAndColumnOf(list.start);
        const auto [endLine, endColumn] = file.lineAndColumnOf(list.end);
        result.edits.push_back({line, column, endLine, endColumn, body.parameterList()});
    }
    return result;
}

} // namespace

QStringList DraftedStep::openParameters() const
{
    QStringList names;
    for (const DraftedValue& value : values) {
        if (value.isOpen)
            names.append(value.parameter);
    }
    return names;
}

Drafter::Drafter(Recommender recommender, const Drafter* earlier)
    : m_recommender(std::move(recommender)), m_files(earlier ? earlier->m_files : std::make_shared<TestFiles>())
{
}

void Drafter::readAhead(const Progress& progress) const
{
    // A parsed file takes many times its size in memory.
    qint64 bytesLeft = 4 << 20;
    QHash<QString, int> steps;
    for (const Step& step : m_recommender.corpus().steps) {
        if (!step.code.isEmpty())
            ++steps[step.location.file];
    }
    QStringList paths = steps.keys();
    std::ranges::sort(paths, std::greater(), [&](const QString& path) { return steps[path]; });
    for (const QString& path : paths) {
        progress.check();
        if (bytesLeft -= QFileInfo(path).size(); bytesLeft < 0)
            return;
        m_files->parsed(path);
    }
}

Draft Drafter::draft(std::span<const CaseToDraft> cases, const QString& place, const Progress& progress) const
{
    std::vector<CaseToDraft> prepared(cases.begin(), cases.end());
    if (prepared.empty())
        throw Error(Tr::tr("There is no case to draft."));
    for (CaseToDraft& each : prepared) {
        each.title = each.title.trimmed().isEmpty() && !each.steps.empty() ? each.steps.front().text : each.title;
        for (StepToDraft& step : each.steps)
            step.role = step.role == StepRole::Unknown ? roleOfText(step.text) : step.role;
    }
    History history(m_recommender);
    const std::vector<CasePlan> plans = plansOf(prepared, history, progress);
    const Style style = chooseStyle(plans, place, history, *m_files);
    Draft draft{style.path, {}, {}};
    if (style.model)
        writeCode(draft, plans, *style.model, history, *m_files, progress);
    else
        (style.language->calls.isTabular ? writeTabularSuite : writeFeature)(draft, plans, style.file, history);
    return draft;
}

std::vector<Implementation> Drafter::implement(const QString& path, const QString& text, int line, const QString& step,
                                               int count) const
{
    const code::Language* language = code::formatOfFile(path).first;
    std::optional<TestBody> body;
    if (language && language->testSyntax) {
        const auto file = std::make_shared<const code::TestFile>(path, text);
        std::vector<const code::Statement*> ancestry = file->ancestryAt(line + 1);
        if (ancestry.back()->kind == code::Statement::Kind::Group)
            return {};
        body.emplace(FileFrame(Origin{file, std::move(ancestry)}));
        body->adoptTest(line);
    }
    History history(m_recommender);
    StepToDraft wanted{step, roleOfText(step)};
    const StepPlan proposed = planStep(wanted, {}, false, history);
    std::vector<Implementation> found;
    for (const Recommendation& result : language ? proposed.answer.results : std::vector<Recommendation>()) {
        if (std::ssize(found) == count)
            break;
        // The first is what a draft would have. Whoever takes another has picked its function.
        const QString& name = history.function(result.function).name;
        StepPlan plan = proposed;
        if (!found.empty() || plan.functions.empty()) {
            wanted.functions = QStringList(name);
            plan.functions = {result.function};
            plan.models = history.modelsFor(step, result.function, 2);
        }
        Implementation next = body ? codeImplementation(plan, *body, history, *m_files)
                                   : phraseImplementation(plan, path, text, *language, history);
        next.function = name;
        next.probability = result.probability;
        found.push_back(std::move(next));
    }
    return found;
}

bool namesFile(const QString& place)
{
    const QFileInfo info(place);
    return !place.isEmpty() && !info.isDir() && !place.endsWith(u'/') && (info.exists() || !info.suffix().isEmpty());
}

void saveDraft(const Draft& draft)
{
    QDir().mkpath(QFileInfo(draft.path).path());
    QFile file(draft.path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        throw Error(QFileInfo(draft.path).exists() || QFileInfo(draft.path).isSymLink()
                        ? Tr::tr("The file exists, and a draft never overwrites one. Choose another name.")
                        : file.errorString(),
                    draft.path);
    if (const QByteArray bytes = draft.text.toUtf8(); file.write(bytes) != bytes.size() || !file.flush()) {
        const QString cause = file.errorString();
        file.remove();
        throw Error(cause, draft.path);
    }
}

} // namespace tl
