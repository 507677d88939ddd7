#include "core/coverage/trials.h"

#include "core/base/tr.h"

#include <algorithm>

namespace tl {

std::vector<int> TriedChange::testsThat(Effect effect) const
{
    std::vector<int> tests;
    for (const auto& [test, own] : effects) {
        if (own == effect)
            tests.push_back(test);
    }
    return tests;
}

std::vector<int> TriedChange::brokenTests() const
{
    std::vector<int> tests = testsThat(Effect::Caught);
    std::ranges::copy(testsThat(Effect::Crashed), std::back_inserter(tests));
    return tests;
}

int TriedChange::passingTried() const
{
    return int(std::ranges::count_if(effects, [](const auto& entry) { return entry.second >= Effect::Survived; }));
}

QString changedText(const QStringList& lines, const Change& change)
{
    return lines.join(u'\n').replace(change.offset, change.before.size(), change.after) + u'\n';
}

QString changeText(const Change& change)
{
    const auto shortened = [](const QString& code) {
        constexpr int longest = 48;
        const QString text = code.simplified();
        return u'`' + (text.size() > longest ? text.first(longest - 1) + u'…' : text) + u'`';
    };
    if (change.kind == Change::Kind::Removal)
        return Tr::tr("without %1").arg(shortened(change.before));
    if (change.kind == Change::Kind::Body)
        return Tr::tr("with %1 for its whole body").arg(shortened(change.after));
    return Tr::tr("with %1 for %2").arg(shortened(change.after), shortened(change.before));
}

QString diffOf(const Run& run, const TriedChange& tried)
{
    constexpr qsizetype context = 3;
    const QStringList& before = run.sources.at(tried.file);
    const QStringList after = changedText(before, tried.change).split(u'\n');
    qsizetype first = 0;
    qsizetype end = before.size();
    while (first < end && before[first] == after[first])
        ++first;
    while (end > first && before[end - 1] == after[end - 1])
        --end;
    const qsizetype top = std::max<qsizetype>(0, first - context);
    const qsizetype bottom = std::min(before.size(), end + context);
    QString diff = u"--- a/%1\n+++ b/%1\n@@ -%2,%3 +%2,%3 @@\n"_s.arg(run.files[tried.file], QString::number(top + 1),
                                                                      QString::number(bottom - top));
    const auto add = [&](QChar sign, const QStringList& lines, qsizetype from, qsizetype to) {
        for (const QString& line : lines.mid(from, to - from))
            diff += sign + line + u'\n';
    };
    add(u' ', before, top, first);
    add(u'-', before, first, end);
    add(u'+', after, first, end);
    add(u' ', before, end, bottom);
    return diff;
}

} // namespace tl
