#include "core/base/source_text.h"
#include "core/base/tr.h"
#include "core/code/languages/gherkin/dialect.h"
#include "core/draft/code_text.h"
#include "core/draft/phrase_drafts.h"
#include "core/draft/planning.h"

#include <QRegularExpression>

namespace tl::drafting {
namespace {

/// A step that is not this like a past one keeps its own words, and needs a new definition.
constexpr double leastLikeness = 0.35;
/// What stands before an unsettled step's words. No definition has it, so the scenario fails there.
constexpr QStringView unsettledMark = u"TODO ";

/// The table or the doc string below a step.
QStringList argumentOf(const Step& step)
{
    const QStringList lines = sourceLines(step.location.file);
    QStringList found;
    bool isInString = false;
    for (qsizetype at = step.location.line; at < lines.size(); ++at) {
        const QString line = lines[at].trimmed();
        const bool isFence = line.startsWith(u"\"\"\"") || line.startsWith(u"```");
        if (!isInString && !isFence && !line.startsWith(u'|'))
            break;
        isInString ^= isFence;
        found.append(u"      "_s + line);
    }
    return found;
}

/// How a definition for a step begins, in the language of the suite's others.
QString skeletonOf(const QString& keyword, const QString& text, const QString& language)
{
    static const QRegularExpression quoted(uR"("[^"]*")"_s);
    static const QRegularExpression number(uR"(\b\d+\b)"_s);
    const code::Language& profile = code::languageNamed(language);
    const QString pattern = QString(text)
                                .replace(quoted, profile.testSyntax->textField.toString())
                                .replace(number, profile.testSyntax->numberField.toString());
    return profile.testSyntax->stepDefinition.arg(keyword, keyword.toLower(), stringLiteral(pattern, profile));
}

class FeatureWriter {
public:
    FeatureWriter(const QString& style, History& history) : m_history(history)
    {
        for (const QString& line : sourceLines(style)) {
            if (const QString text = line.trimmed(); text.startsWith(u'#') && text.contains(u"language"))
                m_dialect = code::GherkinDialect::named(text.section(u':', 1).trimmed())
                                ? text.section(u':', 1).trimmed()
                                : m_dialect;
            else if (!text.isEmpty())
                break;
        }
        const auto defined = std::ranges::find_if(history.corpus().steps, [](const Step& step) {
            return languageOf(step) && !step.functions.isEmpty() && !languageOf(step)->testSyntax;
        });
        const Function* function =
            defined == history.corpus().steps.end() ? nullptr : history.functionNamed(defined->functions.front());
        m_language = function && code::languageNamed(function->language).testSyntax ? function->language : QString();
    }

    QString write(std::span<const CasePlan> cases, std::vector<DraftedCase>& drafted)
    {
        if (m_dialect != u"en")
            m_lines.append(u"# language: "_s + m_dialect);
        m_lines.append(u"%1: %2"_s.arg(keyword(u"feature"_s), cases.front().title.simplified()));
        for (const CasePlan& plan : cases) {
            m_lines << QString() << u"  %1: %2"_s.arg(keyword(u"scenario"_s), plan.title.simplified());
            DraftedCase& scenario = drafted.emplace_back(DraftedCase{plan.title, plan.title.simplified()});
            m_previous.clear();
            for (const StepPlan& step : plan.steps)
                scenario.steps.push_back(writeStep(step));
        }
        if (!m_skeletons.isEmpty())
            m_lines << QString() << u"# "_s + Tr::tr("These steps need definitions:")
                    << u"# "_s + m_skeletons.join(u'\n').replace(u'\n', u"\n# "_s);
        return m_lines.join(u'\n') + u'\n';
    }

private:
    QString keyword(const QString& list) const { return code::GherkinDialect::keywordOf(m_dialect, list); }

    DraftedStep writeStep(const StepPlan& plan)
    {
        const auto own =
            code::BddKeywords::english().stepOf(plan.step->text.simplified(), {.text = {}, .keyword = m_previous});
        const QString text = own ? own->text : plan.step->text.simplified();
        const auto [model, wording] = bestWording(plan);
        DraftedStep drafted{.text = plan.step->text, .answer = plan.answer, .line = int(m_lines.size()) + 1};
        const QStringList argument = model.step ? argumentOf(*model.step) : QStringList();
        QString kind = own && !own->keyword.isEmpty()       ? own->keyword
                       : plan.step->role == StepRole::Check ? u"then"_s
                       : m_previous.isEmpty()               ? u"given"_s
                                                            : u"when"_s;
        if (model.step) {
            drafted.functions = model.step->functions;
            drafted.confidence =
                plan.isPicked() || wording.cost < leastLikeness ? Confidence::High : plan.answer.confidence;
            drafted.values = wording.values;
            drafted.model = model.step->location;
            drafted.doubt = doubtAbout(plan, model);
            if (drafted.isSettled() && !plan.isPicked() && (wording.unplaced > 0 || !argument.isEmpty()))
                drafted.doubt = argument.isEmpty() ? Tr::tr("The step states a value that the code does not use.")
                                                   : Tr::tr("The data below the step is that of a past one.");
            kind = keywordOf(*model.step).value_or(kind);
        } else if (!plan.isPicked() || !plan.functions.empty()) {
            drafted.doubt = Tr::tr("No step definition fits this step.");
            m_skeletons.append(skeletonOf(code::GherkinDialect::keywordOf(u"en"_s, kind).trimmed(), text, m_language));
        }
        for (const QString& note : notesOn(drafted, plan, m_history))
            m_lines.append(u"    # "_s + note.simplified());
        const QString line = !model.step           ? text
                             : drafted.isSettled() ? wording.line
                                                   : unsettledMark.toString() + wording.line;
        m_lines.append(!model.step && drafted.isSettled()
                           ? u"    # "_s + text
                           : u"    "_s + keyword(kind == m_previous ? u"and"_s : kind) + line);
        m_lines += argument;
        m_previous = kind;
        drafted.lastLine = int(m_lines.size());
        return drafted;
    }

    /// Some runners look a step up under its own Given, When or Then, which an And takes from the step before it.
    std::optional<QString> keywordOf(const Step& model) const
    {
        const auto dialect = code::GherkinDialect::named(m_dialect);
        for (const Step* step = &model; step >= m_history.corpus().steps.data() && step->testCase == model.testCase;
             --step) {
            if (const auto written = dialect->steps().stepOf(step->code); written && !written->keyword.isEmpty())
                return written->keyword;
        }
        return std::nullopt;
    }

    std::pair<Model, Rephrasing> bestWording(const StepPlan& plan) const
    {
        std::pair<Model, Rephrasing> best;
        for (const Model& model : plan.models) {
            const std::vector<Call> calls = unpackCalls(model.step->calls);
            if (calls.empty() || languageOf(*model.step)->testSyntax || languageOf(*model.step)->calls.isTabular ||
                (model.likeness < leastLikeness && !plan.isPicked()))
                continue;
            Rephrasing wording = rephrased(calls.front().name, model, *plan.step,
                                           [](const QString& value) { return value.simplified().remove(u'"'); });
            if (!best.first.step || wording.cost < best.second.cost)
                best = {model, std::move(wording)};
        }
        return best;
    }

    History& m_history;
    QString m_dialect = u"en"_s;
    QString m_language;
    QStringList m_lines;
    QStringList m_skeletons;
    QString m_previous;
};

} // namespace

void writeFeature(Draft& draft, std::span<const CasePlan> cases, const QString& style, History& history)
{
    draft.text = FeatureWriter(style, history).write(cases, draft.cases);
}

} // namespace tl::drafting
