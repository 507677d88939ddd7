#pragma once

#include "core/draft/arguments.h"

namespace tl::drafting {

/// Copies a model's statements to the last step of a test, and finds in the draft each thing that they name: an earlier
/// result, a fixture, an import or a definition. An object that the draft lacks is made as the model made it.
class StatementCopier {
public:
    /// `values` may be null.
    StatementCopier(TestBody& body, const ModelCode& model, const StepToDraft& step, DraftedStep& drafted,
                    const ModelValues* values, History& history);

    /// Copies `part` of a statement, as a statement of its own.
    void copy(const code::Statement& statement, code::Span part);
    /// Copies the call by which the model made the thing that a text names, such as a product by its code.
    void makeThing(const QString& parameter, const QString& value);
    /// A part of a statement as the draft must write it; nothing if it names something that the draft cannot have.
    std::optional<QString> expression(code::Span part, code::Span value = {},
                                      std::vector<Replacement> replacements = {});

    /// How many statements were added, and how many could not be written.
    int added() const { return m_added; }
    int failed() const { return m_failed; }

private:
    bool write(const code::Statement& statement, code::Span part, bool isAdded);
    std::optional<Replacement> withoutArgument(const code::TestFile::Name& name, code::Span part);
    bool takesPlaceOfNamesake(const QString& name, const code::Statement& statement, const QStringList& texts) const;
    QString nameAfterValue(const QString& name, code::Span part) const;
    std::vector<Replacement> ownArguments(code::Span part);
    std::optional<QString> nameFor(const QString& name, qsizetype offset);
    Variable* earlierResult(const QString& name, const QString& maker);
    std::optional<QString> partOfEarlierResult(const QString& name, const code::Statement& producer);
    Variable* madeInPlaceOf(const QString& fixture);
    std::optional<QString> made(const QString& name, const code::Statement& producer);
    bool addFixture(const QString& name, code::Span declaration, const code::Statement& function);
    bool takeDecorator(const QString& name);
    const code::Statement* hookThatSets(const QString& name) const;

    TestBody& m_body;
    const ModelCode& m_model;
    const code::TestFile& m_file;
    const StepToDraft& m_step;
    DraftedStep& m_drafted;
    const ModelValues* m_values;
    History& m_history;
    StepWords m_text;
    /// The draft's name for each of the model's.
    QHash<QString, QString> m_names;
    /// The test or hook whose statement is being copied.
    const code::Statement* m_function;
    QString m_lacking;
    int m_depth = 0;
    int m_added = 0;
    int m_failed = 0;
};

} // namespace tl::drafting
