#pragma once

#include "core/base/output.h"
#include "core/base/random.h"
#include "core/base/tr.h"
#include "core/corpus/writers.h"

#include <QDir>

#include <cmath>

namespace tl::benchmark {

/// Makes up a project `scale` times the usual size: 967 functions, 3,038 parameters, 9,424 steps and 728,065 words of
/// documents. Nouns, phrases and the use of functions follow Zipf's law, and the vocabulary grows with the text.
class UsualCorpus {
public:
    explicit UsualCorpus(double scale = 1, std::uint64_t seed = 1) : m_random(seed)
    {
        const double growth = std::pow(scale, 0.6);
        for (int rank = 0; rank < 15000 * growth; ++rank)
            m_nouns << inventWord(rank);
        for (int rank = 0; rank < 4000 * growth; ++rank)
            m_phrases << zipfOf(m_nouns) + u' ' + (m_random.below(4) == 0 ? zipfOf(m_nouns) + u' ' : QString()) +
                             zipfOf(m_nouns);
        addFunctions(qRound(967 * scale), qRound(3038 * scale));
        for (int index = 0; index < 9424 * scale; ++index)
            m_corpus.steps.push_back(nextStep(u"test_%1.py::test_%2"_s.arg(index / 40).arg(index / 8)));
        for (qint64 words = 0; words < qRound64(728065 * scale);)
            words += addDocument();
    }

    const Corpus& corpus() const { return m_corpus; }

    /// One more step like those of the history, to be a query.
    Step nextStep(const QString& testCase = {})
    {
        Step step = {testCase, {}};
        const qsizetype function = zipf(m_actions.size());
        step.text = m_actions[function] + u' ' + zipfOf(m_prepositions) + u" the "_s + thing();
        step.functions << m_corpus.functions[function].name;
        if (const qsizetype second = zipf(m_actions.size()); second != function && m_random.below(3) == 0) {
            step.text += u" and "_s + m_actions[second];
            step.functions << m_corpus.functions[second].name;
        }
        step.text[0] = step.text[0].toUpper();
        return step;
    }

    /// Writes functions.jsonl, history.jsonl and docs/.
    void write(const QString& folder) const
    {
        QDir().mkpath(folder + u"/docs"_s);
        saveFile(folder + u"/functions.jsonl"_s, functionsAsJsonLines(m_corpus.functions));
        saveFile(folder + u"/history.jsonl"_s, historyAsJsonLines(m_corpus.steps));
        for (const Document& document : m_corpus.documents)
            saveFile(folder + u"/docs/"_s + document.name, document.text.toUtf8());
    }

private:
    static QString inventWord(int rank)
    {
        const QStringView consonants = u"bcdfgklmnprtvz";
        const QStringView vowels = u"aeiou";
        QString word;
        for (qsizetype rest = rank + 70; rest > 0; rest /= 70)
            word.append(consonants[rest % 70 / 5]).append(vowels[rest % 5]);
        return word + u'n';
    }

    /// From 0 to count − 1, with a probability near 1 / (rank + 1).
    qsizetype zipf(qsizetype count) { return static_cast<qsizetype>(std::pow(count + 1, m_random.real())) - 1; }
    QString zipfOf(const QStringList& items) { return items[zipf(items.size())]; }
    QString thing() { return m_random.below(5) < 2 ? zipfOf(m_phrases) : zipfOf(m_nouns); }

    QString sentence()
    {
        QStringList words = {u"The"_s, thing()};
        words << (m_random.below(2) == 0 ? u"can"_s : u"must"_s) << zipfOf(m_verbs) << u"a"_s << thing();
        for (std::uint32_t more = m_random.below(4); more > 0; --more)
            words << zipfOf(m_prepositions) << thing();
        return words.join(u' ') + u'.';
    }

    void addFunctions(int functions, int parameters)
    {
        for (int index = 0; index < functions; ++index) {
            const QString verb = zipfOf(m_verbs);
            const QString object = thing();
            m_actions << verb + u" the "_s + object;
            const QString name = u"lib%1.%2_%3"_s.arg(index).arg(verb, QString(object).replace(u' ', u'_'));
            m_corpus.functions.push_back({name, m_actions.last() + u". "_s + sentence()});
        }
        for (int index = 0; index < parameters; ++index) {
            std::vector<Parameter>& list = m_corpus.functions[m_random.below(functions)].parameters;
            list.push_back(
                {zipfOf(m_nouns) + u'_' + QString::number(list.size()), u"the "_s + thing(), {zipfOf(m_nouns)}});
        }
    }

    qint64 addDocument()
    {
        QString text;
        for (int line = 1; line <= 400; ++line)
            text += sentence() + (line % 4 == 0 ? u"\n\n"_s : u" "_s);
        m_corpus.documents.push_back({u"chapter%1.txt"_s.arg(m_corpus.documents.size()), text});
        return text.simplified().count(u' ') + 1;
    }

    Random m_random;
    Corpus m_corpus;
    QStringList m_nouns;
    QStringList m_phrases;
    /// What each function does.
    QStringList m_actions;
    const QStringList m_verbs = u"verify create configure delete query set start stop add modify enable disable send "
                                "load save clear restart attach detach compare"_s.split(u' ');
    const QStringList m_prepositions = u"of on in for with from between through"_s.split(u' ');
};

} // namespace tl::benchmark
