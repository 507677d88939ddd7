#include "ui/faults/test_details.h"

#include "core/base/tr.h"
#include "core/coverage/trace.h"
#include "core/debugging/localizing.h"
#include "core/localize/caveats.h"
#include "ui/faults/fault_controls.h"

namespace tl {

namespace {

constexpr std::size_t mostFrames = 30;
constexpr qsizetype longestFailure = 4000;

struct Findings {
    Explanation why;
    std::vector<SuggestedCheck> checks;
};

} // namespace

TestDetails::TestDetails(FaultAnalysis& analysis)
    : DetailView("testDetails", Tr::tr("The selected test")), m_analysis(analysis),
      m_explaining(analysis.session().jobs(), this)
{
    for (const auto signal :
         {&FaultAnalysis::analysed, &FaultAnalysis::currentTestChanged, &FaultAnalysis::adviserChanged})
        connect(&analysis, signal, this, &TestDetails::renew);
}

void TestDetails::renew()
{
    const int test = m_analysis.currentTest();
    const RunPtr run = m_analysis.localization() ? m_analysis.subject().run : nullptr;
    m_explaining.cancel();
    if (std::exchange(m_run, run) != run || test < 0)
        setContent(DetailText().paragraph().muted(Tr::tr("Select a test to see why it has its verdict.")));
    if (test < 0)
        return;
    m_explaining.start(
        {},
        [localization = m_analysis.localization(), adviser = m_analysis.adviser(), test](const Progress& progress) {
            Findings findings{explain(*localization, test), {}};
            if (adviser && localization->verdicts[test].isCc)
                findings.checks = adviser->checksFor(test, progress);
            return findings;
        },
        [this, test](const Findings& findings) {
            DetailText text;
            text.title(m_run->tests[test].name);
            addVerdict(text, test, findings.why);
            addAdvice(text, test, findings.why);
            addChecks(text, findings.checks);
            addFailure(text, test);
            addNearest(text, findings.why);
            addSteps(text, test);
            setContent(std::move(text));
        });
}

void TestDetails::addVerdict(DetailText& text, int test, const Explanation& why) const
{
    const Outcome outcome = m_run->tests[test].outcome;
    const Verdict& verdict = m_analysis.localization()->verdicts[test];
    const theme::Hue hue = isFailing(outcome)           ? theme::Hue::Red
                           : outcome == Outcome::Passed ? theme::Hue::Green
                                                        : theme::Hue::Grey;
    text.paragraph().coloured(outcomeText(outcome), hue);
    if (const QString words = verdictText(verdict); !words.isEmpty())
        text.muted(u" · "_s).coloured(words, verdict.isCc ? theme::Hue::Orange : theme::Hue::Green);
    text.muted(u" · "_s).text(why.reason);
    if (outcome != Outcome::Passed || m_analysis.localization()->testCount().failing == 0)
        return;

    const auto toggle = [this, test](bool isCc) {
        return [this, test, isCc] { m_analysis.toggleVerdicts({test}, isCc); };
    };
    if (verdict.source == Verdict::Source::User)
        text.item().link(Tr::tr("Take that back"), toggle(verdict.isCc));
    else
        text.item()
            .link(Tr::tr("Confirm as CC"), toggle(true))
            .muted(u" · "_s)
            .link(Tr::tr("Clear as not CC"), toggle(false));
}

void TestDetails::addAdvice(DetailText& text, int test, const Explanation& why) const
{
    for (const QString& sentence : why.advice)
        addSentence(text.paragraph(), sentence);
    const Verdict& verdict = m_analysis.localization()->verdicts[test];
    if (verdict.isCc && verdict.lacks == Verdict::Lack::Untried && m_analysis.subject().isOwn())
        text.paragraph().muted(Tr::tr("It has not been tried.") + u' ').link(Tr::tr("Find out what it lacks"), [this] {
            m_analysis.requestExperiments();
        });
    if (const TestRecord& record = m_run->tests[test]; !record.file.isEmpty()) {
        text.item().link(Tr::tr("Open in the editor"),
                         [this, file = record.file, line = record.line] { m_analysis.edit(file, std::max(1, line)); });
    }
}

void TestDetails::addNearest(DetailText& text, const Explanation& why) const
{
    if (why.nearestFailing < 0)
        return;
    text.heading(Tr::tr("Nearest failing test")).item();
    addTestLink(text, why.nearestFailing);
    text.muted(u" · "_s + Tr::tr("%1 of their lines in common").arg(percentText(why.similarity, 0)));
    if (!why.sharedLines.empty())
        text.heading(Tr::tr("Suspicious lines that both run"));
    for (const int line : why.sharedLines) {
        text.item().link(shortLineName(*m_run, line), [this, line] { m_analysis.revealLine(line); });
        addEditLink(text, m_analysis, m_run->files[m_run->lines[line].file], m_run->lines[line].number);
        text.muted(u" · "_s + Tr::tr("rank %1").arg(m_analysis.localization()->ranked(line)->rankText()));
    }
}

void TestDetails::addFailure(DetailText& text, int test) const
{
    const TestRecord& record = m_run->tests[test];
    if (const QString message = failureMessage(record.failure); !message.isEmpty())
        text.paragraph().code(message.left(longestFailure));
    if (!record.trace.empty())
        text.heading(Tr::tr("Stack trace, innermost first"));
    for (const TraceFrame& frame : std::span(record.trace).first(std::min(record.trace.size(), mostFrames))) {
        const QString place = frame.file.section(u'/', -1) + u':' + QString::number(frame.line);
        text.item().link(place, [this, frame] { m_analysis.reveal(frame.file, frame.line); });
        addEditLink(text, m_analysis, frame.file, frame.line);
        if (!frame.function.isEmpty())
            text.muted(u" · "_s + frame.function);
    }
    if (record.failure.trimmed() != failureMessage(record.failure)) {
        const QString more = record.failure.size() > longestFailure ? u"…"_s : QString();
        text.heading(Tr::tr("The whole report")).item().code(record.failure.left(longestFailure).trimmed() + more);
    }
}

void TestDetails::addChecks(DetailText& text, const std::vector<SuggestedCheck>& checks) const
{
    if (!checks.empty())
        text.heading(Tr::tr("Checks to add"));
    for (const SuggestedCheck& check : checks) {
        addFunctionLink(text.item(), check.function);
        text.muted(u" · "_s).text(check.reason);
        if (!check.example.isEmpty())
            text.item().code(check.example);
    }
}

void TestDetails::addSteps(DetailText& text, int test) const
{
    if (!m_analysis.adviser() || m_analysis.adviser()->stepsOf(test).empty())
        return;
    text.heading(Tr::tr("Steps"));
    for (int number = 1; const Step& step : m_analysis.adviser()->stepsOf(test)) {
        const Link query{Screen::Recommend, Link::Kind::Step, step.text};
        text.item().muted(u"%1. "_s.arg(number++)).link(step.text, [this, query] { m_analysis.session().go(query); });
        if (!step.location.file.isEmpty())
            addEditLink(text, m_analysis, step.location.file, step.location.line);
        for (const QString& function : step.functions)
            addFunctionLink(text.muted(u" → "_s), function);
    }
}

void TestDetails::addTestLink(DetailText& text, int test) const
{
    const Link link{Screen::Faults, Link::Kind::Test, m_run->tests[test].name};
    text.link(link.name, [this, link] { m_analysis.session().go(link); });
}

void TestDetails::addFunctionLink(DetailText& text, const QString& function) const
{
    text.link(function, [this, function] { m_analysis.session().go({Screen::Graph, Link::Kind::Function, function}); });
}

} // namespace tl
