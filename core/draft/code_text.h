#pragma once

#include "core/code/test_file.h"

/// Writing code, so that users' text stays text.
namespace tl::drafting {

struct Replacement {
    code::Span span;
    QString text;
};

/// A part of a file with replacements, less the indentation of its first line. One inside an earlier one is left out.
QString rewritten(const code::TestFile& file, code::Span span, std::vector<Replacement> replacements = {});
QString indented(const QString& lines, const QString& indent);

/// `like` is a string of the suite's, whose quotes the new one gets.
QString stringLiteral(const QString& value, const code::Language& language, QStringView like = {});
/// Whether a text means itself inside a string of any kind.
bool fitsInsideString(const QString& value);
QString commentLine(const QString& text, const code::Language& language);

/// What is written in quotes, or a number as it is; nothing for any other code.
std::optional<QString> valueOfCode(const QString& code);

/// A title's words as one name, in the style of `like`: "test_adds_a_port", "testAddsAPort" or "addsAPort".
QString nameLike(const QString& title, const QString& like, const code::Language& language);
/// In lower case, with `separator` between the words. A long title is cut short.
QString slugOf(const QString& title, QChar separator = u'_');
QString camelCaseOf(const QString& title);

/// Moves the relative paths in the strings of a statement from one file's folder to another's.
QString withPathsMoved(QString statement, const QString& from, const QString& to);
/// "./pages/login.ts" or "../lib/net.py".
QString relativePath(const QString& file, const QString& importer);

} // namespace tl::drafting
