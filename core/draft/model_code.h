#pragma once

#include "core/draft/file_frame.h"
#include "core/draft/history.h"

namespace tl {
class TestFiles;
}

namespace tl::drafting {

/// A past step as it stands in its file.
struct ModelCode {
    Model model;
    Origin origin;
    /// The call that begins it, if one does.
    const code::Statement* marker = nullptr;
    std::vector<const code::Statement*> statements = {};
    /// Whether it is a whole test, under its title.
    bool isWholeTest = false;

    const code::TestFile& file() const { return *origin.file; }
};

/// Nothing if the step's file is gone, or no longer has the step there.
std::optional<ModelCode> codeOf(const Model& model, const History& history, TestFiles& files);

/// The function of a past step that a call calls; null if it calls none of them.
const Function* functionOf(const code::TestFile::CallSite& call, const Step& step, const History& history);

/// The last statement of a test or a hook, before an offset, that gives a name its value; null if none does.
const code::Statement* producerOf(const QString& name, qsizetype offset, const code::TestFile& file,
                                  const code::Statement& function);

/// `.json()["id"]` for a call that a value begins with and only picks a part of; otherwise empty.
QString pathAfter(const code::TestFile::CallSite& call, code::Span value, const code::TestFile& file);

/// The name of the call that gives a statement's value; empty if no call does.
QString makerOf(const code::TestFile& file, code::Span value);

} // namespace tl::drafting
