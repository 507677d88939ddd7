#include "core/code/link/sections.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/code/link/description.h"
#include "core/code/link/library.h"
#include "core/corpus/digest.h"

namespace tl::code {

namespace {

/// A step keeps the code of this many calls. More would be no example that anybody reads.
constexpr qsizetype mostCallsShown = 12;

struct FileSection {
    std::vector<Function> functions;
    std::vector<Step> steps = {};
    /// The functions that its steps use and that are known only by name. A name may repeat.
    std::vector<Function> absent = {};
    QByteArray digest = {};
};

class SectionBuilder {
public:
    SectionBuilder(const std::map<Symbol, QString>& names, std::span<const Markers> markers)
        : m_names(names), m_markers(markers)
    {
    }

    /// Adds a file's steps to its section, which has its functions already.
    void complete(FileSection& section, const File& file, const std::vector<TracedStep>& steps,
                  const QSet<QByteArray>& known) const
    {
        Digest digest;
        for (const Function& function : section.functions)
            digest.add(function);
        for (const TracedStep& traced : steps) {
            Step& step = section.steps.emplace_back(Step{.testCase = caseName(traced.scope),
                                                         .text = traced.passage.text,
                                                         .role = traced.passage.role,
                                                         .location = {file.absolutePath, traced.passage.line}});
            for (const Use& use : traced.uses) {
                const QString name = nameOf(use, file);
                if (name.isEmpty())
                    continue;
                digest.add(use.origin->excerpt, use.isDirect);
                if (step.functions.contains(name))
                    continue;
                step.functions.append(name);
                if (!use.symbol)
                    section.absent.push_back({.name = name,
                                              .language = file.language().name.toString(),
                                              .location = {file.absolutePath, use.origin->line}});
            }
            digest.add(step.location.line, step.text, int(step.role), step.functions);
        }
        // All else in the steps follows from the file, its summary, and what is in the digest already.
        if (!steps.empty())
            digest.add(file.absolutePath, file.path,
                       QByteArray::number(qulonglong(qHashBits(file.encoded.constData(), file.encoded.size()))));
        section.digest = digest.result();
        if (steps.empty() || known.contains(section.digest))
            return;
        const std::vector<Excerpt> excerpts = decodeExcerpts(file.encoded);
        for (std::size_t index = 0; index < steps.size(); ++index)
            addCode(section.steps[index], steps[index], excerpts);
    }

private:
    /// Empty if the user has excluded the function.
    QString nameOf(const Use& use, const File& user) const
    {
        const QString& name = use.symbol ? m_names.at(use.symbol) : use.name;
        const bool isExcluded =
            m_markers[user.source].excludes(name) || (use.symbol && m_markers[use.symbol.file->source].excludes(name));
        return isExcluded ? QString() : name;
    }

    /// A step keeps the calls that lead to the library, and those whose results later code may pass on.
    void addCode(Step& step, const TracedStep& traced, const std::vector<Excerpt>& excerpts) const
    {
        const auto hasExcerpt = [&](const Event* event) { return std::size_t(event->excerpt) < excerpts.size(); };
        QStringList code;
        QHash<const Event*, QString> origins;
        for (const Use& use : traced.uses) {
            const QString name = nameOf(use, *traced.scope.file);
            if (name.isEmpty() || !hasExcerpt(use.origin))
                continue;
            if (QString& function = origins[use.origin]; use.isDirect)
                function = name;
            if (const QString& written = excerpts[use.origin->excerpt].code;
                code.size() < mostCallsShown && !code.contains(written))
                code.append(written);
        }
        std::vector<Call> calls;
        for (const Event* event : traced.passage.events) {
            const Call* call =
                event->kind == Event::Kind::Call && hasExcerpt(event) ? &excerpts[event->excerpt].call : nullptr;
            if (call && !call->name.isEmpty() && (origins.contains(event) || !call->results.isEmpty()))
                calls.emplace_back(*call).function = origins.value(event);
        }
        step.code = code.join(u'\n');
        step.calls = packCalls(calls);
    }

    const std::map<Symbol, QString>& m_names;
    std::span<const Markers> m_markers;
};

void append(LinkedCode& linked, FileSection&& section)
{
    if (section.digest.isEmpty())
        return;
    linked.sections.push_back({section.digest, section.functions.size(), section.steps.size()});
    std::ranges::move(section.functions, std::back_inserter(linked.functions));
    std::ranges::move(section.steps, std::back_inserter(linked.steps));
}

/// The functions that are known only by name make a source's last section.
void appendAbsent(LinkedCode& linked, std::vector<Function> functions)
{
    if (functions.empty())
        return;
    const Function& first = functions.front();
    linked.warnings.emplace_back(Tr::tr("The code of “%1” was not found. Functions like it are known only by "
                                        "name until you import their library.")
                                     .arg(first.name),
                                 first.location.file, first.location.line);
    Digest digest;
    for (const Function& function : functions)
        digest.add(function);
    append(linked, {.functions = std::move(functions), .digest = digest.result()});
}

} // namespace

void addSections(std::vector<LinkedCode>& linked, const std::vector<CodeSource>& sources, const Program& program,
                 const std::vector<std::vector<TracedStep>>& steps, std::span<const Markers> markers,
                 const Progress& progress)
{
    const std::vector<File>& files = program.files();
    const std::map<Symbol, QString> names = nameLibrary(program, steps, markers);
    std::vector<FileSection> sections(files.size());
    QSet<QString> named;
    Describer describer(program);
    for (const auto& [symbol, name] : names) {
        named.insert(name);
        if (const Markers& own = markers[symbol.file->source]; !own.excludes(name) && !own.names(name))
            sections[symbol.file - files.data()].functions.push_back(describer.describe(symbol, name));
    }

    const SectionBuilder builder(names, markers);
    parallelFor(files.size(), [&](std::size_t index) {
        progress.check();
        try {
            builder.complete(sections[index], files[index], steps[index], sources[files[index].source].knownSections);
        } catch (const Error& error) {
            throw Error(error.message(), files[index].absolutePath);
        }
    });

    std::vector<std::vector<Function>> absent(sources.size());
    for (std::size_t index = 0; index < files.size(); ++index) {
        for (const Function& function : sections[index].absent) {
            if (!named.contains(function.name))
                absent[files[index].source].push_back(function);
            named.insert(function.name);
        }
        append(linked[files[index].source], std::move(sections[index]));
    }
    for (std::size_t source = 0; source < sources.size(); ++source)
        appendAbsent(linked[source], std::move(absent[source]));
}

} // namespace tl::code
