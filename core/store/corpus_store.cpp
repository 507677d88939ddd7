#include "core/store/corpus_store.h"

#include "core/base/tr.h"
#include "core/corpus/tidy.h"
#include "core/store/source_parts.h"

#include <QCryptographicHash>

namespace tl {

namespace {

/// The rows of a table of content, as `item`, in the corpus's order. Column 0 is the id.
Statement itemsOf(const ProjectFile& project, const QByteArray& columns, const QByteArray& table,
                  const QByteArray& childTable = {})
{
    const bool hasChildren = !childTable.isEmpty();
    // CROSS JOIN fixes the order of the loops, so that the indexes give the order and nothing is sorted.
    return project.query(
        QByteArray("SELECT item.id, " + columns +
                   " FROM source CROSS JOIN part ON part.source_id = source.id AND digest NOT NULL " + "CROSS JOIN " +
                   table + " item ON item.part_id = part.id" +
                   (hasChildren ? " LEFT JOIN " + childTable + " child ON child." + table + "_id = item.id" : "") +
                   " ORDER BY source.id, part.file, part.id, item.id" + (hasChildren ? ", child.position" : ""))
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

void loadFunctions(const ProjectFile& project, std::vector<Function>& functions)
{
    Statement row = itemsOf(project,
                            locationColumns() + "item.name, item.description, signature, language, child.name, "
                                                "child.description, known_values",
                            "function", "parameter");
    for (qint64 id = 0; row.next();) {
        if (std::exchange(id, row.integer(0)) != row.integer(0))
            functions.push_back({row.text(3), row.text(4), {}, row.text(5), row.text(6), locationOf(row)});
        if (!row.isNull(7))
            functions.back().parameters.push_back({row.text(7), row.text(8), listFromJson(row.blob(9))});
    }
}

void loadSteps(const ProjectFile& project, std::vector<Step>& steps)
{
    Statement row =
        itemsOf(project, locationColumns() + "test_case, text, role, code, child.name", "step", "step_function");
    for (qint64 id = 0; row.next();) {
        if (std::exchange(id, row.integer(0)) != row.integer(0))
            steps.push_back({row.text(3), row.text(4), {}, roleNamed(row.text(5)), row.text(6), locationOf(row)});
        if (!row.isNull(7))
            steps.back().functions.append(row.text(7));
    }
}

} // namespace

Corpus loadCorpus(const ProjectFile& project)
{
    Corpus corpus;
    project.read([&] {
        loadDocuments(project, corpus);
        loadFunctions(project, corpus.functions);
        loadSteps(project, corpus.steps);
        for (Statement row = itemsOf(project, locationColumns() + "terms", "glossary_entry"); row.next();)
            corpus.glossary.push_back({listFromJson(row.blob(3)), locationOf(row)});
    });
    mergeFunctions(corpus.functions);
    addUndeclaredFunctions(corpus);
    groupByCase(corpus.steps);
    return corpus;
}

QByteArray corpusFingerprint(const ProjectFile& project)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (Statement row = project.query("SELECT digest FROM part WHERE digest NOT NULL ORDER BY source_id, file, id");
         row.next();)
        hash.addData(row.blob(0));
    return hash.result();
}

void recordStep(ProjectFile& project, Step step)
{
    project.write([&] {
        project.run("INSERT INTO source (path, read_at) VALUES ('', unixepoch()) "
                    "ON CONFLICT (path) DO UPDATE SET read_at = excluded.read_at");
        const qint64 source = project.integer("SELECT id FROM source WHERE path = ''");
        if (step.testCase.isEmpty())
            step.testCase = u"recorded::%1"_s.arg(project.integer("SELECT max(id) FROM step") + 1);
        step.location = {};
        Part part{.kind = u"history"_s};
        part.content.steps.push_back(std::move(step));
        PartWriter(project).add(source, {}, part);
    });
}

} // namespace tl
