#pragma once

#include "core/draft/model_code.h"

namespace tl::drafting {

/// One statement of a draft.
struct Piece {
    QString text;
    /// Whether it is there only to make an object that its step needs.
    bool isAdded = false;
    QStringList declares = {};
    /// The same statement with no name for its result; empty if it has no such form.
    QString unbound = {};
};

/// A result that later steps can use.
struct Variable {
    /// Empty until a step needs it.
    QString name;
    /// What the model called it.
    QString modelName = {};
    /// The call that gave it.
    QString maker = {};
    QString type = {};
    /// The texts that its statement has, by which a step may refer to it.
    QStringList values = {};
    /// Its value, as the model wrote it.
    QString code = {};
    /// If it is only a part of a call's result: the way from that to it, such as `.json()["id"]`.
    QString path = {};
    /// Where its statement is.
    std::size_t step = 0;
    std::size_t piece = 0;
};

struct StepCode {
    QString text;
    std::vector<Piece> pieces = {};
    QStringList functions = {};
    /// Whether its code checks something.
    bool checks = false;
    /// What is open about it, a sentence each.
    QStringList notes = {};
    /// While its clauses are written one by one: where the pieces of the latest begin.
    std::size_t firstOfClause = 0;
};

/// A test while it is drafted. Ways to write a step are tried on copies.
struct TestBody {
    explicit TestBody(FileFrame start);

    FileFrame frame;
    std::vector<StepCode> steps;
    std::vector<Variable> variables;
    /// The names of its fixtures, each with its declaration.
    std::vector<std::pair<QString, QString>> fixtures;
    /// Those that its code depends on.
    QStringList decorators;
    /// By a parameter's name, the texts that it has been given, as code.
    QHash<QString, QStringList> arguments;
    /// The names of the file that it has given a value itself, where the model had a hook.
    QSet<QString> assigned;
    /// The object of its latest new call.
    QString receiver;
    bool throws = false;

    bool declares(const QString& name) const;
    /// Whether some code is one of its variables or fixtures, or a member of one.
    bool canWrite(const QString& code) const;
    /// Whether the code from that piece of that step on has a name.
    bool isUsedAfter(const QString& name, std::size_t step, std::size_t piece) const;
    /// `wanted`, with a number if that is taken.
    QString freeName(const QString& wanted) const;
    /// Gives a name to a result that had none.
    void bind(Variable& variable, const QString& wanted);
    /// What the latest action before the last step gave, under `wanted` unless it has a name; nothing if it gave none.
    std::optional<QString> latestResult(const QString& wanted);
    /// Gives a name to a part of a variable's value, directly below the variable's statement.
    QString derive(Variable& whole, const QString& path, const QString& wanted);
    /// The latest variable that holds an object of a class, which gets a name if it has none.
    std::optional<QString> objectOf(const QString& type);
    /// Takes the variables and fixtures of the frame's own test, up to a line.
    void adoptTest(int line);

    /// A step's statements, with the marks of what is open. Unless it `keepsResults`, those that no later code uses
    /// get no name.
    QString codeOf(std::size_t step, bool keepsResults) const;
    /// The whole test, with its steps marked as the model `style` is. It sets the lines of the case's steps, from 0.
    QString render(const ModelCode& style, DraftedCase& drafted);
    /// The list of parameters with all its fixtures.
    QString parameterList() const;

private:
    QString headOf(DraftedCase& drafted, bool awaits);
    QString markedStep(std::size_t step, const ModelCode& style, const QString& unit);
};

} // namespace tl::drafting
