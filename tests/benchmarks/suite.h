#pragma once

#include "core/base/tr.h"
#include "core/importing/import.h"
#include "core/workspace/snapshot.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace tl::benchmark {

/// Opens a project, or imports a folder's functions.jsonl, history.jsonl and docs. It never reads the queries.
inline SnapshotPtr loadSuite(const QString& path)
{
    if (QFileInfo(path).isFile())
        return loadSnapshot(ProjectFile::open(path));
    const QTemporaryDir scratch;
    ProjectFile project = ProjectFile::openOrCreate(scratch.filePath(u"suite.testloom"_s));
    for (const QString& part : {u"/functions.jsonl"_s, u"/history.jsonl"_s, u"/docs"_s}) {
        if (QFileInfo::exists(path + part))
            importSources(project, {{path + part}});
    }
    return loadSnapshot(project);
}

} // namespace tl::benchmark
