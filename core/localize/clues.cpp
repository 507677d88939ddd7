#include "core/localize/clues.h"

#include "core/coverage/trace.h"
#include "core/text/identifiers.h"
#include "core/text/words.h"

#include <cmath>

namespace tl {
namespace {

constexpr double nameWeight = 3;
constexpr std::size_t mostReadTests = 200;
constexpr int namedWords = 2;

/// Counts, by stem.
using WordBag = QHash<QString, double>;

class Stemmer {
public:
    void add(WordBag& bag, const QString& text, double weight = 1)
    {
        for (const QString& word : splitIdentifier(text)) {
            if (word.size() < 2)
                continue;
            if (!m_stems.contains(word)) {
                m_stems.insert(word, stem(word.toLower()));
                m_spellings.insert(m_stems[word], m_spellings.value(m_stems[word], word.toLower()));
            }
            bag[m_stems[word]] += weight;
        }
    }

    QString spellingOf(const QString& stemmed) const { return m_spellings[stemmed]; }

private:
    QHash<QString, QString> m_stems;
    QHash<QString, QString> m_spellings;
};

void addStackClues(Clues& clues, const Spectrum& spectrum, const std::vector<int>& failing)
{
    const Run& run = *spectrum.run;
    for (const int test : failing) {
        for (int depth = 0; const int line : linesInTrace(run, run.tests[test])) {
            if (!spectrum.isLeftOut[run.lines[line].file])
                clues[line].stack += 1.0 / ++depth / double(failing.size());
        }
    }
}

void addTextClues(Clues& clues, const Spectrum& spectrum, const std::vector<int>& failing, const Progress& progress)
{
    const Run& run = *spectrum.run;
    Stemmer stemmer;
    WordBag query;
    for (const int index : std::span(failing).first(std::min(failing.size(), mostReadTests))) {
        const TestRecord& test = run.tests[index];
        stemmer.add(query, test.name, nameWeight);
        stemmer.add(query, test.code);
        stemmer.add(query, failureMessage(test.failure));
    }
    std::vector<bool> isSuspect(run.lines.size());
    for (const int test : failing) {
        for (const Hit& hit : run.tests[test].hits)
            isSuspect[hit.line] = true;
    }
    std::map<int, WordBag> bags;
    WordBag linesWithWord;
    for (const int line : spectrum.lines) {
        progress.check();
        if (!isSuspect[line] || !run.sources.contains(run.lines[line].file))
            continue;
        stemmer.add(bags[line], codeOf(run, line) + u' ' + functionOf(run, line));
        for (const QString& word : bags[line].keys())
            ++linesWithWord[word];
    }

    const auto weightOf = [&](const QString& word, double count) {
        return (1 + std::log(count)) * std::log(double(bags.size() + 1) / linesWithWord[word]);
    };
    double best = 0;
    for (const auto& [line, bag] : bags) {
        std::vector<std::pair<double, QString>> shared;
        double length = 0;
        QStringList words = bag.keys();
        words.sort();
        for (const QString& word : words) {
            const double weight = weightOf(word, bag[word]);
            length += weight * weight;
            if (query.contains(word))
                shared.emplace_back(weight * weightOf(word, query[word]), word);
        }
        std::ranges::sort(shared, std::greater());
        for (const auto& [product, word] : shared) {
            LineClues& own = clues[line];
            best = std::max(best, own.text += product / std::sqrt(length));
            if (own.words.size() < namedWords)
                own.words << stemmer.spellingOf(word);
        }
    }
    for (auto& [line, own] : clues)
        own.text /= best > 0 ? best : 1;
}

} // namespace

Clues cluesOf(const Spectrum& spectrum, const Progress& progress)
{
    Clues clues;
    const std::vector<int> failing = spectrum.testsThatAre(Role::Failing);
    addStackClues(clues, spectrum, failing);
    if (!spectrum.run->sources.empty())
        addTextClues(clues, spectrum, failing, progress);
    return clues;
}

} // namespace tl
