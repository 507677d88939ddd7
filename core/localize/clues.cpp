#include "core/localize/clues.h"

#include "core/base/tr.h"
#include "core/coverage/trace.h"
#include "core/localize/ranking.h"
#include "core/text/identifiers.h"
#include "core/text/words.h"

#include <cmath>

namespace tl {
namespace {

constexpr double nameWeight = 3;
constexpr std::size_t mostReadTests = 200;
constexpr int namedWords = 2;

/// Counts, by stem.
using WordBag = std::map<QString, double>;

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

/// Negative keys are lines that are in no function.
qint64 functionKey(const Run& run, int line)
{
    const qint64 function = unitOf(run, line, Level::Function);
    return function >= 0 ? function : -1 - line;
}

double sizeOfCode(QString code)
{
    constexpr double mostTokens = 20;
    static const QRegularExpression comment(uR"(\s(#|//) .*)"_s);
    static const QRegularExpression token(uR"(\w+|[^\w\s])"_s, QRegularExpression::UseUnicodePropertiesOption);
    int tokens = 0;
    for (auto matches = token.globalMatch(code.remove(comment)); matches.hasNext() && tokens < mostTokens;
         matches.next())
        ++tokens;
    return tokens / mostTokens;
}

void addStackClues(std::map<qint64, LineClues>& functions, const Spectrum& spectrum, const std::vector<int>& failing)
{
    const Run& run = *spectrum.run;
    for (const int test : failing) {
        for (int depth = 0; const int line : linesInTrace(run, run.tests[test])) {
            if (spectrum.isLeftOut[run.lines[line].file])
                continue;
            double& stack = functions[functionKey(run, line)].stack;
            stack = std::min(1.0, stack + 1.0 / ++depth / double(failing.size()));
        }
    }
}

/// The TF-IDF cosine between each function and the failing tests, scaled so that the best is 1.
void addTextClues(std::map<qint64, LineClues>& functions, const Run& run, const Clues& suspects,
                  const std::vector<int>& failing)
{
    Stemmer stemmer;
    WordBag query;
    for (const int index : std::span(failing).first(std::min(failing.size(), mostReadTests))) {
        const TestRecord& test = run.tests[index];
        stemmer.add(query, test.name, nameWeight);
        stemmer.add(query, test.code + u' ' + failureMessage(test.failure));
    }
    std::map<qint64, WordBag> bags;
    for (const auto& [line, clues] : suspects) {
        const auto [bag, isNew] = bags.try_emplace(functionKey(run, line));
        stemmer.add(bag->second, isNew ? functionOf(run, line) : QString(), nameWeight);
        stemmer.add(bag->second, codeOf(run, line));
    }
    WordBag functionsWithWord;
    for (const auto& [function, bag] : bags) {
        for (const auto& [word, count] : bag)
            ++functionsWithWord[word];
    }

    const auto weightOf = [&](const QString& word, double count) {
        return (1 + std::log(count)) * std::log(double(bags.size() + 1) / functionsWithWord[word]);
    };
    double best = 0;
    for (const auto& [function, bag] : bags) {
        std::vector<std::pair<double, QString>> shared;
        double length = 0;
        for (const auto& [word, count] : bag) {
            const double weight = weightOf(word, count);
            length += weight * weight;
            if (query.contains(word))
                shared.emplace_back(weight * weightOf(word, query[word]), word);
        }
        std::ranges::sort(shared, std::greater());
        for (const auto& [product, word] : shared) {
            LineClues& own = functions[function];
            best = std::max(best, own.text += product / std::sqrt(length));
            if (own.words.size() < namedWords)
                own.words << stemmer.spellingOf(word);
        }
    }
    for (auto& [function, own] : functions)
        own.text /= best > 0 ? best : 1;
}

} // namespace

Clues cluesOf(const Spectrum& spectrum, const Progress& progress)
{
    const Run& run = *spectrum.run;
    const std::vector<int> failing = spectrum.testsThatAre(Role::Failing);
    std::map<qint64, LineClues> functions;
    addStackClues(functions, spectrum, failing);
    if (functions.empty() && run.sources.empty())
        return {};

    Clues clues;
    for (const int test : failing) {
        progress.check();
        for (const Hit& hit : run.tests[test].hits) {
            if (!spectrum.isLeftOut[run.lines[hit.line].file])
                clues.try_emplace(int(hit.line));
        }
    }
    if (!run.sources.empty())
        addTextClues(functions, run, clues, failing);
    for (auto& [line, own] : clues) {
        progress.check();
        own = functions[functionKey(run, line)];
        own.size = sizeOfCode(codeOf(run, line));
    }
    return clues;
}

} // namespace tl
