// Reads test code, times both phases, and compares the steps with a history that was derived some other way.
//   code-benchmark HISTORY.jsonl FOLDER... [--differences]

#include "core/base/input.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/code/code.h"

#include <QDirIterator>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTextStream>

using namespace tl;

namespace {

CodeSource summarizeFolder(const QString& folder)
{
    CodeSource source{.folder = QDir(folder).absolutePath(), .files = {}};
    for (QDirIterator walk(source.folder, QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
         walk.hasNext();) {
        if (const QString path = walk.next(); isCodeFile(path, {}))
            source.files.push_back({QDir(folder).relativeFilePath(path), {}});
    }
    std::ranges::sort(source.files, {}, &CodeFile::path);
    parallelFor(source.files.size(), [&](std::size_t index) {
        CodeFile& file = source.files[index];
        const QString path = source.folder + u'/' + file.path;
        try {
            Warnings warnings;
            file.summary = summarizeCode(path, readText(path), warnings);
        } catch (const Error& error) {
            qWarning("%s", error.what());
        }
    });
    std::erase_if(source.files, [](const CodeFile& file) { return file.summary.isEmpty(); });
    return source;
}

/// Steps are the same if their file's name, their test and their letters are.
QString keyOf(const QString& testCase, const QString& text)
{
    static const QRegularExpression others(uR"(\PL+)"_s);
    const QString file = testCase.section(u"::"_s, 0, 0).section(u'/', -1);
    return file + u' ' + testCase.section(u"::"_s, -1) + u' ' + text.toLower().remove(others);
}

struct Agreement {
    int theirSteps = 0;
    int sharedSteps = 0;
    qsizetype theirLinks = 0;
    qsizetype ourLinks = 0;
    qsizetype sharedLinks = 0;
};

/// Takes from `candidates` the step that has most of `functions`, since a test may repeat a text.
const Step* takeClosest(QList<const Step*>& candidates, const QStringList& functions)
{
    const auto best = std::ranges::max_element(candidates, {}, [&](const Step* step) {
        return std::ranges::count_if(functions, [&](const QString& name) { return step->functions.contains(name); });
    });
    return best == candidates.end() ? nullptr : candidates.takeAt(best - candidates.begin());
}

Agreement compare(const QString& history, const std::vector<LinkedCode>& linked, QTextStream& differences)
{
    QHash<QString, QList<const Step*>> ours;
    for (const LinkedCode& source : linked) {
        for (const Step& step : source.steps)
            ours[keyOf(step.testCase, step.text)].append(&step);
    }
    Agreement agreement;
    for (LineReader lines(history); lines.next();) {
        const QJsonObject theirs = QJsonDocument::fromJson(lines.line().toByteArray()).object();
        const QString testCase = theirs[u"case"].toString();
        const QString text = theirs[u"step"].toString();
        const QStringList functions = theirs[u"functions"].toVariant().toStringList();
        const Step* step = takeClosest(ours[keyOf(testCase, text)], functions);
        ++agreement.theirSteps;
        if (!step) {
            differences << "no step\t" << testCase << '\t' << text << '\n';
            continue;
        }
        ++agreement.sharedSteps;
        agreement.theirLinks += functions.size();
        agreement.ourLinks += step->functions.size();
        const QString place = step->location.file + u':' + QString::number(step->location.line);
        for (const QString& name : functions) {
            if (step->functions.contains(name))
                ++agreement.sharedLinks;
            else
                differences << "only theirs\t" << name << '\t' << place << '\n';
        }
        for (const QString& name : step->functions) {
            if (!functions.contains(name))
                differences << "only ours\t" << name << '\t' << place << '\n';
        }
    }
    return agreement;
}

QString share(qsizetype part, qsizetype whole)
{
    return u"%1% (%2 of %3)"_s.arg(100.0 * double(part) / double(std::max<qsizetype>(whole, 1)), 0, 'f', 1)
        .arg(part)
        .arg(whole);
}

void run(QStringList arguments)
{
    QTextStream out(stdout);
    const bool listsDifferences = arguments.removeAll(u"--differences"_s) > 0;
    if (arguments.size() < 2)
        throw Error(u"usage: code-benchmark HISTORY.jsonl FOLDER... [--differences]"_s);

    QElapsedTimer timer;
    timer.start();
    std::vector<CodeSource> sources;
    for (const QString& folder : arguments.mid(1))
        sources.push_back(summarizeFolder(folder));
    out << "summarize: " << timer.restart() << " ms\n";
    const std::vector<LinkedCode> linked = linkCode(sources);
    out << "link: " << timer.elapsed() << " ms\n";
    for (const LinkedCode& source : linked)
        out << "source: " << source.functions.size() << " functions, " << source.steps.size() << " steps\n";

    QString differences;
    QTextStream stream(&differences);
    const Agreement agreement = compare(arguments.front(), linked, stream);
    out << "their steps that we have: " << share(agreement.sharedSteps, agreement.theirSteps) << '\n'
        << "their links that we have: " << share(agreement.sharedLinks, agreement.theirLinks) << '\n'
        << "our links that they have: " << share(agreement.sharedLinks, agreement.ourLinks) << '\n'
        << (listsDifferences ? differences : QString());
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    try {
        run(QCoreApplication::arguments().mid(1));
    } catch (const Error& error) {
        qWarning("%s", error.what());
        return 1;
    }
}
