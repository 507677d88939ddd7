#pragma once

#include "core/corpus/corpus.h"

/// The words of steps.
namespace tl::code {

/// On one line, without banners and numbering: "Start r1" for "=== Step 3: Start r1 ===". Empty if no word is left.
QString stepText(const QString& written);

/// Whether a text calls itself a step, as "Step 3: …" and "步骤3 …" do.
bool isNumberedStep(const QString& written);

/// Whether a text reads as words, rather than as code, a command or a note to a tool.
bool isProse(const QString& text);

/// "Open two ports" for "test_open_two_ports" and "TestOpenTwoPorts".
QString wordsOfName(const QString& name);

/// Check if the text begins with a verb such as "verify", and otherwise Unknown.
StepRole roleOfText(const QString& text);

} // namespace tl::code
