#pragma once

#include "core/code/link/program.h"

#include <optional>

namespace tl::code {

/// What an expression stands for. It is unknown if all its parts are empty.
struct Value {
    /// A class, an instance of one, or a function.
    Symbol symbol = {};
    /// The path of a module, or of something that comes from a module or a class that is not in the project. An unknown
    /// value that comes from a fixture has one too. A part that was called ends with "()".
    QString path = {};
    /// The module's file, if it is in the project.
    const File* module = nullptr;
    /// The file whose import gave `path`.
    const File* importer = nullptr;
    /// The fixture that gave it, if one did. Even an unknown value may have one.
    Symbol fixture = {};
    /// Whether it was reached from a fixture's value, by members and calls.
    bool comesFromFixture = false;

    bool isKnown() const { return symbol || importer; }
    bool isOutside() const { return importer && !module; }
    /// How much it tells, to choose among a variable's values.
    int detail() const { return symbol || module ? 3 : importer || fixture ? 2 : int(comesFromFixture); }
};

/// Evaluates expressions through imports, assignments, declared types and fixtures.
/// It remembers its answers, so each thread needs its own.
class Resolver {
public:
    explicit Resolver(const Program& program) : m_program(program) {}

    /// `isCalled` says that the expression is the function of a call.
    Value evaluate(QStringView expression, Symbol context, bool isCalled = false);
    /// What calling a function gives. Any other value stands for its result too.
    Value result(const Value& callee);
    /// A member of a class or of its ancestors.
    std::optional<Value> classMember(Symbol owner, const QString& name);

    /// The places that define a class, itself first.
    std::vector<Symbol> partsOf(Symbol owner) const;
    /// The parts of a class and of all its ancestors.
    std::vector<Symbol> lineageOf(Symbol owner);

private:
    std::optional<Value> lookUp(const QString& name, Symbol context, bool isCalled);
    std::optional<Value> declaredIn(Symbol scope, const QString& name);
    std::optional<Value> findDeclaration(Symbol scope, const QString& name);
    std::optional<Value> global(const QString& name, Symbol context);
    std::optional<Value> inPackage(const File& file, const QString& name);
    Symbol fixtureFor(const QString& name, Symbol user);
    Value sharedAttribute(const QString& name, const File& user);
    Value imported(const Binding& binding, const File& file);
    Value member(const Value& owner, const QString& name);
    Value memberOfModule(const Value& module, const QString& name);

    using Key = std::pair<const Scope*, QString>;

    const Program& m_program;
    QHash<Key, std::optional<Value>> m_declarations;
    QHash<Key, std::optional<Value>> m_members;
    int m_depth = 0;
};

} // namespace tl::code
