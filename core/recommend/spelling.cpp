#include "core/recommend/spelling.h"

#include "core/text/english_words.h"
#include "core/text/words.h"

namespace tl {
namespace {

constexpr int shortestCompleted = 2;
constexpr int shortestMended = 4;
/// From this length on a word may hold two slips.
constexpr int longWord = 9;

template <typename Fits>
QString commonestWord(const ProjectIndex& index, QStringView beginning, Fits fits)
{
    const KnownWord* best = nullptr;
    const auto merit = [&](const KnownWord& word) { return std::pair(index.usesOf(word.term), -word.spelling.size()); };
    for (const KnownWord& word : index.vocabulary.wordsStarting(beginning)) {
        if (fits(word.spelling) && (!best || merit(word) > merit(*best)))
            best = &word;
    }
    return best ? best->spelling : QString();
}

} // namespace

bool isWithinSlips(QStringView one, QStringView other, int slips)
{
    if (std::abs(one.size() - other.size()) > slips)
        return false;
    const qsizetype same = std::ranges::mismatch(one, other).in1 - one.begin();
    one = one.sliced(same);
    other = other.sliced(same);
    if (one.isEmpty() || other.isEmpty())
        return true;
    if (slips == 0)
        return false;
    const bool swapped = one.size() > 1 && other.size() > 1 && one[0] == other[1] && one[1] == other[0];
    const auto afterSkipping = [&](int ofOne, int ofOther) {
        return isWithinSlips(one.sliced(ofOne), other.sliced(ofOther), slips - 1);
    };
    return afterSkipping(1, 1) || afterSkipping(1, 0) || afterSkipping(0, 1) || (swapped && afterSkipping(2, 2));
}

QString meantWord(const ProjectIndex& index, QStringView typed, bool mayBeUnfinished)
{
    const QString word = foldKey(typed);
    QString meant;
    if (mayBeUnfinished && word.size() >= shortestCompleted)
        meant = commonestWord(index, word, [](QStringView) { return true; });
    if (!meant.isEmpty() || word.size() < shortestMended ||
        !std::ranges::all_of(word, [](QChar c) { return c.isLetter(); }) || isInDictionary(word))
        return meant;
    const auto within = [&](int slips) {
        return [&word, slips](QStringView known) { return isWithinSlips(word, known, slips); };
    };
    // The first letter is seldom the wrong one.
    meant = commonestWord(index, word.first(1), within(1));
    if (meant.isEmpty() && word.size() > shortestMended)
        meant = commonestWord(index, {}, within(1));
    if (meant.isEmpty() && word.size() >= longWord)
        meant = commonestWord(index, word.first(1), within(2));
    return meant;
}

} // namespace tl
