// usage: completion-benchmark [FOLDER]
//
// Times completions through `testloom-cli lsp`, from sending the edited text to having read the answer. The suite is
// the folder's, or else a made-up one of the usual size in Python. Each trial takes the code out of one step.

#include "../cli/server_client.h"
#include "usual_corpus.h"

#include "core/base/source_text.h"
#include "core/importing/import.h"
#include "core/store/corpus_store.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

#include <algorithm>
#include <cstdio>
#include <map>
#include <set>

using namespace tl;

namespace {

constexpr std::size_t trials = 200;
constexpr int libraryModules = 40;

/// "lib17.start_cache" is `start_cache_17` in one of the library's modules.
struct PythonName {
    explicit PythonName(const QString& function)
    {
        const int number = function.section(u'.', 0, 0).mid(3).toInt();
        module = u"module%1"_s.arg(number % libraryModules);
        name = u"%1_%2"_s.arg(function.section(u'.', 1)).arg(number);
    }

    QString module;
    QString name;
};

void writeUsualSuite(const QString& folder)
{
    const benchmark::UsualCorpus usual;
    std::map<QString, QString> files = {{u"library/__init__.py"_s, {}}};
    QHash<QString, QString> calls;
    for (const Function& function : usual.corpus().functions) {
        const PythonName python(function.name);
        QStringList parameters;
        QStringList arguments;
        for (const Parameter& parameter : function.parameters) {
            parameters << parameter.name;
            arguments << u"\"%1\""_s.arg(parameter.values.first());
        }
        files[u"library/%1.py"_s.arg(python.module)] += u"def %1(%2):\n    \"\"\"%3\"\"\"\n    return {}\n\n\n"_s.arg(
            python.name, parameters.join(u", "_s), function.description);
        calls[function.name] = u"%1(%2)"_s.arg(python.name, arguments.join(u", "_s));
    }
    std::map<QString, std::set<QString>> imports;
    QString testCase;
    for (const Step& step : usual.corpus().steps) {
        const QString file = u"tests/"_s + step.testCase.section(u"::"_s, 0, 0);
        if (std::exchange(testCase, step.testCase) != step.testCase)
            files[file] += u"\n\ndef %1():\n"_s.arg(testCase.section(u"::"_s, 1));
        files[file] += u"    with step(\"%1\"):\n"_s.arg(step.text);
        for (const QString& function : step.functions) {
            files[file] += u"        %1\n"_s.arg(calls[function]);
            const PythonName python(function);
            imports[file].insert(u"from library.%1 import %2\n"_s.arg(python.module, python.name));
        }
    }
    for (const auto& [file, lines] : imports)
        files[file].prepend(u"from allure import step\n"_s + QStringList(lines.begin(), lines.end()).join(QString()));
    for (const Document& document : usual.corpus().documents)
        files[u"docs/"_s + document.name] = document.text;
    for (const auto& [file, text] : files) {
        QDir(folder).mkpath(file.section(u'/', 0, 0));
        saveFile(folder + u'/' + file, text.toUtf8());
    }
}

/// The step's file with the cursor in place of its code, and with the cursor inside its text. Nothing if the step is
/// not written on its line, or is the last of its test.
std::optional<std::pair<QString, QString>> editsOf(const Step& step, const Step& next)
{
    const QStringList lines = sourceLines(step.location.file);
    const int line = step.location.line - 1;
    const qsizetype column = lines.value(line).indexOf(step.text);
    if (column < 0 || next.testCase != step.testCase || next.location.line <= step.location.line + 1)
        return {};
    const QString indentation = lines[line + 1].left(lines[line + 1].indexOf(lines[line + 1].trimmed()));
    QStringList inText = lines;
    inText[line].insert(column + step.text.size() / 2, u'¦');
    return std::pair((lines.first(line + 1) << indentation + u'¦' << lines.sliced(next.location.line - 1)).join(u'\n'),
                     inText.join(u'\n'));
}

struct Timings {
    std::vector<double> milliseconds;
    int unanswered = 0;

    /// Only an answer that offers something is timed.
    void take(testing::EditorClient& editor, const QString& path, const QString& text)
    {
        QElapsedTimer timer;
        timer.start();
        editor.type(path, text);
        if (editor.atCursor(u"completion"_s)[u"items"].toArray().isEmpty())
            ++unanswered;
        else
            milliseconds.push_back(double(timer.nsecsElapsed()) / 1e6);
    }

    void print(const char* title)
    {
        std::ranges::sort(milliseconds);
        const auto at = [&](double share) {
            return milliseconds.empty() ? 0 : milliseconds[std::size_t(share * double(milliseconds.size() - 1))];
        };
        std::printf("%-28s median %5.1f ms, 95%% %5.1f ms, slowest %6.1f ms (%zu answers, and %d empty)\n", title,
                    at(0.5), at(0.95), at(1), milliseconds.size(), unanswered);
    }
};

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QTemporaryDir scratch;
    const QString folder = QCoreApplication::arguments().value(1, scratch.filePath(u"suite"_s));
    if (argc < 2)
        writeUsualSuite(folder);
    const QString project = scratch.filePath(u"suite.testloom"_s);
    importSources(project, {{folder}});
    const Corpus corpus = loadCorpus(ProjectFile::open(project));
    std::printf("%zu functions, %zu steps\n", corpus.functions.size(), corpus.steps.size());
    // This has the project's weights learned and saved, so that the server does not learn them beside the trials.
    QProcess learning;
    learning.start(QCoreApplication::applicationDirPath() + u"/testloom-cli"_s, {u"recommend"_s, project, u"start"_s});
    learning.waitForFinished(-1);

    QElapsedTimer timer;
    timer.start();
    testing::EditorClient editor(folder, {}, {project});
    std::printf("Handshake: %lld ms\n", timer.elapsed());
    editor.next([](const QJsonValue& message) { return message[u"method"] == u"window/logMessage"_s; });
    std::printf("Ready: %lld ms\n", timer.elapsed());

    // The server is still reading test files ahead during the first round. The second has other steps.
    const std::size_t stride = std::max<std::size_t>(corpus.steps.size() / trials, 2);
    for (const std::size_t first : {std::size_t(0), stride / 2}) {
        std::puts(first == 0 ? "At once" : "Afterwards");
        Timings calls;
        Timings wordings;
        for (std::size_t at = first; at + 1 < corpus.steps.size(); at += stride) {
            if (const auto edits = editsOf(corpus.steps[at], corpus.steps[at + 1])) {
                calls.take(editor, corpus.steps[at].location.file, edits->first);
                wordings.take(editor, corpus.steps[at].location.file, edits->second);
            }
        }
        calls.print("Calls in an empty step:");
        wordings.print("Wordings in a step's text:");
    }
    editor.request(u"shutdown"_s);
}
