#include "core/draft/step_values.h"

#include "core/base/tr.h"
#include "core/code/word_set.h"
#include "core/draft/step_phrases.h"
#include "core/text/identifiers.h"
#include "core/text/words.h"

#include <QRegularExpression>

namespace tl::drafting {
namespace {

using WordKind = StepWord::Kind;

/// A value goes to a slot only if the signs for it add up to this much.
constexpr double leastFit = 1.5;

bool isFiller(const QString& word)
{
    static const code::WordSet fillers(
        u"a again all an and another any are as at be been by check confirm ensure for from given has have i in into "
        u"is it "
        u"its new now of on "
        u"or same should some still sure that the their them then there this to verifi was when with "
        u"的 了 个 一 为 是 并 检 查 验 证 确 认");
    return fillers.contains(word);
}

std::optional<int> numberOfWord(const QString& word)
{
    static const QStringList english =
        u"zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"_s
            .split(u' ');
    static const QStringList tens = u"thirty forty fifty sixty seventy eighty ninety hundred"_s.split(u' ');
    constexpr int ten = 10;
    if (const qsizetype place = english.indexOf(word); place >= 0)
        return int(place);
    if (const qsizetype place = tens.indexOf(word); place >= 0)
        return int(place + 3) * ten;
    if (code::isAmong(word, u"no none nothing empty"))
        return 0;
    if (code::isAmong(word, u"twice both"))
        return 2;
    static const QRegularExpression chinese(u"^(?:(.)?(十))?(.)?$"_s);
    const auto digit = [](QString sign) { return int(u"零一二三四五六七八九"_s.indexOf(sign.replace(u'两', u'二'))); };
    const QRegularExpressionMatch match = chinese.match(word);
    if (!match.hasMatch() || digit(match.captured(1)) < 0 || digit(match.captured(3)) < 0)
        return std::nullopt;
    return (match.hasCaptured(2) ? ten * std::max(digit(match.captured(1)), 1) : 0) + digit(match.captured(3));
}

QString keyOfWord(const QString& word)
{
    return stem(word.toLower());
}

QSet<QString> keysOfName(QStringView name)
{
    QSet<QString> keys;
    for (const QString& word : splitIdentifier(name)) {
        if (const QString key = keyOfWord(word); !isFiller(key))
            keys.insert(key);
    }
    return keys;
}

bool statesValue(const StepWord& word, const QString& value)
{
    bool isNumber = false;
    if (const double number = value.toDouble(&isNumber); isNumber && word.kind == WordKind::Number)
        return word.value.toDouble() == number;
    static const QRegularExpression binaryUnit(u"^([KMGT])[ie]biByte$"_s);
    if (value.endsWith(u"biByte") && QString(value).replace(binaryUnit, uR"(\1iB)"_s) == word.value)
        return true;
    // "Write-Through" states WT.
    QString initials;
    for (const QString& part : word.value.split(u'-', Qt::SkipEmptyParts))
        initials += part.front().toUpper();
    if (initials.size() > 1 && initials == value)
        return true;
    return !value.isEmpty() && (word.value.compare(value, Qt::CaseInsensitive) == 0 ||
                                (word.kind != WordKind::Quoted && !isFiller(word.key) && word.key == keyOfWord(value)));
}

/// "A9" for "B12", and "a@a.a" for an address.
QString shapeOf(QString value)
{
    static const QRegularExpression capitals(uR"(\p{Lu}+)"_s);
    static const QRegularExpression letters(uR"(\p{Ll}+)"_s);
    static const QRegularExpression digits(uR"(\d+)"_s);
    return value.replace(capitals, u"A"_s).replace(letters, u"a"_s).replace(digits, u"9"_s);
}

/// Tells how well each word of a text fits one slot.
class SlotFit {
public:
    SlotFit(const Slot& slot, const StepWords& text, const StepWords& model)
        : m_slot(slot), m_text(text), m_model(model), m_place(slot.value ? model.placeOf(*slot.value) : std::nullopt),
          m_name(keysOfName(slot.parameter)), m_description(keysOfName(slot.description)),
          m_function(keysOfName(slot.function))
    {
    }

    bool wasStated() const { return m_place.has_value(); }

    /// The word as a value for the slot, and how well it fits.
    std::pair<StepWord, double> of(int at) const
    {
        StepWord word = m_text.words()[at];
        const bool isNumber = word.kind == WordKind::Number;
        const auto known =
            std::ranges::find_if(m_slot.known, [&](const QString& value) { return statesValue(word, value); });
        const bool isKnown = known != m_slot.known.end() && !isNumber;
        const bool wasNumber = m_place && m_model.words()[*m_place].kind == WordKind::Number;
        if (word.key == u"empti" && m_slot.isNumber == false && likeParameter(at) >= leastFit)
            return {{WordKind::Quoted}, likeParameter(at)};
        if (m_slot.takesOnlyKnown && !isKnown)
            return {word, 0};
        if (m_slot.isNumber && *m_slot.isNumber != isNumber && !(isNumber && wasNumber))
            return {word, 0};
        // A plain word is a value only if it is a known one, or if it takes the place of the model's.
        if (word.kind == WordKind::Plain && !isKnown &&
            (!m_place || isFiller(word.key) || m_model.placeOf(word.value) || m_name.contains(word.key) ||
             m_model.words()[*m_place].kind == WordKind::Quoted ||
             code::isAmong(m_slot.value->toLower(), u"true false")))
            return {word, 0};
        if (word.kind == WordKind::Name && !isKnown &&
            (!m_slot.takesNames || (!isFiller(word.key) && m_function.contains(keysOfName(word.value)))))
            return {word, 0};
        if (isKnown && word.kind != WordKind::Quoted)
            word.value = *known;
        if (word.kind == WordKind::Plain && !isKnown)
            return {word, likeModel(at)};
        // A name such as "BGP" is mostly a term of the field, unless the slot has had values that look like it.
        const auto looksAlike = [&](const QString& value) { return shapeOf(value) == shapeOf(word.value); };
        const bool isOfOtherShape = word.kind == WordKind::Name && std::ranges::none_of(m_slot.known, looksAlike);
        // What the model's text has too, and its code did not put here, does not belong here.
        if (!m_place && m_model.placeOf(word.value) && word.isValue())
            return {word, 0};
        const double base = isKnown                         ? 3
                            : isOfOtherShape && !m_place    ? (m_slot.known.isEmpty() && !word.isWeak ? 0.6 : 0)
                            : word.isWeak                   ? 0.6
                            : m_slot.isOptional && !m_place ? 0.4
                                                            : leastFit;
        return {word, base + likeModel(at) + likeParameter(at) +
                          (word.isWeak && word.value == u"0" && !m_slot.isOptional ? 1 : 0)};
    }

private:
    /// The nearest word in one direction that is no article.
    static QString neighbour(const StepWords& text, int at, int direction)
    {
        for (at += direction; at >= 0 && at < int(text.words().size()); at += direction) {
            if (const QString& key = text.words()[at].key; !code::isAmong(key, u"a an the"))
                return key;
        }
        return {};
    }

    static qsizetype valuesBefore(const StepWords& text, int at)
    {
        const bool isNumber = text.words()[at].kind == WordKind::Number;
        return std::count_if(text.words().begin(), text.words().begin() + at, [&](const StepWord& word) {
            return word.isValue() && (word.kind == WordKind::Number) == isNumber;
        });
    }

    double likeModel(int at) const
    {
        if (!m_place)
            return 0;
        double fit =
            m_text.words()[at].kind == m_model.words()[*m_place].kind && m_text.words()[at].isValue() ? 0.5 : 0;
        for (const int direction : {-1, 1})
            fit += neighbour(m_text, at, direction) == neighbour(m_model, *m_place, direction) ? 0.8 : 0;
        return fit + (valuesBefore(m_text, at) == valuesBefore(m_model, *m_place) ? 0.3 : 0);
    }

    double likeParameter(int at) const
    {
        constexpr int reach = 3;
        double best = 0;
        for (const int direction : {-1, 1}) {
            for (int distance = 1, other = at + direction;
                 distance <= reach && other >= 0 && other < int(m_text.words().size());
                 ++distance, other += direction) {
                const StepWord& word = m_text.words()[other];
                if (word.isValue())
                    break;
                // "12 units" is no sign of an optional "unit price".
                const bool isNamed = m_name.contains(word.key) &&
                                     (!m_slot.isOptional || m_text.shareOf(m_slot.parameter) == 1 || direction < 0);
                const double worth = isNamed ? 1.6 : m_description.contains(word.key) && !m_slot.isOptional ? 1.2 : 0;
                best = std::max(best, worth - 0.2 * (distance - 1));
            }
        }
        // Where a text has a "from" and a "to", they tell a source from a target.
        const QString before = neighbour(m_text, at, -1) + u' ' + (at > 1 ? neighbour(m_text, at - 1, -1) : QString());
        for (const auto& [sign, names] :
             {std::pair(u"from", u"sourc src from old"), std::pair(u"to", u"target dest dst to")}) {
            if (code::isAmong(sign, before) &&
                std::ranges::any_of(m_name, [&, list = names](const QString& key) { return code::isAmong(key, list); }))
                best += 1;
        }
        return best;
    }

    const Slot& m_slot;
    const StepWords& m_text;
    const StepWords& m_model;
    std::optional<int> m_place;
    QSet<QString> m_name;
    QSet<QString> m_description;
    QSet<QString> m_function;
};

} // namespace

StepWords::StepWords(const QString& text) : m_text(text)
{
    enum { Quoted = 1, Number, Word };
    static const QRegularExpression token(
        uR"re((?|"([^"]*)"|“([^”]*)”|「([^」]*)」|`([^`]*)`|(?<![\p{Latin}\d])['‘]([^'’]*)['’](?![\p{Latin}\d]))|)re"
        uR"re((?<![\p{Latin}\d.-])(-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?)(?![\d_@-]|[.:/]\d|\p{Latin}+\d)|)re"
        uR"re(([零一二两三四五六七八九十]+(?=[个件次台条秒分天位度元辆张本人名份]|小时)|\p{Han}|/?(?:(?!\p{Han})[\p{L}\d_])+(?:[-./:@+]+(?:(?!\p{Han})[\p{L}\d_])+)*))re"_s);
    static const QRegularExpression name(uR"([\d_@/.]|^\p{Lu}{2}|\p{Ll}\p{Lu})"_s);
    static const QRegularExpression negation(uR"(\b(not|never|no longer)\b|n['’]t\b|不(?!超过|[大小少]于)|未|没有)"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    m_isNegative = (text.contains(negation) && !deniesRefusal(text)) || saysRefusal(text);
    // In "drops from 5 to 3", the 5 is only what was before.
    static const QRegularExpression change(
        uR"(\b(drop|fall|rise|grow|goe|change|increase|decrease)s( up| down)? from \K\d[\d.,]*(?= to \d))"_s);
    const qsizetype formerValue = text.indexOf(change);
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        const int kind = match.lastCapturedIndex();
        StepWord word{kind == Quoted   ? WordKind::Quoted
                      : kind == Number ? WordKind::Number
                                       : WordKind::Plain,
                      match.captured(kind)};
        word.key = keyOfWord(word.value);
        if (kind == Number) {
            word.value.remove(u',');
            word.kind = match.capturedStart() == formerValue ? WordKind::Plain : word.kind;
        } else if (const auto number = kind == Word ? numberOfWord(word.value.toLower()) : std::nullopt;
                   number && !QStringView(text).sliced(match.capturedEnd()).startsWith(u" longer")) {
            word = {WordKind::Number, QString::number(*number), word.key, *number < 2 && word.key != u"zero"};
        } else if (kind == Word && (word.value.contains(name) ||
                                    (!m_words.empty() && word.value.front().isUpper() && word.value != u"I"))) {
            word.kind = WordKind::Name;
            word.isWeak = !word.value.contains(name);
        }
        m_keys.insert(word.key);
        m_words.push_back(std::move(word));
    }
}

std::optional<int> StepWords::placeOf(const QString& value) const
{
    const auto found = std::ranges::find_if(m_words, [&](const StepWord& word) { return statesValue(word, value); });
    return found == m_words.end() ? std::nullopt : std::optional(int(found - m_words.begin()));
}

double StepWords::shareOf(QStringView name) const
{
    const QSet<QString> keys = keysOfName(name);
    return keys.isEmpty() ? 0 : double((keys & m_keys).size()) / double(keys.size());
}

bool StepWords::hasWordsOf(const StepWords& other) const
{
    const bool hasNumber = std::ranges::count(m_words, WordKind::Number, &StepWord::kind) > 0;
    return std::ranges::all_of(other.m_words, [&](const StepWord& word) {
        return word.isValue() || (word.kind == WordKind::Number && hasNumber) || isFiller(word.key) ||
               m_keys.contains(word.key);
    });
}

QStringList StepWords::contentKeys() const
{
    QStringList keys;
    for (const StepWord& word : m_words) {
        if ((!word.isValue() || word.kind == WordKind::Name) && !isFiller(word.key))
            keys.append(word.key);
    }
    return keys;
}

double StepWords::overlapWith(const StepWords& other) const
{
    const auto keysOf = [](const StepWords& text, const StepWords& beside) {
        QSet<QString> keys;
        for (const StepWord& word : text.m_words) {
            if (!isFiller(word.key) && (word.kind == WordKind::Plain || beside.m_keys.contains(word.key)))
                keys.insert(word.key);
        }
        return keys;
    };
    const QSet<QString> own = keysOf(*this, other);
    const QSet<QString> theirs = keysOf(other, *this);
    return 2 * double((own & theirs).size()) / double(std::max<qsizetype>(own.size() + theirs.size(), 1));
}

bool StepWords::beginsLike(const StepWords& other) const
{
    const auto verbOf = [](const std::vector<StepWord>& words) {
        const auto verb = std::ranges::find_if_not(words, isFiller, &StepWord::key);
        return verb == words.end() ? QString() : verb->key;
    };
    return verbOf(m_words) == verbOf(other.m_words);
}

QString StepWords::without(const StepWords& other) const
{
    QString text;
    for (const StepWord& word : m_words) {
        const bool isKept = !word.isValue() && !other.m_keys.contains(word.key);
        text += !isKept ? u" "_s : word.value.front().script() == QChar::Script_Han ? word.value : word.value + u' ';
    }
    return text.simplified();
}

bool StepWords::asksForAnother() const
{
    static const QRegularExpression another(uR"(\b(another|other|second|third|new|more|different)\b|另|第[二三]|新)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    return m_text.contains(another);
}

std::optional<int> StepWords::ordinal() const
{
    static const QRegularExpression ordinal(uR"(\b(first)\b|第一|\b(second)\b|(第二)|\b(third)\b|(第三))"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = ordinal.match(m_text);
    return match.hasMatch() ? std::optional(match.lastCapturedIndex() / 2) : std::nullopt;
}

int fillSlots(std::span<Slot> places, const StepWords& text, const StepWords& modelText)
{
    struct Pairing {
        double fit;
        Slot* slot;
        int at;
        StepWord word;
    };
    std::vector<Pairing> pairings;
    for (Slot& slot : places) {
        const SlotFit fit(slot, text, modelText);
        slot.wasStated = fit.wasStated();
        for (int at = 0; slot.takesWords && at < int(text.words().size()); ++at) {
            if (auto [word, worth] = fit.of(at); worth >= leastFit)
                pairings.push_back({worth, &slot, at, std::move(word)});
        }
    }
    std::ranges::stable_sort(pairings, std::greater(), &Pairing::fit);
    QHash<int, const Slot*> takers;
    for (const auto& [fit, slot, at, word] : pairings) {
        // One word of the model's may have filled several slots, and then so does one of the new text.
        const Slot* taker = takers.value(at);
        if (!slot->stated && (!taker || (slot->wasStated && taker->value == slot->value))) {
            slot->stated = word;
            takers.insert(at, slot);
            // A name may have several words, as "New York" has.
            const auto isCapitalized = [&](int place) {
                return place < int(text.words().size()) && text.words()[place].kind == WordKind::Name &&
                       text.words()[place].isWeak && !modelText.placeOf(text.words()[place].value);
            };
            for (int next = at + 1; isCapitalized(at) && !slot->known.contains(word.value) && isCapitalized(next);
                 ++next)
                slot->stated->value += u' ' + text.words()[next].value;
        }
    }
    int unplaced = 0;
    for (int at = 0; at < int(text.words().size()); ++at) {
        const StepWord& word = text.words()[at];
        // A name that the model's text has too, such as "BGP", is a term and no value. Nor is a ticket's number.
        static const QRegularExpression ticket(uR"(^\p{Lu}{2,}[-_]\d{2,}$)"_s);
        const bool isTerm = modelText.placeOf(word.value) ||
                            (word.kind == WordKind::Name &&
                             (word.value.contains(ticket) ||
                              std::ranges::none_of(word.value, [](QChar sign) { return sign.isDigit(); })));
        // In "Lower it from 5 to 3", the code needs only the 3.
        const bool isFormer = word.kind == WordKind::Number && at > 0 && at + 2 < int(text.words().size()) &&
                              text.words()[at - 1].key == u"from" && text.words()[at + 1].key == u"to" &&
                              takers.contains(at + 2);
        unplaced += word.isValue() && !isTerm && !isFormer && !takers.contains(at) ? 1 : 0;
    }
    return unplaced;
}

} // namespace tl::drafting
