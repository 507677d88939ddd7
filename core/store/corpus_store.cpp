#include "core/store/corpus_store.h"

#include "core/base/tr.h"
#include "core/corpus/tidy.h"
#include "core/store/function_references.h"
#include "core/store/plumbing_store.h"
#include "core/store/source_parts.h"

#include <QCryptographicHash>
#include <span>

namespace tl {

namespace {

/// The rows of a table of content, as `item`, in the corpus's order. Column 0 is the id. A `source` of 0 means all.
Statement itemsOf(const ProjectFile& project, const QByteArray& columns, const QByteArray& table,
                  const QByteArray& childTable = {}, qint64 source = 0)
{
    const bool hasChildren = !childTable.isEmpty();
    // CROSS JOIN fixes the order of the loops, so that the indexes give the order and nothing is sorted.
    return project.query(
        QByteArray("SELECT item.id, " + columns +
                   " FROM source CROSS JOIN part ON part.source_id = source.id AND digest NOT NULL " + "CROSS JOIN " +
                   table + " item ON item.part_id = part.id" +
                   (hasChildren ? " LEFT JOIN " + childTable + " child ON child." + table + "_id = item.id" : "") +
                   (source != 0 ? " WHERE source.id = " + QByteArray::number(source) : QByteArray()) +
                   " ORDER BY source.id, part.file, part.position, part.id, item.id" +
                   (hasChildren ? ", child.position" : ""))
            .constData());
}

const QByteArray& locationColumns()
{
    static const QByteArray columns = QByteArray(itemFileSql) + ", item.line, ";
    return columns;
}

Location locationOf(const Statement& row)
{
    return {row.text(1), static_cast<int>(row.integer(2))};
}

void loadDocuments(const ProjectFile& project, Corpus& corpus)
{
    for (Statement row = itemsOf(project, "format = 'conllu', name, text", "document"); row.next();)
        (row.integer(1) != 0 ? corpus.parses : corpus.documents).push_back({row.text(2), row.text(3)});
}

void loadFunctions(const ProjectFile& project, std::vector<Function>& functions, qint64 source = 0)
{
    enum {
        Name = 3,
        Description,
        Signature,
        Language,
        Identity,
        Kind,
        Module,
        Receiver,
        ReturnType,
        ParameterName,
        ParameterDescription,
        Values,
        ParameterKind,
        Type,
        Default
    };
    Statement row = itemsOf(
        project,
        locationColumns() +
            "item.name, item.description, signature, language, identity, item.kind, module, "
            "receiver, return_type, child.name, child.description, known_values, child.kind, type, default_value",
        "function", "parameter", source);
    for (qint64 id = 0; row.next();) {
        if (std::exchange(id, row.integer(0)) != row.integer(0))
            functions.push_back({row.text(Name),
                                 row.text(Description),
                                 {},
                                 row.text(Signature),
                                 row.text(Language),
                                 locationOf(row),
                                 {row.text(Identity), static_cast<Definition::Kind>(row.integer(Kind)),
                                  row.text(Module), row.text(Receiver), row.text(ReturnType)}});
        if (!row.isNull(ParameterName))
            functions.back().parameters.push_back(
                {row.text(ParameterName), row.text(ParameterDescription), listFromJson(row.blob(Values)),
                 static_cast<Parameter::Kind>(row.integer(ParameterKind)), row.text(Type),
                 row.isNull(Default) ? std::nullopt : std::optional(row.text(Default))});
    }
}

/// Returns the identities of the functions that recorded steps use, by their present names.
QHash<QString, QString> loadSteps(const ProjectFile& project, std::vector<Step>& steps, qint64 source = 0)
{
    enum { Case = 3, Text, Role, Code, Calls, Name, Identity };
    QHash<QString, QString> identities;
    Statement row =
        itemsOf(project, locationColumns() + "test_case, text, role, code, calls, child.name, child.identity", "step",
                "step_function", source);
    for (qint64 id = 0; row.next();) {
        if (std::exchange(id, row.integer(0)) != row.integer(0))
            steps.push_back({row.text(Case),
                             row.text(Text),
                             {},
                             roleNamed(row.text(Role)),
                             row.text(Code),
                             locationOf(row),
                             row.blob(Calls)});
        if (row.isNull(Name))
            continue;
        const QString identity = row.text(Identity);
        steps.back().functions.append(currentFunctionName(project, identity, row.text(Name)));
        if (!identity.isEmpty())
            identities.insert(steps.back().functions.back(), identity);
    }
    return identities;
}

} // namespace

Corpus loadCorpus(const ProjectFile& project)
{
    Corpus corpus;
    QHash<QString, QString> recorded;
    std::vector<PlumbingMark> plumbing;
    project.read([&] {
        plumbing = loadPlumbing(project);
        loadDocuments(project, corpus);
        loadFunctions(project, corpus.functions);
        recorded = loadSteps(project, corpus.steps);
        for (Statement row = itemsOf(project, locationColumns() + "terms", "glossary_entry"); row.next();)
            corpus.glossary.push_back({listFromJson(row.blob(3)), locationOf(row)});
    });
    mergeFunctions(corpus.functions);
    const std::size_t declared = corpus.functions.size();
    addUndeclaredFunctions(corpus);
    for (Function& lost : std::span(corpus.functions).subspan(declared))
        lost.definition.identity = recorded.value(lost.name);
    groupByCase(corpus.steps);
    removePlumbing(corpus, plumbing);
    return corpus;
}

Corpus loadSourceContent(const ProjectFile& project, qint64 source)
{
    Corpus corpus;
    project.read([&] {
        loadFunctions(project, corpus.functions, source);
        loadSteps(project, corpus.steps, source);
    });
    return corpus;
}

QByteArray corpusFingerprint(const ProjectFile& project)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (Statement row =
             project.query("SELECT digest FROM part WHERE digest NOT NULL ORDER BY source_id, file, position, id");
         row.next();)
        hash.addData(row.blob(0));
    for (const auto& [name, identity, folder] : loadPlumbing(project))
        hash.addData(QStringList{name, identity, folder, {}}.join(QChar::Null).toUtf8());
    return hash.result();
}

void recordStep(ProjectFile& project, Step step, const QStringList& identities)
{
    project.write([&] {
        project.run("INSERT INTO source (path, read_at) VALUES ('', unixepoch()) "
                    "ON CONFLICT (path) DO UPDATE SET read_at = excluded.read_at");
        const qint64 source = project.integer("SELECT id FROM source WHERE path = ''");
        if (step.testCase.isEmpty())
            step.testCase = u"recorded::%1"_s.arg(project.integer("SELECT max(id) FROM step") + 1);
        step.location = {};
        Part part{.kind = u"history"_s};
        part.content.steps.push_back(step);
        PartWriter(project).add(source, {}, part);
        for (qsizetype position = 0; position < step.functions.size(); ++position)
            project.run(
                "UPDATE step_function SET identity = ? WHERE step_id = (SELECT max(id) FROM step) AND position = ?",
                position < identities.size() ? identities[position]
                                             : identityOfFunction(project, step.functions[position]),
                position);
    });
}

} // namespace tl
