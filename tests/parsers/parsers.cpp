#include "parsers/parsers.h"

#include "core/base/input.h"
#include "core/code/code.h"
#include "core/corpus/corpus_file.h"
#include "core/corpus/writers.h"
#include "core/coverage/git_diff.h"
#include "core/coverage/read.h"
#include "core/localize/localization.h"
#include "core/text/grammar.h"
#include "parsers/project_parsers.h"
#include "support/zip.h"

#include <QDirIterator>

#include <cmath>

namespace tl::testing {

namespace {

QDir seedFolder()
{
    return sourcePath("tests/parsers/seeds");
}

void checkRun(const QStringList& paths)
{
    const auto run = std::make_shared<const Run>(readRun({paths}).run);
    const auto place = [](const CodeLine& line) { return std::pair(line.file, line.number); };
    require(std::ranges::adjacent_find(run->lines, std::greater_equal(), place) == run->lines.end(),
            "lines are sorted and distinct");
    for (const CodeLine& line : run->lines)
        require(line.file < run->files.size() && line.function < run->functions.size(), "a line's names exist");
    for (const TestRecord& test : run->tests) {
        require(std::ranges::adjacent_find(test.hits, std::greater_equal(), &Hit::line) == test.hits.end(),
                "hits are sorted and distinct");
        for (const Hit& hit : test.hits)
            require(hit.line < run->lines.size() && hit.count > 0, "a hit is a line that ran");
    }
    const LocalizationPtr localization = localize(run);
    for (const RankedLine& line : localization->lines)
        require(std::isfinite(line.score) && line.rank >= 1, "scores are finite");
}

Corpus corpusAt(const QString& path)
{
    return readCorpusFile(CorpusFile::peek(path, "file", {}, true)).corpus;
}

void checkCorpus(const Corpus& corpus, const Scratch& files)
{
    for (const Function& function : corpus.functions)
        require(!function.name.isEmpty(), "a function has a name");
    for (const Step& step : corpus.steps)
        require(!step.text.isEmpty() && !step.testCase.isEmpty(), "a step has a text and a case");
    if (const QByteArray written = historyAsJsonLines(corpus.steps); !written.isEmpty()) {
        require(corpusAt(files.write("again.jsonl", written)).steps.size() == corpus.steps.size(),
                "an exported history reads back whole");
    }
}

void checkCode(const QString& path, const Scratch& files)
{
    CodeSource source{files.path("code"), {}};
    Warnings warnings;
    for (const QString& file : QSet{path, files.path("code/ports.robot"), files.path("code/ports.feature")})
        source.files.push_back({QFileInfo(file).fileName(), summarizeCode(file, readText(file), warnings)});
    std::ranges::sort(source.files, {}, &CodeFile::path);
    const LinkedCode code = linkCode({source}).front();
    QSet<QString> names;
    for (const Function& function : code.functions)
        names.insert(function.name);
    require(names.size() == std::ssize(code.functions), "functions have distinct names");
    checkCorpus({.documents = {}, .functions = code.functions, .steps = code.steps, .glossary = {}, .parses = {}},
                files);
}

void checkText(const QString& text)
{
    for (const QStringView sentence : splitSentences(text)) {
        std::vector<Token> tokens = tokenize(sentence);
        for (const Arc& arc : parseSentence(sentence, tokens))
            require(std::max(arc.head.end(), arc.dependent.end()) <= std::ssize(tokens), "an arc joins real words");
        for (const Token& token : tokens)
            require(token.length > 0 && token.end() <= sentence.size(), "a token lies in its sentence");
    }
}

void checkDiff(const QString& diff)
{
    for (const LineRanges& ranges : changedRanges(diff)) {
        for (const auto& [first, last] : ranges)
            require(0 <= first && first <= last, "a hunk covers a line");
    }
}

/// An Office file around one of its parts.
QString packed(const QString& part, const QByteArray& bytes, const Scratch& files)
{
    if (part.endsWith("document.xml"))
        return files.write("a.docx", zipped({{"word/document.xml", bytes}}));
    const QByteArray parts = "<Relationships><Relationship Id='a' Type='x/worksheet' Target='a.xml'/>"
                             "<Relationship Id='s' Type='x/sharedStrings' Target='s.xml'/></Relationships>";
    return files.write("a.xlsx", zipped({{"xl/workbook.xml", "<w xmlns:r='r'><sheet name='A' r:id='a'/></w>"},
                                         {"xl/_rels/workbook.xml.rels", parts},
                                         {"xl/s.xml", "<sst><si><t>name</t></si></sst>"},
                                         {"xl/a.xml", bytes}}));
}

} // namespace

QStringList parserNames()
{
    QStringList names;
    for (QDirIterator seeds(seedFolder().path(), QDir::Files, QDirIterator::Subdirectories); seeds.hasNext();)
        names << seedFolder().relativeFilePath(seeds.next());
    names.sort();
    return names;
}

QByteArray seedOf(const QString& parser)
{
    return contentOf(seedFolder().filePath(parser));
}

ParserBench::ParserBench()
{
    for (const QString& parser : parserNames())
        m_files.write(parser, seedOf(parser));
}

void ParserBench::feed(const QString& parser, const QByteArray& bytes) const
{
    const QString path = m_files.write(parser, bytes);
    if (parser.startsWith("coverage/gzoltar/"))
        checkRun({m_files.path("coverage/gzoltar/matrix.txt")});
    else if (parser.startsWith("coverage/"))
        checkRun({path, m_files.path("coverage/lcov.info"), m_files.path("coverage/junit.xml")});
    else if (parser.startsWith("code/"))
        checkCode(path, m_files);
    else if (parser.startsWith("project/"))
        checkProjectInput(path);
    else if (parser.startsWith("stored/"))
        checkStoredBytes(parser.section('/', 1), bytes);
    else if (parser.endsWith(".diff"))
        checkDiff(QString::fromUtf8(bytes));
    else if (parser.startsWith("text/"))
        checkText(QString::fromUtf8(bytes));
    else
        checkCorpus(corpusAt(parser.startsWith("packed/") ? packed(parser, bytes, m_files) : path), m_files);
}

} // namespace tl::testing
