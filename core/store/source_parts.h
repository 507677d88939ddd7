#pragma once

#include "core/base/error.h"
#include "core/corpus/corpus.h"
#include "core/store/project_file.h"

#include <QHash>

namespace tl {

/// What is replaced as a whole: one file of a source or, where `file` is empty, a section of its linked code.
struct Part {
    /// Below the source's folder.
    QString file = {};
    /// Empty for a file that gave nothing.
    QString kind = {};
    /// The file is read again when its stamp differs.
    QString stamp = {};
    Corpus content = {};
    Warnings warnings = {};
    /// Test code, parsed but not linked.
    QByteArray summary = {};
    /// Orders the sections of linked code.
    int position = 0;
    /// If it is empty, digestOf() gives it.
    QByteArray digest = {};
};

struct StoredPart {
    qint64 id = 0;
    QString kind;
    QString stamp;
    QByteArray digest;
    int position = 0;
};

/// The parts of a source's files, by file.
QHash<QString, StoredPart> loadParts(const ProjectFile& project, qint64 source);
/// Whether loadParts() would give these again. It is much quicker.
bool arePartsCurrent(const ProjectFile& project, qint64 source, const QHash<QString, StoredPart>& parts);
/// The sections of its linked code.
std::vector<StoredPart> loadLinkedParts(const ProjectFile& project, qint64 source);

/// The file and summary of each part that has a summary, in the order of the files.
std::vector<Part> loadSummaries(const ProjectFile& project, qint64 source);

/// Equal for parts with the same content and warnings; empty if there are none.
QByteArray digestOf(const Part& part);

/// Writes many parts with statements that are prepared once. Use it inside Database::write().
class PartWriter {
public:
    explicit PartWriter(ProjectFile& project);

    void add(qint64 source, const QString& folder, const Part& part);
    void remove(qint64 part);
    void move(qint64 part, int position);

private:
    void addFunction(qint64 part, const QString& ownFile, const Function& function);
    void addStep(qint64 part, const QString& ownFile, const Step& step);

    ProjectFile* m_project;
    Statement m_part;
    Statement m_removal;
    Statement m_warning;
    Statement m_document;
    Statement m_function;
    Statement m_parameter;
    Statement m_step;
    Statement m_stepFunction;
    Statement m_glossaryEntry;
};

/// The file in which a row was read, in a query that joins it as `item` with its part and source.
constexpr const char* itemFileSql = "coalesce(item.file, iif(part.file = '', '', source.folder || '/' || part.file))";

/// Reads a column that holds a JSON list of texts.
QStringList listFromJson(const QByteArray& json);

} // namespace tl
