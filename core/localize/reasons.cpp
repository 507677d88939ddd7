#include "core/localize/reasons.h"

#include "core/base/tr.h"

#include <algorithm>

namespace tl {
namespace {

constexpr double tellingText = 0.6;
constexpr std::size_t mostMendingChanges = 3;
constexpr qsizetype mostQuotedParts = 3;

QString quotedList(QStringList parts)
{
    parts = parts.mid(0, mostQuotedParts);
    std::ranges::for_each(parts, [](QString& part) { part = u'`' + part + u'`'; });
    return parts.join(u", "_s);
}

QString coverageReason(TestCount running, TestCount all)
{
    if (running.failing == 0)
        return Tr::tr("No failing test runs it.");
    const QString failing = running.failing < all.failing
                                ? Tr::tr("%1 of %2 failing tests").arg(running.failing).arg(all.failing)
                            : all.failing == 1 ? Tr::tr("the failing test")
                            : all.failing == 2 ? Tr::tr("both failing tests")
                                               : Tr::tr("all %1 failing tests").arg(all.failing);
    return running.passing == 0
               ? Tr::tr("Run by %1, and no passing one.").arg(failing)
               : Tr::tr("Run by %1, and %2 passing.").arg(failing, QLocale().toString(running.passing));
}

/// The matches in the failing test that the passing test does not have.
QStringList partsOnlyIn(const QString& failing, const QString& passing, const QRegularExpression& pattern)
{
    QStringList own;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(passing))
        own << match.captured().simplified();
    QStringList parts;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(failing)) {
        if (const QString part = match.captured().simplified(); !own.contains(part) && !parts.contains(part))
            parts << part;
    }
    return parts;
}

const QRegularExpression& checkPattern()
{
    static const QRegularExpression check(
        uR"((?im)^[ \t]*(?:await |self\.|with pytest\.)?(?:assert|expect|require|check|verify|raises|if .*(?:!=|\bwant)).*$)"_s);
    return check;
}

/// The literal values in a test's name and code, less those that its checks only compare with.
QString inputsOf(const TestRecord& test)
{
    static const QRegularExpression expected(uR"((?m)(?:==|!=|\.to[A-Z]\w*\().*$|\A.*\n)"_s);
    return QString(test.code).remove(expected) + u'\n' + test.name.section(u'[', 1);
}

} // namespace

QString trialText(const Localization& localization, const TriedChange& tried)
{
    const auto count = [&](Effect effect) {
        return std::ranges::count_if(tried.testsThat(effect),
                                     [&](int test) { return localization.spectrum->roles[test] != Role::Absent; });
    };
    const qint64 mended = count(Effect::Mended);
    const qint64 broken = std::ssize(tried.brokenTests());
    const int failing = localization.testCount().failing;
    QString effect;
    if (!tried.isBuilt)
        effect = Tr::tr("the code does not build");
    else if (mended == failing && mended > 0)
        effect = failing == 1   ? Tr::tr("the failing test passes")
                 : failing == 2 ? Tr::tr("both failing tests pass")
                                : Tr::tr("all %1 failing tests pass").arg(failing);
    else if (mended > 0)
        effect = (mended == 1 ? Tr::tr("%1 of %2 failing tests passes") : Tr::tr("%1 of %2 failing tests pass"))
                     .arg(mended)
                     .arg(failing);
    else if (count(Effect::Altered) > 0)
        effect = Tr::tr("it fails in another way");
    else
        effect = count(Effect::Same) > 0 ? Tr::tr("it fails as before")
                 : broken == 0           ? Tr::tr("no test fails")
                                         : QString();

    const QString breakage = counted(broken, Tr::tr("%1 passing test fails"), Tr::tr("%1 passing tests fail"));
    if (broken > 0)
        effect = effect.isEmpty() ? breakage : Tr::tr("%1, but %2").arg(effect, breakage);
    else if (mended > 0 && tried.ranWholeSuite)
        effect = Tr::tr("%1 and no other fails").arg(effect);
    else if (mended > 0 && tried.passingTried() > 0)
        effect = Tr::tr("%1 and no other that was tried fails").arg(effect);
    const QString sentence = Tr::tr("%1, %2.").arg(changeText(tried.change), effect);
    return sentence.front().toUpper() + sentence.mid(1);
}

QStringList reasonsOf(const Localization& localization, const RankedLine& entry)
{
    QStringList reasons;
    const auto trials = localization.evidence.trials.find(entry.line);
    const LineTrials tried = trials == localization.evidence.trials.end() ? LineTrials() : trials->second;
    if (tried.mended > 0)
        reasons << trialText(localization, *tried.best);
    const auto found = localization.evidence.clues->find(entry.line);
    const LineClues clues = found == localization.evidence.clues->end() ? LineClues() : found->second;
    if (clues.stack > 0)
        reasons << (localization.isTraced[entry.line] ? Tr::tr("It is in the stack trace.")
                                                      : Tr::tr("Its function is in the stack trace."));
    reasons << coverageReason(localization.recorded->line(entry.line).tests, localization.testCount());
    if (clues.text >= tellingText)
        reasons << Tr::tr("Its function shares %1 with the failing tests.").arg(quotedList(clues.words));
    if (tried.tried > 0 && tried.mended == 0)
        reasons << (tried.effective > 0 ? Tr::tr("Changing it alters the failure.")
                                        : Tr::tr("Changing it makes no difference to the failure."));
    return reasons;
}

std::vector<const TriedChange*> mendingChanges(const Localization& localization)
{
    std::vector<const TriedChange*> changes;
    for (const FailureGroup& cause : localization.groups) {
        std::size_t found = 0;
        for (const RankedLine& entry : localization.lines) {
            const auto trials = localization.evidence.trials.find(entry.line);
            const TriedChange* best = trials == localization.evidence.trials.end() ? nullptr : trials->second.best;
            const auto isMended = [&](int test) {
                return best->effects.contains(test) && best->effects.at(test) == Effect::Mended;
            };
            if (!best || !best->brokenTests().empty() || !std::ranges::all_of(cause.tests, isMended))
                continue;
            if (std::ranges::count(changes, best) == 0)
                changes.push_back(best);
            if (++found == mostMendingChanges)
                break;
        }
    }
    return changes;
}

QString mendingChangeCaption()
{
    return Tr::tr("A change that mends the failing tests. It is a clue, and may not be the right fix.");
}

QStringList adviceOf(const Localization& localization, int test, int nearestFailing)
{
    const Verdict& verdict = localization.verdicts[test];
    const std::vector<TestRecord>& tests = localization.run().tests;
    const TestRecord model = nearestFailing >= 0 ? tests[nearestFailing] : TestRecord();
    QStringList advice;
    if (verdict.lacks != Verdict::Lack::Untried && localization.faultyLines.empty())
        advice << Tr::tr("It was tried against the first suspect, %1.")
                      .arg(lineName(localization.run(), localization.guiltyLines.front()));
    if (verdict.lacks == Verdict::Lack::Check) {
        advice << counted(verdict.trials.survived,
                          Tr::tr("It lacks a check: it still passed with the line broken in %1 way."),
                          Tr::tr("It lacks a check: it still passed with the line broken in %1 ways."));
        // A checking function that the test calls already, with other values, is no news.
        QStringList checks = partsOnlyIn(model.code, tests[test].code, checkPattern());
        const auto isCalled = [&](const QString& check) {
            return tests[test].code.contains(check.section(u'(', 0, 0) + u'(');
        };
        if (!std::ranges::all_of(checks, isCalled))
            checks.removeIf(isCalled);
        if (!checks.isEmpty())
            advice << Tr::tr("Add a check like that of %1: %2.").arg(model.name, quotedList(checks));
    } else if (verdict.lacks == Verdict::Lack::Input) {
        advice << Tr::tr("It lacks an input that reaches the faulty case. Its checks are sound: it fails %1.")
                      .arg(changeText(verdict.trials.caughtBy->change));
        static const QRegularExpression literal(
            uR"re("[^"\n]{0,40}"|'[^'\n]{0,40}'|(?<![\w.])-?\d[\d.]*\b|\b(?:[Tt]rue|[Ff]alse|None|null|nil)\b)re"_s);
        if (const QStringList values = partsOnlyIn(inputsOf(model), inputsOf(tests[test]), literal); !values.isEmpty())
            advice << Tr::tr("%1 differs in the values %2.").arg(model.name, quotedList(values));
    }
    return advice;
}

} // namespace tl
