#pragma once

#include "core/concepts/review.h"
#include "core/store/plumbing_store.h"

#include <QDir>

#include <map>

namespace tl {

/// One decision as a line of text. docs/concepts.md lists the forms.
struct DecisionLine {
    QString text;
    /// Equal for two lines on the same term, pair, function or question.
    quint64 subject = 0;
    /// Equal for two lines on one subject that say the same.
    QString verdict = {};
    /// It is one entry of a review, or a mark.
    Review review = {};
    std::optional<PlumbingMark> mark = {};
    /// Its number in the file that it was read from.
    int number = 0;
};

/// By subject.
using DecisionLines = std::map<quint64, DecisionLine>;

/// All that the project's experts have decided. Folders are written relative to `folder`.
DecisionLines decisionLinesOf(const ProjectFile& project, const QDir& folder);

/// The lines of a file's text, in order, less comments and git's conflict markers. Throws Error with `file` and line.
std::vector<DecisionLine> parseDecisionLines(const QString& text, const QString& file, const QDir& folder);
/// Of the lines on one subject, the first stands.
DecisionLines bySubject(const std::vector<DecisionLine>& lines);
/// Sorted, and the same on every machine.
QString decisionText(const DecisionLines& lines, QStringList others = {});

/// Whether they say the same of a subject, or both say nothing.
bool agreeOn(quint64 subject, const DecisionLines& one, const DecisionLines& other);
/// The subjects on which they do not.
std::vector<quint64> subjectsThatDiffer(const DecisionLines& one, const DecisionLines& other);

/// Makes the project, whose lines are `present`, say of each subject what `wanted` does, in one transaction.
void adoptDecisions(ProjectFile& project, const std::vector<quint64>& subjects, const DecisionLines& present,
                    const DecisionLines& wanted);

} // namespace tl
