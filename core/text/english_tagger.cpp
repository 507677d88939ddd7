#include "core/text/english_words.h"
#include "core/text/tagged_words.h"

namespace tl::grammar {
namespace {

using enum EnglishWord::Class;

constexpr quint32 finiteAuxiliary = Be | Have | Modal;

std::optional<Tag> closedTag(const Word& word)
{
    static constexpr std::pair<quint32, Tag> tags[] = {{Determiner, Tag::Determiner},
                                                       {Preposition, Tag::Preposition},
                                                       {Subordinator | EitherWay, Tag::Subordinator},
                                                       {To, Tag::To},
                                                       {Conjunction, Tag::Conjunction},
                                                       {finiteAuxiliary, Tag::Auxiliary},
                                                       {Pronoun, Tag::Pronoun},
                                                       {Adverb, Tag::Adverb},
                                                       {Particle, Tag::Particle}};
    for (const auto& [classes, tag] : tags) {
        if (word.isEnglish(classes))
            return tag;
    }
    return std::nullopt;
}

/// Reads from left to right, and settles each word that may be a verb by what the clause has so far and by the next
/// word.
class Tagger {
public:
    explicit Tagger(Words& words) : m_words(words) {}

    void run()
    {
        for (m_at = 0; m_at < m_words.size(); ++m_at) {
            Word& current = m_words[m_at];
            if (current.gap != Gap::None)
                meetPunctuation(current.gap);
            if (current.tag != Tag::Number)
                current.tag = closedTag(current).value_or(current.isEnglish(Verb) ? tagOfPossibleVerb() : nominalTag());
            advance(current);
        }
    }

private:
    const Word& word() const { return m_words[m_at]; }
    bool is(quint32 classes) const { return word().isEnglish(classes); }
    bool previousIs(quint32 classes) const { return m_previous && m_previous->isEnglish(classes); }
    Tag previous() const { return m_previous ? m_previous->tag : Tag::None; }
    bool isLast() const { return tagAt(m_words, m_at + 1) == Tag::None; }
    bool nextIs(quint32 classes) const { return !isLast() && m_words[m_at + 1].isEnglish(classes); }
    bool nextIsNominal() const { return !isLast() && !closedTag(m_words[m_at + 1]); }
    bool nextOpensObject() const { return nextIs(Determiner | Pronoun); }
    /// The next word shows that this one is a subject or has an "of" phrase.
    bool nextFollowsNoun() const { return nextIs(finiteAuxiliary) || (!isLast() && m_words[m_at + 1].text == u"of"); }
    Tag nominalTag() const { return is(Adjective) ? Tag::Adjective : Tag::Noun; }
    Tag verbIf(bool condition) const { return condition ? Tag::Verb : nominalTag(); }

    /// Whether this clause has its verb further on.
    bool auxiliaryFollows() const
    {
        for (std::size_t at = m_at + 1; tagAt(m_words, at) != Tag::None; ++at) {
            if (m_words[at].isEnglish(Subordinator | EitherWay | Conjunction | To))
                return false;
            if (m_words[at].isEnglish(finiteAuxiliary))
                return true;
        }
        return false;
    }

    void meetPunctuation(Gap gap)
    {
        m_inList = gap != Gap::Full && m_hasVerb;
        m_hasVerb = m_inList;
        m_introduced = false;
        m_previous = nullptr;
    }

    void advance(const Word& current)
    {
        if (current.tag == Tag::Adverb || (current.tag == Tag::Number && !m_previous))
            return;
        if (isAny(current.tag, Tag::Verb, Tag::Passive, Tag::Auxiliary))
            m_hasVerb = !(current.tag == Tag::Verb && is(Reporting));
        else if (current.tag == Tag::Subordinator)
            m_hasVerb = false;
        if (!m_previous)
            m_introduced = isAny(current.tag, Tag::Preposition, Tag::Subordinator);
        m_previous = &current;
    }

    Tag tagOfPossibleVerb() const
    {
        if (is(Past))
            return tagOfPast();
        if (is(EndsInIng))
            return tagOfIngForm();
        if (is(EndsInS))
            return tagOfSForm();
        return tagOfBaseForm();
    }

    bool commands() const
    {
        if (nextOpensObject() || (is(Reporting) && nextIs(Subordinator)))
            return true;
        if (nextFollowsNoun() || is(Adjective))
            return false;
        if (is(Reporting) || !is(Noun))
            return true;
        if (auxiliaryFollows())
            return false;
        const bool continues = m_inList || previous() == Tag::Conjunction;
        return continues ? is(MostlyVerb) : is(TestingVerb) || (!is(MostlyNoun) && !isLast());
    }

    Tag tagOfBaseForm() const
    {
        switch (previous()) {
        case Tag::None:
        case Tag::Conjunction:
            return verbIf(commands());
        case Tag::Auxiliary:
            if (previousIs(Be))
                return is(TestingVerb) && !nextIsNominal() ? Tag::Passive : nominalTag();
            return verbIf(previousIs(Modal));
        case Tag::To:
            return verbIf(nextOpensObject() || !is(Noun | Adjective) || (is(MostlyVerb) && !nextFollowsNoun()));
        case Tag::Pronoun:
            return verbIf(!is(Adjective));
        case Tag::Noun:
        case Tag::Number:
        case Tag::Particle:
            return verbIf(followsSubjectOrPreamble());
        case Tag::Subordinator:
            return verbIf(is(TestingVerb) && nextOpensObject());
        default:
            return nominalTag();
        }
    }

    /// "the routes converge", "on r1 configure a route".
    bool followsSubjectOrPreamble() const
    {
        if (is(Adjective) || nextFollowsNoun())
            return false;
        if (is(MostlyVerb) && (nextOpensObject() || (!is(Noun) && previousIs(EndsInS))))
            return true;
        if (m_introduced && is(TestingVerb) && (is(Reporting) || (!m_hasVerb && !isLast() && !auxiliaryFollows())))
            return true;
        return !m_hasVerb && !auxiliaryFollows() && (previousIs(EndsInS) ? !is(MostlyNoun) : !is(Noun));
    }

    Tag tagOfSForm() const
    {
        if (nextFollowsNoun())
            return Tag::Noun;
        switch (previous()) {
        case Tag::None:
        case Tag::Conjunction:
            return verbIf(!isLast() && is(MostlyVerb) && (nextOpensObject() || !auxiliaryFollows()));
        case Tag::Pronoun:
        case Tag::Subordinator:
            return verbIf(is(MostlyVerb) || nextOpensObject());
        case Tag::Noun:
        case Tag::Number:
            return verbIf(!is(Noun) || (!m_hasVerb && !auxiliaryFollows() &&
                                        (nextOpensObject() || (is(MostlyVerb) && !nextIs(Past)))));
        default:
            return Tag::Noun;
        }
    }

    Tag tagOfPast() const
    {
        if (previousIs(Be))
            return Tag::Passive;
        if (previousIs(Have))
            return nextIsNominal() && (is(Reporting) || !is(TestingVerb)) ? Tag::Adjective : Tag::Verb;
        if (isAny(previous(), Tag::Noun, Tag::Pronoun) &&
            (nextOpensObject() || (nextIsNominal() && !m_hasVerb && previousIs(EndsInS))))
            return Tag::Verb;
        return nextIsNominal() ? Tag::Adjective : Tag::Passive;
    }

    Tag tagOfIngForm() const
    {
        if (previousIs(Be) || nextOpensObject())
            return Tag::Verb;
        const bool acts = is(MostlyVerb) && !is(Adjective) && !nextFollowsNoun();
        switch (previous()) {
        case Tag::None:
        case Tag::Subordinator:
            return verbIf(acts ||
                          (!is(MostlyNoun | Adjective) && !isLast() && !nextFollowsNoun() && !auxiliaryFollows()));
        case Tag::Preposition:
            return verbIf(acts && !isLast() && previousIs(TakesGerund));
        case Tag::Conjunction:
        case Tag::Noun:
        case Tag::Number:
        case Tag::Passive:
        case Tag::Pronoun:
            return verbIf(acts && !isLast());
        case Tag::Verb:
            return verbIf(acts && (previousIs(TakesGerund) || word().text == u"using"));
        default:
            return nominalTag();
        }
    }

    Words& m_words;
    std::size_t m_at = 0;
    /// The last word since any punctuation, adverbs aside.
    const Word* m_previous = nullptr;
    /// The clause has its verb. One such as "verify" does not count, since a whole clause may follow it.
    bool m_hasVerb = false;
    /// Only a comma or a slash has come since that verb.
    bool m_inList = false;
    /// The clause began with "on r1" or "after a restart", so its command is still to come.
    bool m_introduced = false;
};

} // namespace

void tagEnglish(Words& words)
{
    Tagger(words).run();
    // "have" with a noun after it is a verb of its own.
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (words[at].isEnglish(Have) &&
            isAny(tagAt(words, at + 1), Tag::Determiner, Tag::Noun, Tag::Adjective, Tag::Number))
            words[at].tag = Tag::Verb;
    }
}

} // namespace tl::grammar
