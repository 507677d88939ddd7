#pragma once

#include "core/assisting/project_place.h"
#include "core/assisting/step_definitions.h"
#include "core/assisting/wordings.h"
#include "core/workspace/snapshot.h"

#include <mutex>
#include <tuple>

namespace tl {

/// All that editors and coding assistants are answered from, for one snapshot. Threads may share it.
struct Assistant {
    ProjectPlace place;
    /// The imported folders.
    QStringList sourceFolders;
    /// The calls that begin a step, beside the common ones.
    QStringList markers;
    Drafter drafter;
    Wordings wordings;
    StepDefinitions definitions;

    /// The latest answer of implement(). An editor asks the same again for each letter that is typed.
    struct Latest {
        std::mutex mutex;
        std::tuple<QString, QString, int, QString, int> question;
        std::vector<Implementation> ways;
    };
    std::unique_ptr<Latest> latest = std::make_unique<Latest>();

    const Recommender& recommender() const { return drafter.recommender(); }
    /// As Drafter::implement(), but a file that is too broken to be read gives none.
    std::vector<Implementation> implement(const EditedFile& file, int line, const QString& step, int count) const;
    /// Relative to the suite's folder, if it lies in there.
    QString shortPath(const QString& path) const;
    /// "file:line", with the short path; empty if the file is unknown.
    QString placeText(const Location& location) const;
};

using AssistantPtr = std::shared_ptr<const Assistant>;

/// It also does the work that would make the first answer slow.
AssistantPtr makeAssistant(const ProjectPlace& place, const Drafter& drafter, const Progress& progress);

/// "static route → Add a static route → add_route"; empty if the result has no path.
QString strongestPathOf(const Recommendation& result);

/// On one line, and cut short with an ellipsis if it is longer than `length`.
QString shortened(const QString& text, qsizetype length);

} // namespace tl
