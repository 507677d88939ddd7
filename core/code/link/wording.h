#pragma once

#include "core/corpus/corpus.h"

/// The words of steps.
namespace tl::code {

/// On one line, without banners and numbering: "Start r1" for "=== Step 3: Start r1 ===". Empty if no word is left.
QString stepText(QStringView written);

/// Whether the word "step" may stand in a text. It is a quick test that spares most texts a closer look.
bool mentionsStep(QStringView text);

/// Whether a text calls itself a step, as "Step 3: …" and "步骤3 …" do.
bool isNumberedStep(QStringView written);

/// Whether a text reads as words, rather than as code, a command or a note to a tool.
bool isProse(const QString& text);

/// Whether a text tells what has happened or what was found, as "Bucket created" and "The size is {}" do.
bool isReport(const QString& text);

/// Whether a comment explains the code, as "This fails on old servers" does, rather than telling a step.
bool isRemark(const QString& text);

/// Whether a text opens with what a tester does or checks.
bool isInstruction(const QString& text);

/// "Open two ports" for "test_open_two_ports" and "TestOpenTwoPorts".
QString wordsOfName(const QString& name);

} // namespace tl::code
