#include "core/recommend/function_index.h"

namespace tl {
namespace {

using FieldTerms = std::array<std::vector<TextTerm>, functionFieldCount>;

qsizetype startOfBareName(QStringView name)
{
    return std::max({name.lastIndexOf(u'.'), name.lastIndexOf(u'#'), name.lastIndexOf(u':')}) + 1;
}

std::vector<TextTerm> termsOfParameters(const Function& function, Vocabulary& vocabulary, const Synonyms& synonyms,
                                        Ragged<TermId>& ofEach)
{
    std::vector<TextTerm> all;
    std::vector<TermId> own;
    for (const Parameter& parameter : function.parameters) {
        own.clear();
        const QString text = parameter.name + u'\n' + parameter.description + u'\n' + parameter.values.join(u'\n');
        for (const TextTerm& term : vocabulary.add(synonyms.reworded(text))) {
            own.push_back(term.id);
            all.push_back(term);
        }
        std::ranges::sort(own);
        ofEach.addRow(own);
    }
    std::ranges::stable_sort(all, {}, &TextTerm::id);
    all.erase(std::ranges::unique(all, {}, &TextTerm::id).begin(), all.end());
    return all;
}

std::vector<TermId> wordsAmong(const std::vector<TextTerm>& terms)
{
    std::vector<TermId> words;
    for (const TextTerm& term : terms) {
        if (term.kind == TextTerm::Kind::Word)
            words.push_back(term.id);
    }
    return words;
}

QStringView firstSentenceOf(QStringView description)
{
    return description.left(description.indexOf(u". ")).left(description.indexOf(u'。'));
}

Ragged<FieldMatch> weighMatches(const std::vector<FieldTerms>& functions, int termCount)
{
    std::vector<std::array<int, functionFieldCount>> having(termCount);
    for (const FieldTerms& fields : functions) {
        for (int field = 0; field < functionFieldCount; ++field) {
            for (const TextTerm& term : fields[field])
                ++having[term.id][field];
        }
    }
    const int count = static_cast<int>(functions.size());
    std::vector<std::pair<int, FieldMatch>> entries;
    for (int function = 0; function < count; ++function) {
        for (int field = 0; field < functionFieldCount; ++field) {
            const std::size_t first = entries.size();
            double squares = 0;
            double words = 0;
            for (const TextTerm& term : functions[function][field]) {
                const auto idf = static_cast<float>(inverseFrequency(having[term.id][field], count));
                const FieldMatch match = {function, static_cast<FunctionField>(field), idf * idf,
                                          term.kind == TextTerm::Kind::Word ? idf : 0};
                entries.emplace_back(term.id, match);
                squares += match.overlap;
                words += match.coverage;
            }
            for (auto& [term, match] : std::span(entries).subspan(first)) {
                match.overlap /= static_cast<float>(std::sqrt(squares));
                match.coverage /= static_cast<float>(std::max(words, 1.0));
            }
        }
    }
    return Ragged<FieldMatch>::grouped(entries);
}

} // namespace

QStringView bareName(QStringView qualifiedName)
{
    return qualifiedName.sliced(startOfBareName(qualifiedName));
}

QStringView ownerName(QStringView qualifiedName)
{
    const QStringView owner = qualifiedName.first(startOfBareName(qualifiedName));
    return owner.chopped(owner.endsWith(u"::") ? 2 : owner.isEmpty() ? 0 : 1);
}

FunctionIndex::FunctionIndex(const Corpus& corpus, Vocabulary& vocabulary, const Synonyms& synonyms)
{
    const auto termsOf = [&](QStringView text) { return vocabulary.add(synonyms.reworded(text.toString())); };
    std::vector<FieldTerms> terms;
    KeyMap<int> ownerNumbers;
    for (const Function& function : corpus.functions) {
        placeOf.insert(function.name, size());
        firstParameter.push_back(parameterTerms.size());
        const std::vector<TextTerm> name = termsOf(bareName(function.name));
        const std::vector<TextTerm> owner = termsOf(ownerName(function.name));
        verbs.push_back(name.empty() ? unknownTerm : name.front().id);
        nameWords.addRow(wordsAmong(name));
        ownerWords.addRow(wordsAmong(owner));
        const QStringView home = owner.empty() ? QStringView(function.location.file) : ownerName(function.name);
        owners.push_back(ownerNumbers.insert(hashText(home), static_cast<int>(ownerNumbers.size())));
        terms.push_back({termsOf(function.name + u'\n' + function.description), name, owner,
                         termsOfParameters(function, vocabulary, synonyms, parameterTerms),
                         termsOf(firstSentenceOf(function.description))});
    }
    firstParameter.push_back(parameterTerms.size());
    matches = weighMatches(terms, vocabulary.size());
}

} // namespace tl
