#pragma once

#include "core/assisting/edited_file.h"

namespace tl {

/// A step in a file that is being edited. Lines and columns count from 0.
struct WrittenStep {
    enum class Form {
        Comment,
        /// A marker whose code follows it: `step("…")`.
        Call,
        /// A marker whose code is inside it: `with step("…"):`.
        Block,
        /// A Robot line that is its own code, and a Gherkin line.
        Keyword,
        Gherkin,
    };

    Form form = Form::Comment;
    /// Without numbering, quotes and a word such as Given. It is empty while nothing has been typed.
    QString text = {};
    /// The first and last line of its marker or comment.
    int line = 0;
    int lastLine = 0;
    /// Where the first line of its text begins, and the column at which it ends.
    TextPosition textStart = {};
    int textEnd = 0;
    /// The quote around its text, if there is one.
    QChar quote = {};

    /// The line past its body.
    int end = 0;
    /// What the lines of its body begin with.
    QString indentation = {};
    /// The first line of its body that holds code; −1 if none does.
    int firstCode = -1;
    /// The line of a `pass` or `...` that stands for its code; −1 if there is none.
    int placeholder = -1;
    /// For a body that is only `{}` on the marker's last line: the column of the closing brace. Otherwise −1.
    int closingBrace = -1;

    bool isPhrase() const { return form == Form::Keyword || form == Form::Gherkin; }
    bool isEmpty() const { return !isPhrase() && firstCode < 0 && !text.isEmpty(); }
};

/// The steps of the test around a line, in order. Outside a test, only markers count. `markers` are the project's own,
/// beside the common ones. It reads lines and no syntax tree, so a mistake in one line does not hide the others.
std::vector<WrittenStep> stepsAround(const EditedFile& file, int line, const QStringList& markers);

/// The innermost step whose marker or body has the line; null if there is none.
const WrittenStep* stepAtLine(const std::vector<WrittenStep>& steps, int line);

} // namespace tl
