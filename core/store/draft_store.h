#pragma once

#include "core/store/project_file.h"

#include <QJsonArray>

namespace tl {

/// A manual case on which the user has worked.
struct StoredCase {
    QString name;
    QString title;
    QJsonArray steps;
    QString file;
};

std::vector<StoredCase> loadStoredCases(const ProjectFile& project);
/// Adds or replaces the case of that name. One with no steps is removed.
void saveStoredCase(ProjectFile& project, const StoredCase& stored);

} // namespace tl
