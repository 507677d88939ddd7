#pragma once

#include <QSet>
#include <QStringList>

#include <optional>
#include <span>
#include <vector>

/// The values in a step's text, and the places in code that they belong to.
namespace tl::drafting {

/// A word, a number or a quoted text of a step.
struct StepWord {
    enum class Kind { Plain, Number, Quoted, Name };

    Kind kind = Kind::Plain;
    /// A number is in digits, also if it was written as a word.
    QString value = {};
    /// Its stem, by which words are compared.
    QString key = {};
    /// Whether it may be no value, as "no", "one" and a word with a capital.
    bool isWeak = false;

    bool isValue() const { return kind != Kind::Plain && !isWeak; }
};

class StepWords {
public:
    explicit StepWords(const QString& text);

    const std::vector<StepWord>& words() const { return m_words; }
    /// The place of the word that states a value; nothing if none does.
    std::optional<int> placeOf(const QString& value) const;
    /// The share of a name's words that the text has.
    double shareOf(QStringView name) const;
    /// Whether the text has each word of `other` that is no value and no filler.
    bool hasWordsOf(const StepWords& other) const;
    /// The stems of its words that are no values and no fillers.
    QStringList contentKeys() const;
    /// From 0 to 1: how much of their words, less values and fillers, the two have in common.
    double overlapWith(const StepWords& other) const;
    /// Whether both have the same first word that is no filler, which is mostly their verb.
    bool beginsLike(const StepWords& other) const;
    /// Its words that are no values and that `other` lacks, as a text.
    QString without(const StepWords& other) const;
    /// Whether it says that something is not so, or is refused.
    bool isNegative() const { return m_isNegative; }
    /// Whether it has a word such as "another" or "second".
    bool asksForAnother() const;
    /// 0 for "first" and 1 for "second"; nothing if it has no such word.
    std::optional<int> ordinal() const;

private:
    QString m_text;
    std::vector<StepWord> m_words;
    QSet<QString> m_keys;
    bool m_isNegative = false;
};

/// A place for a value in a step's code.
struct Slot {
    QString parameter;
    /// What the model has there; nothing if there is no model, or if it leaves the parameter out.
    std::optional<QString> value = {};
    /// Nothing if both may fit.
    std::optional<bool> isNumber = {};
    /// The values that past calls gave the parameter, or that its documentation lists.
    QStringList known = {};
    QString description = {};
    /// Whether the function works without it.
    bool isOptional = false;
    /// Whether a word of a text can be its value at all.
    bool takesWords = true;
    /// Whether an unquoted name can be, such as BOLT. Where the model passes a variable, it is a term of the field.
    bool takesNames = true;
    /// Whether `known` has all its values.
    bool takesOnlyKnown = false;
    /// The name of the function that takes it, whose words are terms too.
    QString function = {};

    /// What the new step's text says.
    std::optional<StepWord> stated = {};
    /// Whether the model's text stated the model's value.
    bool wasStated = false;
};

/// Gives each slot the value of `text` that stands where the model's value stands in `modelText`, or that fits its
/// parameter. Returns how many of the text's values found no place.
int fillSlots(std::span<Slot> places, const StepWords& text, const StepWords& modelText);

} // namespace tl::drafting
