#pragma once

#include "core/code/languages/language.h"
#include "core/code/test_file.h"
#include "core/corpus/calls.h"
#include "core/draft/drafter.h"

#include <QHash>

#include <map>

namespace tl::drafting {

/// A past step on which a new one can be modelled.
struct Model {
    const Step* step = nullptr;
    /// How like the new step its text is, from 0 to 1.
    double likeness = 0;
};

/// What a step is to call.
struct StepPlan {
    const StepToDraft* step = nullptr;
    Answer answer = {};
    /// Places in Corpus::functions, in the order in which the step names them.
    std::vector<int> functions = {};
    std::vector<Model> models = {};
    /// Whether the step says what its one function's name or description says, and no rival is so.
    bool namesItsFunction = false;
    /// Whether its functions were found by their names, since only whole tests show them.
    bool isByName = false;
    /// Whether a past step differs from it only in its values.
    bool hasTwin = false;
    /// Past steps that only assert, and are more like it than any that calls its functions.
    std::vector<Model> assertions = {};
    /// Whether it only says where to look, and leaves the check to the next step.
    bool onlyLooks = false;
    /// Whether it is so unless it can be written in full, as "Check the total" before "The total is 5".
    bool mayOnlyLook = false;
    /// Whether the next step expects it to fail.
    bool isMeantToFail = false;
    /// For an expected result: the same with the subject that its lead-in names, and a plan for that.
    std::shared_ptr<const StepToDraft> inFull = {};
    std::shared_ptr<const StepPlan> planInFull = {};

    bool isPicked() const { return step->functions.has_value(); }
};

/// The arguments that past calls of one function had.
struct PastArguments {
    int calls = 0;
    QSet<QString> receivers;
    /// For each parameter, each argument's code with its count.
    QHash<QString, QHash<QString, int>> byParameter;

    /// The commonest first.
    QStringList valuesOf(const QString& parameter) const;
    double shareOf(const QString& parameter, const QString& code) const;
};

/// The questions that drafts ask of a project's history. It remembers its answers, so each thread needs its own.
class History {
public:
    explicit History(const Recommender& recommender) : m_recommender(recommender) {}

    const Recommender& recommender() const { return m_recommender; }
    const Corpus& corpus() const { return m_recommender.corpus(); }
    const Function& function(int place) const { return corpus().functions[place]; }
    /// The function of that name; null if there is none.
    const Function* functionNamed(const QString& name) const;

    bool isUsed(int function) const;
    /// Whether a past step is all of its test, and has too many calls to be one step of a case.
    bool isWholeTest(const Step& step) const;
    double shareOfWholeTests(int function) const;
    /// Whether its name or its past steps say that it checks something, or gives a value to check.
    bool checks(int function) const;
    /// The past steps in code that use a function, those most like `text` first.
    std::vector<Model> modelsFor(const QString& text, int function, int count) const;
    /// The past steps in code that have half of its words and call nothing of the library, the most alike first.
    std::vector<Model> modelsWithoutFunctions(const QString& text) const;
    /// The used functions of the same class or module.
    std::vector<int> siblingsOf(int function) const;
    /// A few used functions with a parameter of that name: those of the same file as `near`, then the most used.
    std::vector<int> functionsTaking(const QString& parameter, int near) const;
    const PastArguments& argumentsOf(const Function& function);
    /// See constants.h.
    const QStringList& constantsLike(const QString& constant, const code::TestFile& user);
    /// The line of the step that follows one in its test; the greatest number if it is the last.
    int nextLineAfter(const Step& step) const;

private:
    double shareOfSteps(int function, const std::function<bool(const Step&)>& counts) const;

    const Recommender& m_recommender;
    std::map<const Function*, PastArguments> m_arguments;
    std::map<std::pair<QString, QString>, QStringList> m_constants;
};

/// The parameter that a call's argument is for; null if the function declares none for it.
const Parameter* parameterOf(const Function& function, const QString& keyword, qsizetype position);

bool isCheck(const Step& step);
/// Whether a function answers yes or no.
bool givesVerdict(const Function& function);

/// The language of the file that a step stands in; null for a step from a table.
const code::Language* languageOf(const Step& step);

} // namespace tl::drafting
