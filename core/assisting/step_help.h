#pragma once

#include "core/assisting/assistant.h"

/// What an editor offers at a place in a test.
namespace tl {

struct Completion {
    enum class Kind { Code, Wording };

    Kind kind = Kind::Code;
    /// One line each.
    QString label;
    QString detail;
    /// The whole code, and then what its function does.
    QString code = {};
    QString description = {};
    /// It replaces what has been typed, within the cursor's line. Its further lines have their full indentation.
    TextEdit edit = {};
    /// Imports and the like, elsewhere in the file.
    std::vector<TextEdit> otherEdits = {};
};

/// Best first: calls in the empty body of a step, and the suite's wordings inside a step's text.
std::vector<Completion> completionsAt(const Assistant& assistant, const EditedFile& file, TextPosition cursor);

struct StepAction {
    QString title;
    std::vector<TextEdit> edits;
};

/// The best few ways to implement the step at a line, if it needs that.
std::vector<StepAction> implementationsOfStep(const Assistant& assistant, const EditedFile& file, int line);

/// How many steps of the test around a line need implementing. Those are the empty ones, the Gherkin steps with no
/// definition, and the Robot lines that are prose and no keyword.
int countOpenSteps(const Assistant& assistant, const EditedFile& file, int line);
/// Implements them in order, so that each can use the results of those before it. A step that no function fits
/// stays as it is.
std::vector<TextEdit> implementOpenSteps(const Assistant& assistant, const EditedFile& file, int line,
                                         const Progress& progress);

/// The best functions for a step, each with its strongest path.
struct StepAdvice {
    WrittenStep step;
    Answer answer;
};

/// Nothing unless the line belongs to a step's marker or comment.
std::optional<StepAdvice> adviceAt(const Assistant& assistant, const EditedFile& file, int line);

} // namespace tl
