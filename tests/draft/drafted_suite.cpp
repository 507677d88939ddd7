#include "draft/drafted_suite.h"

#include <QJsonArray>
#include <QProcess>
#include <QRegularExpression>

#include <filesystem>

namespace tl::testing {

DraftedSuite::DraftedSuite(const QString& name)
{
    const QString source = sourcePath(name == "sample" ? "resources/sample" : "tests/draft/suites/" + name);
    std::filesystem::copy(source.toStdString(), path("suite").toStdString(), std::filesystem::copy_options::recursive);
    runCli({"import", path("p.testloom"), path("suite")});
}

CliResult DraftedSuite::run(const QStringList& steps, const QString& output) const
{
    return runCli({"draft", path("p.testloom"), write("New case.txt", steps.join('\n').toUtf8()), "--output",
                   path("suite/" + output), "--json"});
}

QString DraftedSuite::draft(const QStringList& steps, const QString& output)
{
    m_case = run(steps, output).json()["cases"][0];
    return QString::fromUtf8(contentOf(m_case["file"].toString()));
}

QString DraftedSuite::code() const
{
    QStringList lines;
    for (const QString& line : QString::fromUtf8(contentOf(m_case["file"].toString())).split('\n')) {
        if (!line.contains(QRegularExpression(R"(^\s*($|#|//|with step\())")))
            lines.append(line.trimmed());
    }
    return lines.join('\n') + '\n';
}

QStringList DraftedSuite::unsettled() const
{
    QStringList steps;
    for (const QJsonValue step : m_case["steps"].toArray()) {
        if (!step["settled"].toBool())
            steps.append(step["step"].toString());
    }
    return steps;
}

int DraftedSuite::statusOf(const QString& program, const QStringList& arguments) const
{
    QProcess process;
    process.setWorkingDirectory(path("suite"));
    process.start(program, arguments);
    return process.waitForFinished(patienceMs) ? process.exitCode() : -1;
}

bool DraftedSuite::passes() const
{
    return statusOf("/usr/bin/python3", {"-m", "pytest", m_case["file"].toString()}) == 0;
}

} // namespace tl::testing
