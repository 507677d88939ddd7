#include "core/recommend/signal.h"

namespace tl {

// These are in the folder signals.
SignalFactory makeTextSignal;
SignalFactory makeNewWordsSignal;
SignalFactory makeTextCoverageSignal;
SignalFactory makeStepCoverageSignal;
SignalFactory makeNewNameSignal;
SignalFactory makeNamePairsSignal;
SignalFactory makeOwnerSignal;
SignalFactory makeSummarySignal;
SignalFactory makeKeywordsSignal;
SignalFactory makeMeaningSignal;
SignalFactory makeParametersSignal;
SignalFactory makeUsageSignal;
SignalFactory makeVotesSignal;
SignalFactory makeNearestSignal;
SignalFactory makeSameStepSignal;
SignalFactory makeNeighboursSignal;
SignalFactory makeFileVoteSignal;
SignalFactory makeFileNearestSignal;
SignalFactory makeFileOpeningSignal;
SignalFactory makeFilePatternSignal;
SignalFactory makeFileRareSignal;
SignalFactory makeFileRecentSignal;
SignalFactory makeFileFollowsSignal;
SignalFactory makeFollowsSignal;
SignalFactory makeFolderSignal;
SignalFactory makeSimilarCasesSignal;
SignalFactory makeFileOwnerSignal;
SignalFactory makeSiblingSignal;
SignalFactory makeVerbSignal;
SignalFactory makeVerbAndNameSignal;
SignalFactory makeTranslationSignal;
SignalFactory makeUnusedMatchSignal;
SignalFactory makeNamesakeVotesSignal;
SignalFactory makeOwnerVotesSignal;
SignalFactory makeImpliedNameSignal;
SignalFactory makeWhollyImpliedSignal;
SignalFactory makeCompanionsSignal;
SignalFactory makeSpreadSignal;
SignalFactory makeUsesSignal;
SignalFactory makeUnusedSignal;
SignalFactory makeNamesakesSignal;
SignalFactory makeUsedSignal;
SignalFactory makeReusedSignal;
SignalFactory makeUsedOwnerSignal;
SignalFactory makeUsedFolderSignal;
SignalFactory makeBriefNameSignal;

std::span<const SignalEntry> signalTable()
{
    using enum PathKind;
    using enum SignalEntry::Role;
    // `ranking-benchmark --fit` gives the weights, except those of expert and sameStep, which are high enough
    // that what a person has said comes first.
    static const std::vector<SignalEntry> table = {
        {"text", Description, Finds, makeTextSignal, 0.37F, 0.82F, QT_TRANSLATE_NOOP("Tr", "Name and description")},
        {"newWords", Description, Finds, makeNewWordsSignal, 0.97F, 0.84F,
         QT_TRANSLATE_NOOP("Tr", "Words that are new to the history")},
        {"textCoverage", Description, Finds, makeTextCoverageSignal, 0.63F, 0.02F,
         QT_TRANSLATE_NOOP("Tr", "Share of the description")},
        {"stepCoverage", Description, Finds, makeStepCoverageSignal, 2.44F, 1.37F,
         QT_TRANSLATE_NOOP("Tr", "Little used, and covers the step")},
        {"newName", Description, Finds, makeNewNameSignal, 0.49F, 0.32F,
         QT_TRANSLATE_NOOP("Tr", "Words of the name that are new to the history")},
        {"namePairs", Description, Finds, makeNamePairsSignal, 0.30F, 0.47F,
         QT_TRANSLATE_NOOP("Tr", "Word pairs of the name")},
        {"owner", Description, Finds, makeOwnerSignal, 0.27F, 0.16F, QT_TRANSLATE_NOOP("Tr", "Class or module")},
        {"summary", Description, Finds, makeSummarySignal, 0.39F, 0.09F, QT_TRANSLATE_NOOP("Tr", "First sentence")},
        {"keywords", Description, Finds, makeKeywordsSignal, 0.30F, 0.02F, QT_TRANSLATE_NOOP("Tr", "Keywords")},
        {"expert", Description, Finds, makeMeaningSignal, 6.00F, 6.00F, QT_TRANSLATE_NOOP("Tr", "An expert's word"),
         QT_TRANSLATE_NOOP("Tr", "An expert said that %1 means it.")},
        {"parameters", Parameter, Finds, makeParametersSignal, 1.09F, 0.51F, QT_TRANSLATE_NOOP("Tr", "Parameters")},
        {"usage", History, Finds, makeUsageSignal, 0.75F, 0.44F, QT_TRANSLATE_NOOP("Tr", "Use with these words")},
        {"votes", History, Finds, makeVotesSignal, 1.40F, 1.21F, QT_TRANSLATE_NOOP("Tr", "Learned votes")},
        {"nearest", History, Finds, makeNearestSignal, 1.07F, 0.46F, QT_TRANSLATE_NOOP("Tr", "Nearest past step")},
        {"sameStep", History, Refines, makeSameStepSignal, 4.00F, 4.00F,
         QT_TRANSLATE_NOOP("Tr", "The same step in the past")},
        {"neighbours", History, Finds, makeNeighboursSignal, 0.59F, 0.32F,
         QT_TRANSLATE_NOOP("Tr", "Vote of the nearest past steps")},
        {"fileVote", Context, Finds, makeFileVoteSignal, 0.00F, 2.47F,
         QT_TRANSLATE_NOOP("Tr", "Similar steps of this file"), QT_TRANSLATE_NOOP("Tr", "This file uses it for %1.")},
        {"fileNearest", Context, Finds, makeFileNearestSignal, 0.00F, 0.02F,
         QT_TRANSLATE_NOOP("Tr", "Nearest step of this file"), QT_TRANSLATE_NOOP("Tr", "This file uses it for %1.")},
        {"fileOpening", Context, Finds, makeFileOpeningSignal, 0.00F, 0.94F,
         QT_TRANSLATE_NOOP("Tr", "Steps of this file with the same first word"),
         QT_TRANSLATE_NOOP("Tr", "This file uses it for %1.")},
        {"filePattern", Context, Finds, makeFilePatternSignal, 0.00F, 0.39F,
         QT_TRANSLATE_NOOP("Tr", "The same pattern earlier in this file"),
         QT_TRANSLATE_NOOP("Tr", "This file uses it for %1.")},
        {"fileRare", Context, Finds, makeFileRareSignal, 0.00F, 0.74F,
         QT_TRANSLATE_NOOP("Tr", "Used in this file, and seldom elsewhere"),
         QT_TRANSLATE_NOOP("Tr", "This file uses it for %1.")},
        {"fileRecent", Context, Finds, makeFileRecentSignal, 0.00F, 1.17F,
         QT_TRANSLATE_NOOP("Tr", "Used lately in this file"), QT_TRANSLATE_NOOP("Tr", "This file uses it for %1.")},
        {"fileFollows", Context, Finds, makeFileFollowsSignal, 0.00F, 1.11F,
         QT_TRANSLATE_NOOP("Tr", "Order of this file"), QT_TRANSLATE_NOOP("Tr", "In this file it follows %1.")},
        {"follows", Context, Finds, makeFollowsSignal, 0.00F, 0.99F, QT_TRANSLATE_NOOP("Tr", "Order of past cases"),
         QT_TRANSLATE_NOOP("Tr", "In past cases it follows %1.")},
        {"folder", Context, Finds, makeFolderSignal, 0.00F, 0.87F,
         QT_TRANSLATE_NOOP("Tr", "Similar steps of this folder"),
         QT_TRANSLATE_NOOP("Tr", "A test of this folder uses it for %1.")},
        {"similarCases", Context, Finds, makeSimilarCasesSignal, 0.00F, 0.43F,
         QT_TRANSLATE_NOOP("Tr", "Cases with similar names"), QT_TRANSLATE_NOOP("Tr", "The case %1 uses it.")},
        {"fileOwner", Context, Refines, makeFileOwnerSignal, 0.00F, 0.79F,
         QT_TRANSLATE_NOOP("Tr", "Class or module used in this file"),
         QT_TRANSLATE_NOOP("Tr", "This file uses %1, which stands beside it.")},
        {"sibling", Context, Refines, makeSiblingSignal, 0.00F, 1.58F,
         QT_TRANSLATE_NOOP("Tr", "Named like a function of this case"),
         QT_TRANSLATE_NOOP("Tr", "Its name is like %1, which this case uses.")},
        {"verb", Description, Refines, makeVerbSignal, 0.64F, 0.47F, QT_TRANSLATE_NOOP("Tr", "Verb")},
        {"verbAndName", Description, Refines, makeVerbAndNameSignal, 0.84F, 0.99F,
         QT_TRANSLATE_NOOP("Tr", "Verb and name together")},
        {"translation", Description, Refines, makeTranslationSignal, 0.87F, 0.56F,
         QT_TRANSLATE_NOOP("Tr", "Words that usually mean its name")},
        {"unusedMatch", Description, Refines, makeUnusedMatchSignal, 1.76F, 1.54F,
         QT_TRANSLATE_NOOP("Tr", "Little used, and well described")},
        {"namesakeVotes", Description, Refines, makeNamesakeVotesSignal, 0.59F, 0.54F,
         QT_TRANSLATE_NOOP("Tr", "Votes for its namesakes"),
         QT_TRANSLATE_NOOP("Tr", "Past steps point to its namesake, %1.")},
        {"ownerVotes", Description, Refines, makeOwnerVotesSignal, 0.32F, 0.17F,
         QT_TRANSLATE_NOOP("Tr", "Votes for its class or module"),
         QT_TRANSLATE_NOOP("Tr", "Past steps point to %1, which stands beside it.")},
        {"impliedName", Description, Refines, makeImpliedNameSignal, 0.89F, 0.02F,
         QT_TRANSLATE_NOOP("Tr", "Share of the name that is said or implied"),
         QT_TRANSLATE_NOOP("Tr", "Past steps point to %1, which is named alike.")},
        {"whollyImplied", Description, Refines, makeWhollyImpliedSignal, 0.23F, 0.63F,
         QT_TRANSLATE_NOOP("Tr", "Every word of the name is said or implied"),
         QT_TRANSLATE_NOOP("Tr", "Past steps point to %1, which is named alike.")},
        {"companions", History, Refines, makeCompanionsSignal, 1.24F, 0.87F,
         QT_TRANSLATE_NOOP("Tr", "Used with a likely function"),
         QT_TRANSLATE_NOOP("Tr", "Past steps use it together with %1.")},
        {"spread", History, Prior, makeSpreadSignal, 0.29F, 0.12F, QT_TRANSLATE_NOOP("Tr", "Used in many files")},
        {"uses", History, Prior, makeUsesSignal, 0.36F, 0.16F, QT_TRANSLATE_NOOP("Tr", "Used by many steps")},
        {"unused", History, Prior, makeUnusedSignal, 1.42F, 1.33F, QT_TRANSLATE_NOOP("Tr", "Not used yet")},
        {"namesakes", History, Prior, makeNamesakesSignal, 0.76F, 0.58F,
         QT_TRANSLATE_NOOP("Tr", "Most used of its name")},
        {"used", History, Prior, makeUsedSignal, 1.86F, 1.40F, QT_TRANSLATE_NOOP("Tr", "Used before")},
        {"reused", History, Prior, makeReusedSignal, 0.57F, 0.36F,
         QT_TRANSLATE_NOOP("Tr", "Used in more than one file")},
        {"usedOwner", History, Prior, makeUsedOwnerSignal, 1.35F, 1.08F,
         QT_TRANSLATE_NOOP("Tr", "Unused, in a class or module that tests use")},
        {"usedFolder", History, Prior, makeUsedFolderSignal, 2.71F, 1.60F,
         QT_TRANSLATE_NOOP("Tr", "Unused, in a folder that tests use")},
        {"briefName", Description, Prior, makeBriefNameSignal, 1.80F, 2.27F, QT_TRANSLATE_NOOP("Tr", "Short name")},
    };
    return table;
}

std::size_t placeOfSignal(std::string_view name)
{
    return std::ranges::find(signalTable(), name, &SignalEntry::name) - signalTable().begin();
}

} // namespace tl
