#include "core/base/source_text.h"
#include "core/base/tr.h"
#include "core/code/languages/gherkin/dialect.h"
#include "core/draft/code_text.h"
#include "core/draft/doubts.h"
#include "core/draft/feature_wording.h"
#include "core/draft/planning.h"

#include <QRegularExpression>

namespace tl::drafting {
namespace {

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
            m_previousFunctions.clear();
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
        const std::optional<FeatureWording> wording = wordingFor(plan, m_previousFunctions, m_dialect, m_history);
        DraftedStep drafted{.text = plan.step->text, .answer = plan.answer, .line = int(m_lines.size()) + 1};
        const QStringList argument = wording && wording->model ? argumentOf(*wording->model) : QStringList();
        const QString kind = wording && !wording->keyword.isEmpty() ? wording->keyword
                             : own && !own->keyword.isEmpty()       ? own->keyword
                             : plan.step->role == StepRole::Check   ? u"then"_s
                             : m_previous.isEmpty()                 ? u"given"_s
                                                                    : u"when"_s;
        if (wording) {
            drafted.functions = wording->functions;
            drafted.confidence = wording->doubt.isEmpty() ? Confidence::High : Confidence::Low;
            drafted.values = wording->phrase.values;
            drafted.model = wording->model ? wording->model->location : Location();
            drafted.doubt = wording->doubt;
            if (drafted.isSettled() && !plan.isPicked() && !argument.isEmpty())
                drafted.doubt = Tr::tr("The data below the step is that of a past one.");
        } else if (!plan.isPicked() || !plan.functions.empty()) {
            drafted.doubt = Tr::tr("No step definition fits this step.");
            m_skeletons.append(skeletonOf(code::GherkinDialect::keywordOf(u"en"_s, kind).trimmed(), text, m_language));
        }
        for (const QString& note : notesOn(drafted, plan, m_history))
            m_lines.append(u"    # "_s + note.simplified());
        const QString line = !wording              ? text
                             : drafted.isSettled() ? wording->phrase.line
                                                   : unsettledMark.toString() + wording->phrase.line;
        m_lines.append(!wording && drafted.isSettled()
                           ? u"    # "_s + text
                           : u"    "_s + keyword(kind == m_previous ? u"and"_s : kind) + line);
        m_lines += argument;
        m_previous = kind;
        m_previousFunctions = drafted.functions;
        drafted.lastLine = int(m_lines.size());
        return drafted;
    }

    History& m_history;
    QString m_dialect = u"en"_s;
    QString m_language;
    QStringList m_lines;
    QStringList m_skeletons;
    /// The keyword and the functions of the step before.
    QString m_previous;
    QStringList m_previousFunctions;
};

} // namespace

void writeFeature(Draft& draft, std::span<const CasePlan> cases, const QString& style, History& history)
{
    draft.text = FeatureWriter(style, history).write(cases, draft.cases);
}

} // namespace tl::drafting
