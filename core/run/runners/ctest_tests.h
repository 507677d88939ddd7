#pragma once

#include "core/run/child_process.h"

#include <QJsonObject>

namespace tl::ctest {

/// What add_test() registers.
struct Test {
    /// Unique.
    QString name;
    /// It has no words if its program was not found.
    ChildProcess process;
    QVariantMap properties = {};
    QString file = {};
    int line = 0;

    QStringList list(QStringView property) const { return properties.value(property.toString()).toStringList(); }
    bool isSet(QStringView property) const { return properties.value(property.toString()).toBool(); }
    bool servesFixture() const { return !list(u"FIXTURES_SETUP").isEmpty() || !list(u"FIXTURES_CLEANUP").isEmpty(); }
    /// Whether a regular expression of a property matches.
    bool matches(QStringView property, const QString& output) const;
};

/// The tests of `ctest --show-only=json-v1`, each after those that it depends on.
std::vector<Test> readTests(const QJsonObject& listing, const QProcessEnvironment& environment);

/// Whether `test` sets up a fixture that `user` requires.
bool setsUp(const Test& test, const Test& user);

/// Adds to the chosen tests those that set up and clean up their fixtures.
void addFixtures(std::vector<bool>& chosen, const std::vector<Test>& tests);

} // namespace tl::ctest
