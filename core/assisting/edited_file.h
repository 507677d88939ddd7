#pragma once

#include "core/draft/drafter.h"

namespace tl {

/// A file as an editor holds it, which may be unsaved and half-typed.
struct EditedFile {
    /// Absolute, with no link in it.
    QString path;
    /// Without their ends. There is at least one.
    QStringList lines;

    QString text() const { return lines.join(u'\n'); }
};

/// Both count from 0, and the column in UTF-16 units.
struct TextPosition {
    int line = 0;
    int column = 0;
};

/// Cuts a text at LF, CRLF and CR.
QStringList linesOfText(QString text);

/// The white space that a line begins with.
QString indentationOf(const QString& line);

/// Puts `indentation` before each line but the first, unless the line is empty.
QString indentedAfterFirst(const QString& code, const QString& indentation);

/// The places of all the edits refer to `lines`. Texts that are inserted at one place keep their order.
QStringList withEdits(const QStringList& lines, std::vector<TextEdit> edits);

/// The edits that turn `before` into `after`, and leave the lines that they share alone.
std::vector<TextEdit> editsBetween(const QStringList& before, const QStringList& after);

/// An absolute path with its links resolved, of a file that need not exist yet.
QString resolvedLinks(const QString& path);

} // namespace tl
