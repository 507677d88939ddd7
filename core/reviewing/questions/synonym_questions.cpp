// The words of the backlog that the functions and past steps lack are compared with those that they have: by the
// company that they keep, by spelling and by abbreviation.

#include "core/base/tr.h"
#include "core/recommend/spelling.h"
#include "core/reviewing/questions/company.h"
#include "core/reviewing/questions/finders.h"
#include "core/text/english_words.h"
#include "core/text/words.h"

namespace tl {
namespace {

constexpr std::size_t mostUnknownTerms = 600;
constexpr std::size_t guessesForTerm = 2;
constexpr double leastLikelihood = 0.1;

struct Guess {
    enum class Clue : quint8 { Company, Spelling, Abbreviation };

    TermKey unknown = 0;
    TermKey known = 0;
    double likelihood = 0;
    Clue clue = Clue::Company;
};

/// "lb" for "load balancer", "cfg" for "config" and "vol" for "volume".
bool abbreviates(const QString& shorter, const QString& longer)
{
    constexpr int longestAbbreviation = 6;
    if (shorter.size() > longestAbbreviation || shorter.size() + 2 > longer.size() || shorter[0] != longer[0])
        return false;
    if (longer.contains(u' ')) {
        QString initials;
        for (const QStringView word : QStringView(longer).split(u' ', Qt::SkipEmptyParts))
            initials += word.front();
        return initials == shorter;
    }
    if (shorter.size() < 3)
        return false;
    qsizetype at = 0;
    for (const QChar letter : QStringView(shorter).sliced(1)) {
        if (at = longer.indexOf(letter, at + 1); at < 0 || QStringView(u"aeiou").contains(letter))
            return longer.startsWith(shorter);
    }
    return true;
}

class SynonymFinder {
public:
    explicit SynonymFinder(const QuestionSource& source) : m_source(source), m_index(source.survey.recommender.index())
    {
        for (const SurveyedStep& step : source.survey.steps) {
            if (step.isManual) {
                addUsages(m_index, step.node, source.survey.textOf(step), m_ofBacklog);
                m_needs[step.node] = QuestionSource::needOf(step);
            }
        }
        for (const auto& [key, usage] : m_ofBacklog) {
            if (isUnknown(key, usage) && !isLabel(usage.spelling))
                m_unknown.push_back(key);
        }
        std::ranges::stable_sort(m_unknown, std::greater(), [&](TermKey key) { return m_ofBacklog[key].texts.size(); });
        m_unknown.resize(std::min(m_unknown.size(), mostUnknownTerms));
    }

    std::vector<Question> find()
    {
        if (m_unknown.empty())
            return {};
        readKnownTerms();
        const CompanyIndex company(m_known);
        // Unknown words stand beside each other, so the second round reads them as the first one guessed.
        std::map<TermKey, TermKey> likeliest;
        QSet<TermKey> taken;
        for (const Guess& guess : guessAll(company, {})) {
            if (!taken.contains(guess.known) && likeliest.try_emplace(guess.unknown, guess.known).second)
                taken.insert(guess.known);
        }
        std::vector<Question> questions;
        for (const Guess& guess : guessAll(company, likeliest))
            questions.push_back(questionOf(guess));
        return questions;
    }

private:
    /// A word that the backlog uses far more than all the rest is as good as unknown.
    bool isUnknown(TermKey key, const TermUsage& usage) const
    {
        constexpr int timesAsOften = 5;
        const int uses = m_index.usesOf(m_index.vocabulary.findKey(key));
        return (usage.tokens == 1 || usage.isChinese) && uses <= 2 && uses * timesAsOften <= std::ssize(usage.texts);
    }

    /// "data3" and "replicab", from ReplicaB, name one of several things, and are no other word for it.
    bool isLabel(const QString& word) const
    {
        constexpr int shortestLabelled = 4;
        qsizetype end = word.size() - 1;
        while (end > 0 && word[end].isDigit() && word[end - 1].isDigit())
            --end;
        if (end < shortestLabelled || hasHan(word) || (!word[end].isDigit() && isInDictionary(word)))
            return false;
        const QString rest = word.first(end);
        const std::vector<Token> tokens = tokenize(rest);
        const Vocabulary& vocabulary = m_index.vocabulary;
        return tokens.size() == 1 && m_index.usesOf(vocabulary.findKey(vocabulary.lookUpStem(rest, tokens[0]).key)) > 0;
    }

    void readKnownTerms()
    {
        const Graph& graph = m_index.graph;
        for (int function = 0; function < m_index.functions.size(); ++function) {
            const Function& described = m_index.corpus->functions[function];
            addUsages(m_index, function, bareName(described.name).toString(), m_known);
            addUsages(m_index, function, described.description.section(u'.', 0, 0), m_known);
        }
        for (int step = 0; step < m_index.steps.size(); ++step) {
            m_source.progress.check();
            const NodeId node = m_index.steps.uses[step].front().node;
            addUsages(m_index, node, graph.node(node).name, m_known);
        }
        for (const TermKey key : m_unknown)
            m_known.erase(key);
    }

    /// A word is the likelier to be meant if the backlog lacks it, and would be as common there as it is elsewhere.
    double fitOfCounts(const TermUsage& unknown, TermKey key) const
    {
        const TermUsage& known = m_known.at(key);
        const auto firstStep = std::ranges::lower_bound(known.texts, m_index.functions.size());
        const double share =
            m_index.steps.size() > 0 && firstStep != known.texts.end()
                ? static_cast<double>(known.texts.end() - firstStep) / m_index.steps.size()
                : static_cast<double>(known.texts.size()) / (m_index.functions.size() + m_index.steps.size());
        const double expected = share * static_cast<double>(m_needs.size());
        const auto inBacklog = m_ofBacklog.find(key);
        const double seen = inBacklog == m_ofBacklog.end() ? 0 : static_cast<double>(inBacklog->second.texts.size());
        const auto [less, more] = std::minmax({seen + static_cast<double>(unknown.texts.size()), expected + 1});
        return (1 - 0.8 * std::min(1.0, seen / (expected + 0.5))) * std::pow(less / more, 0.25);
    }

    std::vector<Guess> guessesFor(TermKey key, const std::map<TermKey, double>& likeness) const
    {
        const TermUsage& unknown = m_ofBacklog.at(key);
        const QString& word = unknown.spelling;
        const bool isEnglish = word.size() > 3 && isInDictionary(word);
        std::vector<Guess> guesses;
        for (const auto& [otherKey, other] : m_known) {
            const auto found = likeness.find(otherKey);
            const double cosine = found == likeness.end() ? 0 : found->second;
            Guess guess = {key, otherKey, cosine >= leastLikelihood ? cosine * fitOfCounts(unknown, otherKey) : 0};
            const auto consider = [&](Guess::Clue clue, double least) {
                guess = {key, otherKey, std::max(guess.likelihood, least + (1 - least) * cosine), clue};
            };
            const bool mayBeCoined = !unknown.isChinese && !isEnglish;
            if ((mayBeCoined && abbreviates(word, other.spelling)) ||
                (!unknown.isChinese && cosine > 0 && other.tokens == 1 && abbreviates(other.spelling, word) &&
                 !isInDictionary(other.spelling)))
                consider(Guess::Clue::Abbreviation, 0.3);
            else if (mayBeCoined && word.size() > 4 && isWithinSlips(word, other.spelling, word.size() > 7 ? 2 : 1))
                consider(Guess::Clue::Spelling, 0.4);
            // "controlplane" and "control plane" are one term, and cannot be made synonyms.
            if (guess.likelihood >= leastLikelihood && termKey(word) != termKey(other.spelling) &&
                m_source.isOpen({Question::Kind::Synonym, {word, other.spelling}, {}, {}}))
                guesses.push_back(guess);
        }
        std::ranges::stable_sort(guesses, std::greater(), &Guess::likelihood);
        guesses.resize(std::min(guesses.size(), guessesForTerm));
        if (guesses.size() > 1)
            guesses.back().likelihood *= 0.6;
        return guesses;
    }

    /// The likeliest first.
    std::vector<Guess> guessAll(const CompanyIndex& company, const std::map<TermKey, TermKey>& likeliest) const
    {
        std::vector<Guess> all;
        for (const TermKey key : m_unknown) {
            m_source.progress.check();
            std::ranges::copy(guessesFor(key, company.likenessTo(m_ofBacklog.at(key), likeliest)),
                              std::back_inserter(all));
        }
        std::ranges::stable_sort(all, std::greater(), &Guess::likelihood);
        return all;
    }

    Question questionOf(const Guess& guess) const
    {
        constexpr std::size_t mostExamples = 30;
        const TermUsage& unknown = m_ofBacklog.at(guess.unknown);
        const TermUsage& known = m_known.at(guess.known);
        const QString clue = guess.clue == Guess::Clue::Company ? Tr::tr("It stands among the same words as “%1”.")
                             : guess.clue == Guess::Clue::Spelling
                                 ? Tr::tr("It is spelt much like “%1”.")
                                 : Tr::tr("It and “%1” look like a word and its abbreviation.");
        const QString steps = counted(std::ssize(unknown.texts), Tr::tr("%1 step"), Tr::tr("%1 steps"));
        const QString fact = Tr::tr("“%1” is in %2 of the backlog, and hardly any function or past step has it.");
        Question question = {Question::Kind::Synonym,
                             {unknown.spelling, known.spelling},
                             fact.arg(unknown.spelling, steps) + u' ' + clue.arg(known.spelling),
                             unknown.texts};
        // The steps stand after the functions.
        const auto examples = std::span(known.texts).last(std::min(known.texts.size(), mostExamples));
        question.examples = {examples.rbegin(), examples.rend()};
        for (const NodeId step : unknown.texts)
            question.worth += 3 * guess.likelihood * guess.likelihood * m_needs.at(step);
        return question;
    }

    const QuestionSource& m_source;
    const ProjectIndex& m_index;
    TermUsages m_ofBacklog;
    TermUsages m_known;
    std::vector<TermKey> m_unknown;
    /// By step of the backlog.
    std::map<NodeId, double> m_needs;
};

} // namespace

std::vector<Question> findSynonymQuestions(const QuestionSource& source)
{
    return SynonymFinder(source).find();
}

} // namespace tl
