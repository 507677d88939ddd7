#pragma once

#include <QStringList>

#include <vector>

namespace tl {

/// What a line holds, as far as that can be told without a parser. Half-typed code has no syntax tree to trust.
struct CodeLineShape {
    enum class Kind {
        Blank,
        /// Nothing but a line comment.
        Comment,
        /// It begins inside a string or a block comment.
        Inside,
        Code,
    };

    Kind kind = Kind::Blank;
    int indent = 0;
    /// Without its indentation and a comment at its end. It is a view into the line.
    QStringView code = {};
    /// The round and square brackets that it opens, less those that it closes.
    int openBrackets = 0;
};

/// `comment` begins a line comment. A string in single or double quotes that is left open ends with its line.
std::vector<CodeLineShape> shapesOfLines(const QStringList& lines, QStringView comment);

/// The column of the quote that closes the one at `opening`; the line's length if there is none.
int closingQuote(QStringView line, int opening);

/// A block of code: the line that opens it, and the line past its last.
struct CodeBlock {
    int heading = -1;
    int end = -1;
    bool isTest = false;
};

/// The test around a line, or else the outermost block around it. Indentation tells where blocks end.
CodeBlock testAround(const std::vector<CodeLineShape>& lines, int line);

/// The same lines, with the bodies of all tests but the one around `line` made blank.
QStringList withoutOtherTests(QStringList lines, QStringView comment, int line);

} // namespace tl
