#pragma once

#include "core/graph/knowledge.h"
#include "core/reviewing/survey.h"
#include "core/store/project_file.h"

namespace tl {

/// Something that only an expert knows, and that would change answers.
struct Question {
    enum class Kind : quint8 {
        /// Does a word that the project lacks mean one that it has? The terms are those two.
        Synonym,
        /// Which of two near-twins does a phrase mean? The terms are the phrase and the two functions.
        Twins,
        /// Should a function never be suggested? It is the one term.
        Plumbing,
    };

    Kind kind = Kind::Synonym;
    QStringList terms;
    /// Why it is asked, in a sentence or two.
    QString reason;
    /// The steps whose answers it bears on.
    std::vector<NodeId> steps;
    /// Of a synonym: some past steps and functions that have the known term.
    std::vector<NodeId> examples = {};
    /// About how many answers it can be expected to mend.
    double worth = 0;
    /// Of plumbing: the function's.
    QString identity = {};

    /// What answering no records. Its key also tells one question from another.
    Dismissal dismissal() const;
};

/// "synonym", "twins" or "plumbing". They are never translated.
const QStringList& questionKindNames();
/// The question itself, for the user.
QString wordingOf(const Question& question);

/// The open questions, worth most first. The survey is of the same snapshot.
std::vector<Question> findQuestions(const Knowledge& knowledge, const Survey& survey, const Progress& progress = {});

/// For twins, Yes is the first function and Second the other.
enum class Reply { Yes, Second, No };
void answerQuestion(ProjectFile& project, const Question& question, Reply reply);

} // namespace tl
