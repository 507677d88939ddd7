#pragma once

#include "core/recommend/recommender.h"

#include <QMap>

namespace tl {

/// A step to draft, with what the user has settled about it.
struct StepToDraft {
    QString text;
    StepRole role = StepRole::Unknown;
    /// The functions that the user has picked. An empty list says that the step needs no code.
    std::optional<QStringList> functions = {};
    /// By DraftedValue::parameter: the code that the user has typed or accepted for it.
    QMap<QString, QString> values = {};
};

struct CaseToDraft {
    QString title;
    std::vector<StepToDraft> steps;
};

/// An argument or an expected value in a step's code.
struct DraftedValue {
    /// Unique in its step.
    QString parameter;
    /// As the draft has it. For an open one it is only a stand-in.
    QString code;
    bool isOpen = false;
    /// What past steps had there, as code.
    QStringList alternatives = {};
};

struct DraftedStep {
    QString text;
    /// The ranker's answer, with the case's earlier steps as context.
    Answer answer = {};
    /// Those that its code calls.
    QStringList functions = {};
    Confidence confidence = Confidence::None;
    /// Why its functions are unsure, in words; empty if they are not.
    QString doubt = {};
    std::vector<DraftedValue> values = {};
    /// The past step that its code is modelled on, if any.
    Location model = {};
    /// Its first and last line in the draft.
    int line = 0;
    int lastLine = 0;

    QStringList openParameters() const;
    /// Otherwise the test fails at this step.
    bool isSettled() const { return doubt.isEmpty() && openParameters().isEmpty(); }
};

struct DraftedCase {
    QString title;
    /// The name or title of its test, as the code has it.
    QString testName = {};
    std::vector<DraftedStep> steps = {};
};

/// A test file that has not been written yet.
struct Draft {
    /// Absolute.
    QString path;
    QString text;
    std::vector<DraftedCase> cases;
};

/// A change to a text. Lines and columns count from 0, and columns in UTF-16 units.
struct TextEdit {
    int line = 0;
    int column = 0;
    int endLine = 0;
    int endColumn = 0;
    QString text = {};
};

/// Code for one step of a file that the user is editing.
struct Implementation {
    QString function;
    double probability = 0;
    /// Without the indentation of its place, and with the marks of what is open.
    QString code = {};
    bool isSettled = false;
    /// The imports, fixtures and definitions that it needs and the file lacks.
    std::vector<TextEdit> edits = {};
};

class TestFiles;

/// Writes tests in a suite's own style. It reads the suite's test files from disk, and remembers them until they
/// change. Threads may share it, and a copy is cheap.
class Drafter {
public:
    /// It takes over the files that an `earlier` one has read.
    explicit Drafter(Recommender recommender, const Drafter* earlier = nullptr);

    /// Reads the test files that have the most steps, so that later answers need not wait for them.
    void readAhead(const Progress& progress) const;

    const Recommender& recommender() const { return m_recommender; }

    /// One file with a test for each case. `place` is the file, or a folder in which it gets a free name. If it is
    /// empty, the file goes beside the most similar tests. Throws Error for an ending that no language has.
    Draft draft(std::span<const CaseToDraft> cases, const QString& place = {}, const Progress& progress = {}) const;

    /// Up to `count` ways to implement a step at a line of a file, best first. `text` is what the editor holds, and
    /// `line` counts from 0. The test's statements above that line give the variables.
    std::vector<Implementation> implement(const QString& path, const QString& text, int line, const QString& step,
                                          int count) const;

private:
    Recommender m_recommender;
    std::shared_ptr<TestFiles> m_files;
};

/// Whether a place for drafts is a file, rather than a folder.
bool namesFile(const QString& place);

/// Writes a draft to its path, with the folders above it. Throws Error if a file is there.
void saveDraft(const Draft& draft);

} // namespace tl
