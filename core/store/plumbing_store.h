#pragma once

#include "core/corpus/corpus.h"
#include "core/store/project_file.h"

namespace tl {

/// A function, or a folder of functions, that a user wants never to be suggested.
struct PlumbingMark {
    QString name = {};
    /// Empty for a function that is known from a table or by name.
    QString identity = {};
    /// Absolute; empty for a function.
    QString folder = {};

    static PlumbingMark of(const Function& function) { return {function.name, function.definition.identity}; }

    bool covers(const Function& function) const;
};

std::vector<PlumbingMark> loadPlumbing(const ProjectFile& project);
/// Sets the mark, or takes it back.
void markPlumbing(ProjectFile& project, const PlumbingMark& mark, bool isPlumbing);

/// Takes the marked functions out of a corpus, and out of its steps.
void removePlumbing(Corpus& corpus, const std::vector<PlumbingMark>& marks);

} // namespace tl
