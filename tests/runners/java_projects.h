#pragma once

#include "runners/diagnosis.h"

namespace java_suite {

/// Shop.java, whose line 11 should take a tenth off.
QByteArray shopSource();

/// The shop in "the core" with JUnit 4 tests, and JUnit 5 tests of the same class name in "app".
void writeMavenModules(const tl::testing::ScratchSuite& project);
/// The shop in "core", and JUnit 4 tests in "app".
void writeGradleModules(const tl::testing::ScratchSuite& project);
/// Tests and set-ups that crash, hang, exit and throw.
void writeRiskyProject(const tl::testing::ScratchSuite& project);

} // namespace java_suite
