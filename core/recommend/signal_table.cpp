#include "core/recommend/signal.h"

namespace tl {

// These are in the folder signals.
SignalFactory makeTextSignal;
SignalFactory makeNewWordsSignal;
SignalFactory makeTextCoverageSignal;
SignalFactory makeNameSignal;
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
SignalFactory makeWholeNameSignal;
SignalFactory makeTranslationSignal;
SignalFactory makeUnusedMatchSignal;
SignalFactory makeKinSignal;
SignalFactory makeCompanionsSignal;
SignalFactory makeSpreadSignal;
SignalFactory makeUsesSignal;
SignalFactory makeUnusedSignal;
SignalFactory makeNamesakesSignal;

std::span<const SignalEntry> signalTable()
{
    using enum PathKind;
    using enum SignalEntry::Role;
    // `ranking-benchmark --fit` gives the weights, except those of expert and sameStep, which are high enough
    // that what a person has said comes first.
    static const std::vector<SignalEntry> table = {
        {"text", Description, Finds, makeTextSignal, 2.15F, 1.91F, QT_TRANSLATE_NOOP("Tr", "Name and description")},
        {"newWords", Description, Finds, makeNewWordsSignal, 0.20F, 0.29F,
         QT_TRANSLATE_NOOP("Tr", "Words that are new to the history")},
        {"textCoverage", Description, Finds, makeTextCoverageSignal, 1.71F, 0.03F,
         QT_TRANSLATE_NOOP("Tr", "Share of the description")},
        {"name", Description, Finds, makeNameSignal, 0.02F, 0.02F, QT_TRANSLATE_NOOP("Tr", "Share of the name")},
        {"newName", Description, Finds, makeNewNameSignal, 0.42F, 0.13F,
         QT_TRANSLATE_NOOP("Tr", "Words of the name that are new to the history")},
        {"namePairs", Description, Finds, makeNamePairsSignal, 0.17F, 0.20F,
         QT_TRANSLATE_NOOP("Tr", "Word pairs of the name")},
        {"owner", Description, Finds, makeOwnerSignal, 0.02F, 0.02F, QT_TRANSLATE_NOOP("Tr", "Class or module")},
        {"summary", Description, Finds, makeSummarySignal, 0.02F, 0.02F, QT_TRANSLATE_NOOP("Tr", "First sentence")},
        {"keywords", Description, Finds, makeKeywordsSignal, 0.14F, 0.02F, QT_TRANSLATE_NOOP("Tr", "Keywords")},
        {"expert", Description, Finds, makeMeaningSignal, 6.00F, 6.00F, QT_TRANSLATE_NOOP("Tr", "An expert's word"),
         QT_TRANSLATE_NOOP("Tr", "An expert said that %1 means it.")},
        {"parameters", Parameter, Finds, makeParametersSignal, 1.11F, 0.04F, QT_TRANSLATE_NOOP("Tr", "Parameters")},
        {"usage", History, Finds, makeUsageSignal, 0.75F, 0.02F, QT_TRANSLATE_NOOP("Tr", "Use with these words")},
        {"votes", History, Finds, makeVotesSignal, 2.37F, 1.73F, QT_TRANSLATE_NOOP("Tr", "Learned votes")},
        {"nearest", History, Finds, makeNearestSignal, 0.91F, 0.03F, QT_TRANSLATE_NOOP("Tr", "Nearest past step")},
        {"sameStep", History, Refines, makeSameStepSignal, 4.00F, 4.00F,
         QT_TRANSLATE_NOOP("Tr", "The same step in the past")},
        {"neighbours", History, Finds, makeNeighboursSignal, 0.58F, 0.74F,
         QT_TRANSLATE_NOOP("Tr", "Vote of the nearest past steps")},
        {"fileVote", Context, Finds, makeFileVoteSignal, 0.00F, 3.25F,
         QT_TRANSLATE_NOOP("Tr", "Similar steps of this file"), QT_TRANSLATE_NOOP("Tr", "This file uses it for %1.")},
        {"fileNearest", Context, Finds, makeFileNearestSignal, 0.00F, 0.77F,
         QT_TRANSLATE_NOOP("Tr", "Nearest step of this file"), QT_TRANSLATE_NOOP("Tr", "This file uses it for %1.")},
        {"fileRare", Context, Finds, makeFileRareSignal, 0.00F, 0.49F,
         QT_TRANSLATE_NOOP("Tr", "Used in this file, and seldom elsewhere"),
         QT_TRANSLATE_NOOP("Tr", "This file uses it for %1.")},
        {"fileRecent", Context, Finds, makeFileRecentSignal, 0.00F, 1.59F,
         QT_TRANSLATE_NOOP("Tr", "Used lately in this file"), QT_TRANSLATE_NOOP("Tr", "This file uses it for %1.")},
        {"fileFollows", Context, Finds, makeFileFollowsSignal, 0.00F, 1.59F,
         QT_TRANSLATE_NOOP("Tr", "Order of this file"), QT_TRANSLATE_NOOP("Tr", "In this file it follows %1.")},
        {"follows", Context, Finds, makeFollowsSignal, 0.00F, 0.70F, QT_TRANSLATE_NOOP("Tr", "Order of past cases"),
         QT_TRANSLATE_NOOP("Tr", "In past cases it follows %1.")},
        {"folder", Context, Finds, makeFolderSignal, 0.00F, 0.65F,
         QT_TRANSLATE_NOOP("Tr", "Similar steps of this folder"),
         QT_TRANSLATE_NOOP("Tr", "A test of this folder uses it for %1.")},
        {"similarCases", Context, Finds, makeSimilarCasesSignal, 0.00F, 0.50F,
         QT_TRANSLATE_NOOP("Tr", "Cases with similar names"), QT_TRANSLATE_NOOP("Tr", "The case %1 uses it.")},
        {"fileOwner", Context, Refines, makeFileOwnerSignal, 0.00F, 0.57F,
         QT_TRANSLATE_NOOP("Tr", "Class or module used in this file"),
         QT_TRANSLATE_NOOP("Tr", "This file uses %1, which stands beside it.")},
        {"sibling", Context, Refines, makeSiblingSignal, 0.00F, 1.77F,
         QT_TRANSLATE_NOOP("Tr", "Named like a function of this case"),
         QT_TRANSLATE_NOOP("Tr", "Its name is like %1, which this case uses.")},
        {"verb", Description, Refines, makeVerbSignal, 0.75F, 0.65F, QT_TRANSLATE_NOOP("Tr", "Verb")},
        {"verbAndName", Description, Refines, makeVerbAndNameSignal, 0.77F, 1.03F,
         QT_TRANSLATE_NOOP("Tr", "Verb and name together")},
        {"wholeName", Description, Refines, makeWholeNameSignal, 0.25F, 0.88F,
         QT_TRANSLATE_NOOP("Tr", "Most of the name")},
        {"translation", Description, Refines, makeTranslationSignal, 0.85F, 0.44F,
         QT_TRANSLATE_NOOP("Tr", "Words that usually mean its name")},
        {"unusedMatch", Description, Refines, makeUnusedMatchSignal, 2.63F, 1.22F,
         QT_TRANSLATE_NOOP("Tr", "Little used, and well described")},
        {"kin", Description, Refines, makeKinSignal, 0.42F, 1.19F,
         QT_TRANSLATE_NOOP("Tr", "Named like a likely function"), QT_TRANSLATE_NOOP("Tr", "Its name is like %1.")},
        {"companions", History, Refines, makeCompanionsSignal, 1.03F, 0.51F,
         QT_TRANSLATE_NOOP("Tr", "Used with a likely function"),
         QT_TRANSLATE_NOOP("Tr", "Past steps use it together with %1.")},
        {"spread", History, Prior, makeSpreadSignal, 0.25F, 0.09F, QT_TRANSLATE_NOOP("Tr", "Used in many files")},
        {"uses", History, Prior, makeUsesSignal, 0.37F, 0.21F, QT_TRANSLATE_NOOP("Tr", "Used by many steps")},
        {"unused", History, Prior, makeUnusedSignal, 1.75F, 1.61F, QT_TRANSLATE_NOOP("Tr", "Not used yet")},
        {"namesakes", History, Prior, makeNamesakesSignal, 0.45F, 0.32F,
         QT_TRANSLATE_NOOP("Tr", "Most used of its name")},
    };
    return table;
}

std::size_t placeOfSignal(std::string_view name)
{
    return std::ranges::find(signalTable(), name, &SignalEntry::name) - signalTable().begin();
}

} // namespace tl
