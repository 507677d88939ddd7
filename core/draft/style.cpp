#include "core/draft/style.h"

#include "core/base/tr.h"
#include "core/draft/code_text.h"
#include "core/draft/test_files.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace tl::drafting {
namespace {

constexpr std::size_t mostFilesTried = 12;

/// The files with steps in code, the fittest first.
std::vector<QString> rankedFiles(std::span<const CasePlan> cases, const QString& folder, const code::Language* language,
                                 const History& history)
{
    QHash<QString, double> likeness;
    for (const CasePlan& plan : cases) {
        for (const StepPlan& step : plan.steps) {
            QHash<QString, double> best;
            for (const Model& model : step.models)
                best[model.step->location.file] = std::max(best.value(model.step->location.file), model.likeness + 0.1);
            for (const auto& [file, value] : best.asKeyValueRange())
                likeness[file] += value;
        }
    }
    std::vector<std::tuple<qsizetype, double, QString>> ranked;
    QSet<QString> seen;
    for (const Step& step : history.corpus().steps) {
        const QString& file = step.location.file;
        if (step.code.isEmpty() || (seen.insert(file), seen.size() == std::ssize(ranked)))
            continue;
        const QString shared = folder + u'/';
        const qsizetype depth = std::count(shared.begin(), std::ranges::mismatch(shared, file).in1, u'/');
        ranked.emplace_back(-(depth * 2 + (QFileInfo(file).path() == folder ? 1 : 0)), -likeness.value(file), file);
    }
    std::ranges::sort(ranked);
    std::vector<QString> files;
    for (const auto& [depth, value, file] : ranked) {
        const code::Language* own = code::formatOfFile(file).first;
        if (files.size() < mostFilesTried && own && (!language || own == language) && QFileInfo::exists(file))
            files.push_back(file);
    }
    return files;
}

/// A step of a test that takes no data, stands in no loop, and is not skipped.
std::optional<ModelCode> plainStepOf(const QString& file, std::span<const CasePlan> cases, const History& history,
                                     TestFiles& files)
{
    static const QRegularExpression special(
        uR"(Parameterized|Repeated|TestFactory|TestTemplate|\.(each|skip|only|fixme|todo|for)\b|^(for|if|while)\b|\.(forEach|map)\(|DescribeTable|^[xfFPX](it|It|describe)\b)"_s);
    std::vector<Model> models;
    for (const CasePlan& plan : cases) {
        for (const StepPlan& step : plan.steps)
            std::ranges::copy_if(step.models, std::back_inserter(models),
                                 [&](const Model& model) { return model.step->location.file == file; });
    }
    std::ranges::stable_sort(models, std::greater(), &Model::likeness);
    for (const Step& step : history.corpus().steps) {
        if (step.location.file == file)
            models.push_back({&step});
    }
    std::optional<ModelCode> best;
    for (const Model& model : models) {
        std::optional<ModelCode> code = codeOf(model, history, files);
        const auto isSpecial = [&](const code::Statement* each) {
            return each != &code->file().root() && code->file().textOf(each->head()).contains(special);
        };
        if (!code || code->origin.test().kind != code::Statement::Kind::Test || code->origin.test().name.size() == 0 ||
            code->origin.test().hasShortBody || std::ranges::any_of(code->origin.ancestry, isSpecial))
            continue;
        if (code->marker)
            return code;
        best = best ? best : code;
    }
    return best;
}

ModelCode blankStyle(const code::Language& language, const QString& path)
{
    const auto file = std::make_shared<const code::TestFile>(path, language.testSyntax->blankFile.toString());
    std::vector<const code::Statement*> ancestry = {&file->root()};
    while (ancestry.back()->kind == code::Statement::Kind::Group)
        ancestry.push_back(&ancestry.back()->inner.back());
    return {{}, {file, ancestry}};
}

/// The style's file name with the title in place of its own words.
QString fileNameLike(const QString& style, const QString& title, const code::Language& language)
{
    static const QRegularExpression parts(
        uR"(^(test_|Test(?=\p{Lu}))?(.*?)((?:[._-](?:test|spec|cy|e2e)s?|Tests?|IT|ST)?\.\w+)$)"_s);
    if (style.isEmpty() && language.testSyntax)
        return QString(language.testSyntax->fileName.toString())
            .replace(u"%1"_s, slugOf(title))
            .replace(u"%2"_s, camelCaseOf(title));
    const QRegularExpressionMatch match =
        parts.match(style.isEmpty() ? language.formats.front().ending.toString() : QFileInfo(style).fileName());
    const QString own = match.captured(2);
    const bool isClass = language.testSyntax && language.testSyntax->namesClassAfterFile;
    // A test_ before the name shows a language that imports its test files, and so takes no hyphen.
    const bool isHyphenated = own.contains(u'-') && match.captured(1).isEmpty();
    const QString words = isClass                                 ? camelCaseOf(title)
                          : !own.isLower() && !own.contains(u'_') ? code::lowerCamelCase(camelCaseOf(title))
                                                                  : slugOf(title, isHyphenated ? u'-' : u'_');
    return match.captured(1) + (isClass && words.front().isDigit() ? u"Case"_s : QString()) + words + match.captured(3);
}

} // namespace

Style chooseStyle(std::span<const CasePlan> cases, const QString& place, const History& history, TestFiles& files)
{
    const QFileInfo given(place);
    const bool isFile = namesFile(place);
    Style style{.language = isFile ? code::formatOfFile(place).first : nullptr};
    if (isFile && !style.language)
        throw Error(Tr::tr("Testloom cannot write tests in a file with this ending."), place);
    const QString absolute = place.isEmpty() ? QString() : QDir::cleanPath(given.absoluteFilePath());
    const QString folder = isFile ? QFileInfo(absolute).path() : absolute;
    for (const QString& file :
         rankedFiles(cases, QFileInfo::exists(folder) ? QFileInfo(folder).canonicalFilePath() : folder, style.language,
                     history)) {
        const code::Language* language = code::formatOfFile(file).first;
        style.model = language->testSyntax ? plainStepOf(file, cases, history, files) : std::nullopt;
        if (style.model || !language->testSyntax) {
            style.language = language;
            style.file = file;
            break;
        }
    }
    const std::vector<Function>& functions = history.corpus().functions;
    if (!style.language)
        style.language = &code::languageNamed(functions.empty() ? QString() : functions.front().language);
    const QString beside = !style.file.isEmpty() ? style.file
                           : functions.empty()   ? QString()
                                                 : functions.front().location.file;
    const QDir directory(folder.isEmpty() ? QFileInfo(beside).absolutePath() : folder);
    style.path = isFile ? absolute : directory.filePath(fileNameLike(style.file, cases.front().title, *style.language));
    for (int number = 2; !isFile && QFileInfo::exists(style.path); ++number)
        style.path = directory.filePath(fileNameLike(
            style.file, slugOf(cases.front().title).left(50) + u' ' + QString::number(number), *style.language));
    if (!style.model && style.language->testSyntax)
        style.model = blankStyle(*style.language, style.path);
    return style;
}

} // namespace tl::drafting
