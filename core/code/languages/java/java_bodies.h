#pragma once

#include "core/code/read/tree_reader.h"

#include <QSet>

namespace tl::code {

/// Reads Java's statements and expressions. Its declarations are left to a subclass.
class JavaBodyReader : public TreeReader {
protected:
    bool handle(const Node& node) override;
    QString expression(const Node& node) const override;
    std::optional<QString> literal(const Node& node) const override;
    bool isName(const Node& node) const override { return node.is("method_reference"); }
    Node objectOf(const Node& call) const override { return call.field("object"); }

    /// Declares the names of a field or a local variable, and returns them.
    QStringList readVariables(const Node& declaration);
    /// Cucumber takes a pattern for a regular expression if it is anchored.
    QString patternOfStep(const QString& source) const;

    bool m_usesCucumber = false;
    /// Before version 3, Cucumber had only regular expressions.
    bool m_usesOldCucumber = false;

private:
    QString calleeOf(const Node& call) const;
    void readCall(const Node& call);
    bool readCucumberLambda(const Node& call);
    void readLambda(const Node& lambda);

    /// What the first parameter of the next lambda stands for.
    QString m_element;
    int m_lambdaDepth = 0;
    /// Where the calls start that are only data for the call around them.
    QSet<qsizetype> m_plainValues;
};

} // namespace tl::code
