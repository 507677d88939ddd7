#pragma once

#include "core/corpus/corpus.h"

#include <QByteArray>

/// Testloom's own formats. Importing what these write gives the same functions and steps.
namespace tl {

QByteArray functionsAsJsonLines(const std::vector<Function>& functions);
QByteArray historyAsJsonLines(const std::vector<Step>& steps);

} // namespace tl
