#pragma once

#include <QStringList>

/// The turns of phrase that tell what shape a step's code must have.
namespace tl::drafting {

/// The parts of a step that "and" or "then" joins.
QStringList clausesOf(const QString& text);

/// The values of a list such as `"a", "b" and "c"` in a step, as they are written.
QStringList listedValuesIn(const QString& text);

/// "Stop node1" and "Stop node2" for "Stop node1 and node2", and likewise for "twice" and "but not". Empty if a step
/// lists no values, or checks the list as a whole.
QStringList itemsOf(const QString& text, bool isCheck);

/// Whether a step says that a request is refused or fails.
bool saysRefusal(const QString& text);

/// Whether it says that a request is not refused.
bool deniesRefusal(const QString& text);

/// Whether it says no more than that, as "It succeeds" does.
bool onlySaysSuccess(const QString& text);

/// "<" for a step that says "less than", and so on; empty if it compares nothing.
QStringView comparisonIn(const QString& text);

/// "day" for "Wait 2 days" and for `waitDays`; empty if a text names no such unit.
QString unitOfTimeIn(const QString& text);

/// Whether a step has a word such as "off" or "disable".
bool switchesOff(const QString& text);

/// "404" for "The API answers 404"; empty if a step names no such status.
QString httpStatusIn(const QString& text);

} // namespace tl::drafting
