#pragma once

#include "core/localize/localization.h"

#include <QColor>

#include <array>

namespace tl {

/// How the charts tell tests apart. The rarer and weightier come first.
enum class TestKind { Failing, Cc, Passing };
inline constexpr std::array testKinds{TestKind::Failing, TestKind::Cc, TestKind::Passing};

/// Of a test of the spectrum.
TestKind kindOfTest(const Localization& localization, int test);
QString testKindName(TestKind kind);
QColor testKindColour(TestKind kind);

} // namespace tl
