#pragma once

#include "core/code/languages/typescript/script_bodies.h"

namespace tl::code {

/// Reads the calls by which Playwright, Cypress, Jest, Vitest, Mocha and cucumber-js define tests, hooks, fixtures,
/// commands and steps.
class ScriptFrameworkReader : public ScriptBodyReader {
protected:
    bool readFrameworkCall(const Node& call, const QString& target) override;

    /// Makes the file's part of Cypress's cy object current while `fill` runs.
    void inCypressObject(const Node& node, const std::function<void()>& fill);

private:
    bool readTest(const Node& call, const QString& target, const std::vector<Node>& arguments);
    bool readStepDefinition(const Node& call, const QString& target, const std::vector<Node>& arguments);
    void readParameterType(const Node& options);
    void readFixture(const Node& entry);
    void readCommand(const QString& name, const Node& function, const Node& statement);
    /// The pattern of a regular expression; nothing for any other node.
    std::optional<QString> patternOfRegexNode(const Node& node);

    std::optional<int> m_cypressObject;
    /// The name by which the fixture that is being read hands over its value.
    QString m_use;
};

} // namespace tl::code
