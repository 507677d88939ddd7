#pragma once

#include "core/draft/code_text.h"
#include "core/draft/step_values.h"
#include "core/draft/test_body.h"

namespace tl::drafting {

/// Settles the literal values in the code that a step takes from its model: each is stated by the step's text, carried
/// over from an earlier step, kept as the suite's usual one, or open.
class ModelValues {
public:
    ModelValues(const ModelCode& model, const StepPlan& plan, History& history);

    /// Adds the places in a part of the model. `checks` says that it is an assertion.
    void addPlaces(code::Span span, bool checks);
    /// Fills them all, and notes them in `drafted`.
    void settle(TestBody& body, DraftedStep& drafted);

    const std::vector<Replacement>& replacements() const { return m_replacements; }
    /// How many of the text's values found no place.
    int unplaced() const { return m_unplaced; }
    /// The stems of the words that found one.
    const QStringList& placed() const { return m_placed; }
    /// What took the place of one of the model's texts; empty if nothing did.
    QString successorOf(const QString& value) const { return m_successors.value(value); }
    /// The texts that name something which the model made in an earlier step and the draft has not, by parameter.
    const std::vector<std::pair<QString, QString>>& missingThings() const { return m_missing; }

private:
    struct Place {
        /// An Omitted one is filled only if the text states it. No word can give a Constant, such as True, an empty
        /// list or a named one.
        enum class Form { Literal, InsideString, Member, Omitted, Constant };

        Form form = Form::Literal;
        std::vector<code::Span> spans = {};
        const Function* function = nullptr;
        bool checks = false;
        /// For a last argument that may be left out: all of it, with the comma before it.
        code::Span removable = {};
        /// For an omitted one: what stands before its value.
        QString opening = {};
        /// The member of an enumeration that the text names for it.
        QString member = {};
    };

    void add(Slot slot, Place place);
    void addArguments(const code::TestFile::CallSite& call, const Function& function, bool checks);
    QString statedMember(const Function& function, const Parameter& parameter);
    void addReplaceable(const Function& function, const Parameter& parameter, code::Span argument, bool checks);
    void addMember(const Parameter& parameter, const QString& code, Place place);
    void addConstants(code::Span span, bool checks);
    code::Span replaceList(code::Span span);
    void addSwitch(const Parameter& parameter, code::Span argument);
    void addLiteral(const code::TestFile::Literal& literal, bool checks);
    DraftedValue valueOf(const Slot& slot, const Place& place, const TestBody& body);
    QString codeOf(const Slot& slot, const Place& place) const;
    QStringList madeLike(const QString& value, const QString& written, const TestBody& body) const;
    bool isCustomary(const Slot& slot, const Place& place);
    bool isUsual(const Slot& slot, const Place& place);
    bool wasGivenEarlier(const QString& value) const;

    const ModelCode& m_model;
    const StepPlan& m_plan;
    History& m_history;
    StepWords m_text;
    StepWords m_modelText;
    std::vector<Slot> m_slots;
    std::vector<Place> m_places;
    std::vector<Replacement> m_replacements;
    QHash<QString, QString> m_successors;
    std::vector<std::pair<QString, QString>> m_missing;
    QStringList m_placed;
    /// How many of the text's values went into a list.
    int m_listed = 0;
    int m_unplaced = 0;
};

/// A slot for a parameter, with what its declaration and its past calls tell.
Slot slotOfParameter(const Function& function, const Parameter& parameter, History& history);

/// Adds a value to a step under a name that no other has. What the user has settled for that name takes its place.
const DraftedValue& addValue(DraftedStep& drafted, DraftedValue value, const StepToDraft& step);

} // namespace tl::drafting
