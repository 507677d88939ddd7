#pragma once

#include "core/coverage/read.h"
#include "core/coverage/results.h"
#include "support/testing.h"

namespace tl::testing {

/// Names and contents.
using Files = QList<std::pair<QString, QByteArray>>;

inline Recording readFolder(const Files& files)
{
    const Scratch scratch;
    for (const auto& [name, content] : files)
        scratch.write(name, content);
    return readRun({{scratch.path()}});
}

/// Reads one file by its name, so that a fault in it is an Error.
inline Recording readNamed(const QByteArray& content)
{
    const Scratch scratch;
    return readRun({{scratch.write("input", content)}});
}

/// "line: message"
inline QString refusalOf(const QByteArray& content)
{
    const Error error = errorOf([&] { readNamed(content); });
    return QString::number(error.line()) + ": " + error.message();
}

/// "t1 pass a.c:1 a.c:2*3; t2 fail", where *3 is a count.
inline QString pictureOf(const Run& run)
{
    QStringList tests;
    for (const TestRecord& test : run.tests) {
        QString text = test.name + ' ' + wordOfOutcome(test.outcome);
        for (const Hit& hit : test.hits) {
            const CodeLine& line = run.lines[hit.line];
            text += ' ' + run.files[line.file] + ':' + QString::number(line.number);
            text += hit.count == 1 ? QString() : '*' + QString::number(hit.count);
        }
        tests.append(text);
    }
    return tests.join("; ");
}

/// Each line's function, or "-".
inline QString functionsOf(const Run& run)
{
    QStringList names;
    for (const CodeLine& line : run.lines)
        names.append(run.functions.value(line.function, "-"));
    return names.join(' ');
}

inline QString warningsOf(const Recording& recording)
{
    QStringList texts;
    for (const Error& warning : recording.origin.warnings)
        texts.append(warning.text());
    return texts.join('\n');
}

#define TL_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))

} // namespace tl::testing
