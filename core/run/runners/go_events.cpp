#include "core/run/runners/go_events.h"

#include "core/coverage/results.h"

namespace tl::go {

TestEvents::TestEvents(const Probes& probes, Listener listener) : m_probes(probes), m_listener(std::move(listener)) {}

void TestEvents::take(const QByteArray& line)
{
    const QByteArrayList fields = line.split('\t');
    const auto text = [&](int index) { return QString::fromUtf8(fields.value(index)); };
    const auto decoded = [&](int index) { return QString::fromUtf8(QByteArray::fromHex(fields.value(index))); };
    const QByteArray& kind = fields.first();
    const QString name = text(1);
    if (kind == "marks") {
        const std::vector<Probe>& probes = m_probes.at(name);
        for (qsizetype index = 2; index < fields.size(); ++index)
            mark(probes.at(fields[index].toUInt()));
    } else if (kind == "time") {
        m_open[m_current].seconds += name.toDouble();
    } else if (kind == "timeout") {
        m_stacks = decoded(1);
    } else if (kind == "start") {
        start(name, text(2), decoded(3), text(4).toInt());
    } else if (name.isEmpty() || !m_open.contains(name)) {
        // A goroutine may use a test that has ended.
        return;
    } else if (kind == "pause") {
        m_current = m_open[name].parent;
    } else if (kind == "resume") {
        m_current = name;
    } else if (kind == "error") {
        m_open[name].hasError = true;
    } else if (kind == "end") {
        end(name, outcomeOfWord(text(2)).value_or(Outcome::Unknown), decoded(3));
    }
}

void TestEvents::takeMarks(const QString& key, const QByteArray& marks)
{
    for (qsizetype index = marks.indexOf('\1'); index >= 0; index = marks.indexOf('\1', index + 1))
        mark(m_probes.at(key).at(index));
}

void TestEvents::mark(const Probe& probe)
{
    OpenTest& test = m_open[m_current];
    test.hasUnsharedLines = test.hasUnsharedLines || !test.own.contains(&probe);
    test.own.insert(&probe);
}

void TestEvents::start(const QString& name, const QString& parent, const QString& file, int line)
{
    OpenTest& above = m_open[parent];
    above.hasSubtests = true;
    // A library may start the subtests, as testify's suites do.
    const bool isOwn = parent.isEmpty() || file.endsWith(u"_test.go");
    m_open[name] = {parent, isOwn ? file : above.file, isOwn ? line : above.line};
    m_current = name;
}

void TestEvents::end(const QString& name, Outcome outcome, const QString& output)
{
    RecordedTest test = testOf(name);
    const OpenTest open = std::move(m_open.extract(name).mapped());
    const bool failedItself = isFailing(outcome) && (open.hasError || !open.hasFailedSubtest);
    test.outcome = outcome;
    test.failure = output;
    OpenTest& above = m_open[open.parent];
    above.ofSubtests.unite(open.own).unite(open.ofSubtests);
    above.subtestSeconds += open.seconds + open.subtestSeconds;
    above.hasFailedSubtest = above.hasFailedSubtest || isFailing(outcome);
    above.hasUnsharedLines = false;
    // The next parallel test may be running already.
    if (m_current == name)
        m_current = open.parent;
    const bool checksMore = outcome == Outcome::Passed && open.hasUnsharedLines;
    m_listener({std::move(test), open.hasSubtests && !failedItself && !checksMore});
}

/// What the tests above it have run so far is its set-up.
RecordedTest TestEvents::testOf(const QString& name) const
{
    const OpenTest& open = m_open.at(name);
    RecordedTest test{.name = name, .seconds = open.subtestSeconds, .file = open.file, .line = open.line};
    std::vector<const Probe*> probes(open.ofSubtests.begin(), open.ofSubtests.end());
    for (auto above = m_open.find(name); above != m_open.end() && !above->first.isEmpty();
         above = m_open.find(above->second.parent)) {
        probes.insert(probes.end(), above->second.own.begin(), above->second.own.end());
        test.seconds += above->second.seconds;
    }
    for (const Probe* probe : probes) {
        std::vector<LineCount>& lines = test.lines[probe->file];
        for (const int line : probe->lines)
            lines.push_back({line});
    }
    for (std::vector<LineCount>& lines : test.lines) {
        std::ranges::sort(lines, {}, &LineCount::number);
        lines.erase(std::ranges::unique(lines, {}, &LineCount::number).begin(), lines.end());
    }
    return test;
}

std::optional<RecordedTest> TestEvents::current() const
{
    return m_current.isEmpty() ? std::nullopt : std::optional(testOf(m_current));
}

} // namespace tl::go
