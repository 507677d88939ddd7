#include "core/coverage/builder.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/coverage/results.h"
#include "core/coverage/source_paths.h"

#include <algorithm>
#include <numeric>

namespace tl {
namespace {

constexpr std::size_t mostPendingHits = 1 << 16;

/// Sorts hits by line, and adds up those of one line.
void compact(std::vector<Hit>& hits)
{
    const auto isNotBefore = [](const Hit& left, const Hit& right) { return left.line >= right.line; };
    if (std::ranges::adjacent_find(hits, isNotBefore) == hits.end())
        return;
    std::ranges::stable_sort(hits, {}, &Hit::line);
    auto kept = hits.begin();
    for (auto hit = kept + 1; hit != hits.end(); ++hit) {
        if (hit->line == kept->line)
            kept->count += std::min(hit->count, UINT32_MAX - kept->count);
        else
            *++kept = *hit;
    }
    hits.erase(kept + 1, hits.end());
    hits.shrink_to_fit();
}

void requireRoom(std::size_t count, std::size_t limit, const char* message)
{
    if (count >= limit)
        throw Error(Tr::tr(message).arg(QLocale().toString(static_cast<qulonglong>(limit))));
}

} // namespace

void limits::requireRoomForTest(std::size_t count)
{
    requireRoom(count, runTests, QT_TRANSLATE_NOOP("Tr", "The coverage has more than %1 tests, which is the limit."));
}

void limits::requireRoomForLine(std::size_t count)
{
    requireRoom(count, runLines,
                QT_TRANSLATE_NOOP("Tr", "The coverage has more than %1 source lines, which is the limit."));
}

void limits::requireRoomForHit(std::size_t count)
{
    requireRoom(count, runHits,
                QT_TRANSLATE_NOOP("Tr", "The tests run more than %1 lines between them, which is the limit."));
}

int RunBuilder::file(const QString& path)
{
    if (const int known = m_fileIndex.value(path, -1); known >= 0)
        return known;
    requireRoom(m_fileIndex.size(), limits::runFiles,
                QT_TRANSLATE_NOOP("Tr", "The coverage names more than %1 files, which is the limit."));
    const QString normal = normalPath(path);
    int index = m_fileIndex.value(normal, -1);
    if (index < 0) {
        index = static_cast<int>(m_files.size());
        m_files.append(normal);
        m_details.emplace_back();
        m_fileIndex.insert(normal, index);
    }
    m_fileIndex.insert(path, index);
    return index;
}

std::uint32_t RunBuilder::lookUpLine(int file, int number)
{
    QHash<int, std::uint32_t>& lines = m_details[file].lines;
    auto found = lines.constFind(number);
    if (found == lines.constEnd()) {
        limits::requireRoomForLine(m_lines.size());
        found = lines.insert(number, static_cast<std::uint32_t>(m_lines.size()));
        m_lines.push_back({file, number});
    }
    m_likelyLine = *found + 1;
    return *found;
}

int RunBuilder::test(const QString& name)
{
    const int known = m_namedTests.value(name, -1);
    return known >= 0 ? known : *m_namedTests.insert(name, addTest({.record = {name}}));
}

int RunBuilder::testOfFile(const QString& path)
{
    const int known = m_fileTests.value(path, -1);
    return known >= 0 ? known : *m_fileTests.insert(path, addTest({.record = {}, .file = path}));
}

int RunBuilder::addTest(DraftTest draft)
{
    limits::requireRoomForTest(m_tests.size());
    m_tests.push_back(std::move(draft));
    return static_cast<int>(m_tests.size()) - 1;
}

void RunBuilder::hit(int test, std::uint32_t line, std::uint32_t count)
{
    if (count == 0)
        return;
    if (test != m_pendingTest || m_pending.size() == mostPendingHits) {
        flush();
        m_pendingTest = test;
    }
    m_pending.push_back({line, count});
}

void RunBuilder::flush()
{
    if (m_pending.empty())
        return;
    std::vector<Hit>& hits = m_tests[m_pendingTest].record.hits;
    m_hitCount -= hits.size();
    if (hits.size() > 2 * m_lines.size())
        compact(hits);
    if (hits.size() + m_pending.size() > hits.capacity())
        hits.reserve(hits.size() + std::max(m_pending.size(), hits.size() / 8));
    hits.insert(hits.end(), m_pending.begin(), m_pending.end());
    m_pending.clear();
    m_hitCount += hits.size();
    limits::requireRoomForHit(m_hitCount);
}

void RunBuilder::addFunction(int file, int first, int last, const QString& name)
{
    if (m_details[file].functions.size() < limits::runLines)
        m_details[file].functions.try_emplace(first, Function{last, name});
}

void RunBuilder::nameFunctions(Run& run)
{
    QHash<QString, int> indexes;
    for (const FileDetails& file : m_details) {
        QList<int> numbers = file.functions.empty() ? QList<int>() : file.lines.keys();
        std::ranges::sort(numbers);
        // The functions that have begun, the innermost last.
        std::vector<const Function*> open;
        auto next = file.functions.begin();
        for (const int number : numbers) {
            for (; next != file.functions.end() && next->first <= number; ++next)
                open.push_back(&next->second);
            while (!open.empty() && open.back()->last > 0 && open.back()->last < number)
                open.pop_back();
            if (open.empty())
                continue;
            const QString& name = open.back()->name;
            if (!indexes.contains(name)) {
                indexes.insert(name, static_cast<int>(run.functions.size()));
                run.functions.append(name);
            }
            m_lines[file.lines.value(number)].function = indexes.value(name);
        }
    }
}

/// Fills the run's files and lines, and returns where each of the builder's lines went.
std::vector<std::uint32_t> RunBuilder::sortLines(Run& run) const
{
    for (qsizetype file = 0; file < m_files.size(); ++file) {
        if (!m_details[file].lines.isEmpty())
            run.files.append(m_files[file]);
    }
    run.files.removeDuplicates();
    std::ranges::sort(run.files);
    std::vector<int> sortedFile;
    sortedFile.reserve(m_files.size());
    for (const QString& path : m_files)
        sortedFile.push_back(static_cast<int>(std::ranges::lower_bound(run.files, path) - run.files.begin()));

    const auto placeOf = [&](std::uint32_t line) {
        return std::pair(sortedFile[m_lines[line].file], m_lines[line].number);
    };
    std::vector<std::uint32_t> order(m_lines.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, placeOf);

    std::vector<std::uint32_t> moved(m_lines.size());
    for (const std::uint32_t line : order) {
        const auto [file, number] = placeOf(line);
        if (run.lines.empty() || run.lines.back().file != file || run.lines.back().number != number)
            run.lines.push_back({file, number, m_lines[line].function});
        moved[line] = static_cast<std::uint32_t>(run.lines.size()) - 1;
    }
    return moved;
}

void RunBuilder::mergeNamesakes()
{
    std::vector<DraftTest> merged;
    QHash<QString, std::size_t> indexes;
    for (DraftTest& draft : m_tests) {
        if (draft.record.name.isEmpty())
            continue;
        const auto known = indexes.constFind(draft.record.name);
        if (known == indexes.constEnd()) {
            indexes.insert(draft.record.name, merged.size());
            merged.push_back(std::move(draft));
            continue;
        }
        TestRecord& first = merged[*known].record;
        first.hits.insert(first.hits.end(), draft.record.hits.begin(), draft.record.hits.end());
        first.outcome = gravest(first.outcome, draft.record.outcome);
        draft = {};
    }
    m_tests = std::move(merged);
}

Run RunBuilder::finish(const Progress& progress) &&
{
    flush();
    Run run;
    nameFunctions(run);
    const std::vector<std::uint32_t> moved = sortLines(run);
    mergeNamesakes();
    run.tests.reserve(m_tests.size());
    for (DraftTest& draft : m_tests) {
        progress.check();
        for (Hit& hit : draft.record.hits)
            hit.line = moved[hit.line];
        compact(draft.record.hits);
        if (draft.uncounted)
            std::ranges::for_each(draft.record.hits, [](Hit& hit) { hit.count = 1; });
        run.tests.push_back(std::move(draft.record));
    }
    return run;
}

} // namespace tl
