#pragma once

#include <QString>

/// A manual case often says in a step where to look, and in its expected result what to see there.
namespace tl::drafting {

/// Whether a step only reads or looks, as "List the orders" and "Check the total" do.
bool isLeadIn(const QString& step);

/// Whether its verb asks nothing of the product, as "Look at" does.
bool onlyObserves(const QString& step);

/// Whether a function's name has a verb such as "get", "show" or "click".
bool readsOrShows(const QString& function);

/// "the total is still 5" for "Check the total" and "It is still 5".
QString withSubjectOf(const QString& leadIn, const QString& result);

/// Whether a result leaves its subject to the step before it.
bool lacksSubject(const QString& result);

} // namespace tl::drafting
