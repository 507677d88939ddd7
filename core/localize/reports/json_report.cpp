#include "core/base/json_lines.h"
#include "core/base/tr.h"
#include "core/localize/caveats.h"
#include "core/localize/reports/report.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tl {

namespace {

constexpr double mostExplainedRank = 100;

QJsonValue orNull(std::optional<double> value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

QJsonObject explanationJson(const Run& run, const Explanation& why)
{
    QJsonObject json{{u"reason"_s, why.reason}};
    if (!why.advice.isEmpty())
        json[u"advice"] = why.advice.join(u' ');
    if (why.nearestFailing >= 0) {
        json[u"nearestFailing"] = run.tests[why.nearestFailing].name;
        json[u"similarity"] = why.similarity;
        json[u"sharedLines"] = jsonArrayOf(why.sharedLines, [&run](int line) { return lineName(run, line); });
    }
    return json;
}

QJsonObject frameJson(const TraceFrame& frame)
{
    return {{u"file"_s, frame.file}, {u"line"_s, frame.line}, {u"function"_s, frame.function}};
}

QJsonObject testJson(const FaultReport& report, int test)
{
    const Localization& localization = *report.localization;
    const TestRecord& record = localization.run().tests[test];
    const Verdict& verdict = localization.verdicts[test];
    const auto advice = report.advice.find(test);
    QJsonObject json = advice == report.advice.end() ? QJsonObject() : advice->second.fields;
    json[u"name"] = record.name;
    json[u"outcome"] = isFailing(record.outcome) ? u"fail"_s : u"pass"_s;
    json[u"cc"] = verdict.isCc;
    json[u"ccProbability"] = verdict.probability;
    if (localization.detection.voters > 0 && !isFailing(record.outcome))
        json[u"votes"] = votesFor(localization, test);
    if (verdict.source == Verdict::Source::User)
        json[u"decidedByUser"] = true;
    if (!report.suite.runner.isEmpty())
        json[u"flaky"] = record.outcome == Outcome::Flaky;
    if (verdict.lacks != Verdict::Lack::Untried)
        json[u"lacks"] = verdict.lacks == Verdict::Lack::Check ? u"check"_s : u"input"_s;
    if (!record.failure.isEmpty())
        json[u"failure"] = record.failure;
    if (!record.trace.empty())
        json[u"trace"] = jsonArrayOf(record.trace, frameJson);
    if (const auto why = report.explanations.find(test); why != report.explanations.end())
        json[u"why"] = explanationJson(localization.run(), why->second);
    return json;
}

QJsonArray testsJson(const FaultReport& report)
{
    QJsonArray tests;
    for (int test = 0; const Role role : report.localization->spectrum->roles) {
        const bool isFlaky = report.localization->run().tests[test].outcome == Outcome::Flaky;
        if (role != Role::Absent || (isFlaky && !report.suite.runner.isEmpty()))
            tests.append(testJson(report, test));
        ++test;
    }
    return tests;
}

QJsonArray rankingJson(const Localization& localization, const std::vector<RankedLine>& entries)
{
    const Run& run = localization.run();
    return jsonArrayOf(entries, [&](const RankedLine& entry) {
        const CodeLine& place = run.lines[entry.line];
        // In the order that QJsonObject keeps, which saves it from moving any.
        QJsonObject json;
        json["ef"_L1] = entry.tests.failing;
        json["ep"_L1] = entry.tests.passing;
        json["file"_L1] = run.files[place.file];
        json["line"_L1] = place.number;
        json["rank"_L1] = entry.rank;
        json["rankBefore"_L1] = entry.before.rank;
        json["score"_L1] = entry.score;
        json["ties"_L1] = entry.ties;
        if (const QString code = entry.tests.failing > 0 ? codeOf(run, entry.line) : QString(); !code.isEmpty())
            json["code"_L1] = code;
        if (place.function >= 0)
            json["function"_L1] = run.functions[place.function];
        if (entry.isFaulty || entry.isInnocent)
            json["mark"_L1] = entry.isFaulty ? u"faulty"_s : u"innocent"_s;
        if (localization.isTraced[entry.line])
            json["inTrace"_L1] = true;
        if (!run.sources.empty() && entry.heat > 0 && entry.rank <= mostExplainedRank)
            json["reason"_L1] = reasonsOf(localization, entry).join(u' ');
        return json;
    });
}

QJsonObject changeJson(const Localization& localization, const TriedChange& tried)
{
    const Run& run = localization.run();
    return {{u"file"_s, run.files[tried.file]},
            {u"line"_s, tried.change.line},
            {u"change"_s, changeText(tried.change)},
            {u"mended"_s, QJsonArray::fromStringList(testNames(run, tried.testsThat(Effect::Mended)))},
            {u"wholeSuite"_s, tried.ranWholeSuite},
            {u"diff"_s, diffOf(run, tried)}};
}

QJsonObject differenceJson(const RunDifference& difference)
{
    const auto moveJson = [](const RunDifference::Move& move) {
        return QJsonObject{{u"file"_s, move.place.file},
                           {u"line"_s, move.place.line},
                           {u"rankBefore"_s, move.before ? move.before->rank : QJsonValue()},
                           {u"rank"_s, move.now ? move.now->rank : QJsonValue()}};
    };
    return {{u"against"_s, difference.earlierName},
            {u"newlyFailing"_s, QJsonArray::fromStringList(difference.newlyFailing)},
            {u"mended"_s, QJsonArray::fromStringList(difference.mended)},
            {u"stillFailing"_s, QJsonArray::fromStringList(difference.stillFailing)},
            {u"moved"_s, jsonArrayOf(difference.moves, moveJson)}};
}

QJsonObject coverageJson(const Run& run, const FileCoverage& file)
{
    QJsonObject json{{u"file"_s, run.files[file.file]},
                     {u"executed"_s, file.executed},
                     {u"executedByFailing"_s, file.executedByFailing}};
    if (const std::optional<double> share = coverageShare(run, file)) {
        json[u"executable"] = file.listed;
        json[u"share"] = *share;
    }
    return json;
}

QJsonArray groupsJson(const FaultReport& report)
{
    const Run& run = report.localization->run();
    QJsonArray groups;
    for (const FailureGroup& group : report.localization->groups) {
        QJsonObject json{{u"tests"_s, QJsonArray::fromStringList(testNames(run, group.tests))},
                         {u"sharedLine"_s, group.sharedLine < 0 ? QJsonValue() : lineName(run, group.sharedLine)}};
        if (groups.size() < std::ssize(report.causes)) {
            const Localization& cause = *report.causes[groups.size()];
            json[u"lines"] = rankingJson(cause, report.suspectsOf(cause));
        }
        groups.append(json);
    }
    return groups;
}

QJsonObject costsJson(const Costs& costs)
{
    return {{u"none"_s, costs.none}, {u"flip"_s, costs.flip}, {u"trim"_s, costs.trim}};
}

QJsonObject costRowJson(const CostRow& row)
{
    const auto range = [](CostRange costs) { return QJsonObject{{u"least"_s, costs.least}, {u"most"_s, costs.most}}; };
    return {{u"detector"_s, row.detector},
            {u"combo"_s, row.combo > 0 ? QJsonValue(row.combo) : QJsonValue()},
            {u"ccTests"_s, row.flagged},
            {u"trueCcTests"_s, row.trueCc},
            {u"precision"_s, orNull(row.precision())},
            {u"recall"_s, orNull(row.recall())},
            {u"allAtOnce"_s, costsJson(row.allAtOnce)},
            {u"oneAtATime"_s, QJsonObject{{u"flip"_s, range(row.flipEach)}, {u"trim"_s, range(row.trimEach)}}}};
}

} // namespace

QByteArray jsonReport(const FaultReport& report)
{
    const Localization& localization = *report.localization;
    const Run& run = localization.run();
    QJsonObject json{
        {u"run"_s, report.runName},
        {u"formula"_s, localization.options.formula},
        {u"detector"_s, localization.options.detector},
        {u"strategy"_s, strategyNames()[static_cast<int>(localization.options.strategy)]},
        {u"notes"_s, QJsonArray::fromStringList(localization.notes)},
        {u"warnings"_s, QJsonArray::fromStringList(report.warnings)},
        {u"tests"_s, testsJson(report)},
        {u"lines"_s, rankingJson(localization, report.ranking(Level::Line))},
        {u"functions"_s, rankingJson(localization, report.ranking(Level::Function))},
        {u"files"_s, rankingJson(localization, report.ranking(Level::File))},
        {u"groups"_s, groupsJson(report)},
        {u"coverage"_s,
         jsonArrayOf(localization.coverage, [&run](const auto& file) { return coverageJson(run, file); })},
    };
    json[u"filesLeftOut"] = QJsonArray::fromStringList(localization.spectrum->filesLeftOut());
    if (!report.suite.runner.isEmpty()) {
        json[u"runner"] = report.suite.runner;
        json[u"command"] = QJsonArray::fromStringList(report.suite.command);
        json[u"seconds"] = QJsonObject{{u"recording"_s, report.suite.recordingSeconds},
                                       {u"experiments"_s, localization.trials->seconds}};
        json[u"trials"] = qint64(localization.trials->changes.size());
        json[u"mendingChanges"] = jsonArrayOf(
            mendingChanges(localization), [&](const TriedChange* tried) { return changeJson(localization, *tried); });
    }
    if (report.difference)
        json[u"difference"] = differenceJson(*report.difference);
    if (localization.costs)
        json[u"cost"] = costsJson(*localization.costs);
    if (!report.costRows.empty())
        json[u"comparison"] = jsonArrayOf(report.costRows, costRowJson);
    return jsonLine(json);
}

} // namespace tl
