#pragma once

#include "core/assisting/edited_file.h"
#include "core/store/project_file.h"

#include <map>

namespace tl {

/// A project's Gherkin step definitions, for checking a feature that has not been saved. Threads may share it.
class StepDefinitions {
public:
    StepDefinitions(const ProjectFile& project, const Corpus& corpus, const Progress& progress);

    /// By line, from 0: the text of each step that no definition matches. An outline's step is tried with each row of
    /// its examples. It is empty for any other kind of file, and if the project has no definitions at all, since they
    /// may be in a language that is not read.
    std::map<int, QString> undefinedIn(const EditedFile& file) const;

private:
    struct Index;
    std::shared_ptr<const Index> m_index;
};

} // namespace tl
