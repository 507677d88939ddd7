#include "mcp_tools.h"

#include "json_rpc.h"

#include "core/assisting/tool_answers.h"
#include "core/base/tr.h"
#include "core/draft/script.h"

#include <QJsonDocument>

#include <algorithm>

namespace tl::servers {
namespace {

constexpr qsizetype longestArgument = 2000;
constexpr qsizetype mostStepsGiven = 200;

constexpr auto definitions = R"json([
{"name": "recommend", "title": "Recommend test functions",
 "description": "Finds the functions of this team's test library that implement one test step. Call it before you write test code, so that you use what exists. A confidence of 'none' means that the library has nothing for the step.",
 "inputSchema": {"type": "object", "required": ["step"], "additionalProperties": false, "properties": {
   "step": {"type": "string", "description": "One step in prose, in English or Chinese."},
   "previous": {"type": "array", "description": "The test's earlier steps in order: each its text, or its text and the functions that it calls.",
     "items": {"anyOf": [{"type": "string"}, {"type": "object", "required": ["step"], "properties": {
       "step": {"type": "string"}, "functions": {"type": "array", "items": {"type": "string"}}}}]}},
   "top": {"type": "integer", "minimum": 1, "maximum": 20, "default": 5, "description": "The most results."}}},
 "annotations": {"readOnlyHint": true, "openWorldHint": false}},

{"name": "draft", "title": "Draft a test",
 "description": "Turns a manual test case into a test file in the suite's own style, with imports, fixtures and arguments. What is unsure is marked in the code, and makes the test fail until you settle it. It writes no file unless 'path' is given, and never overwrites one.",
 "inputSchema": {"type": "object", "required": ["steps"], "additionalProperties": false, "properties": {
   "steps": {"type": "array", "items": {"type": "string"}, "minItems": 1, "description": "The steps and expected results in prose, in order, with their values."},
   "title": {"type": "string", "description": "The case's title, which names the test."},
   "path": {"type": "string", "description": "Where to write it: a new file or a folder inside the suite, relative to the suite's folder."}}},
 "annotations": {"readOnlyHint": false, "destructiveHint": false, "openWorldHint": false}},

{"name": "describe", "title": "Describe a test function",
 "description": "Gives one function of the test library: its signature, parameters and place, and past steps that call it, with their code.",
 "inputSchema": {"type": "object", "required": ["function"], "additionalProperties": false, "properties": {
   "function": {"type": "string", "description": "Its name, with or without its module or class."}}},
 "annotations": {"readOnlyHint": true, "openWorldHint": false}},

{"name": "diagnose", "title": "Run the tests and find the fault",
 "description": "Runs the suite's own tests with coverage, and ranks the lines that may make them fail. It then tries small changes on a copy; a 'mendingChange' is a clue and need not be the fix. It takes as long as the tests, plus the budget, and edits no source file.",
 "inputSchema": {"type": "object", "additionalProperties": false, "properties": {
   "budget": {"type": "integer", "minimum": 0, "maximum": 600, "default": 20, "description": "The most seconds for trying changes; 0 is none."}}},
 "annotations": {"readOnlyHint": false}}
])json";

Error wrongArgument(const QString& name)
{
    return Error(Tr::tr("'%1' is missing, or of the wrong type.").arg(name));
}

QString textArgument(const QJsonValue& value, const QString& name)
{
    const QString text = value.toString().trimmed();
    if (text.isEmpty())
        throw wrongArgument(name);
    if (text.size() > longestArgument)
        throw Error(Tr::tr("'%1' may hold at most %2 characters.").arg(name).arg(longestArgument));
    return text;
}

/// Reads a call's arguments as the tool's schema describes them.
class ToolArguments {
public:
    ToolArguments(QJsonObject given, QJsonObject properties)
        : m_given(std::move(given)), m_properties(std::move(properties))
    {
        for (const QString& name : m_given.keys()) {
            if (!m_properties.contains(name))
                throw Error(Tr::tr("The tool has no argument '%1'. It takes: %2.")
                                .arg(shortened(name, longestArgument), m_properties.keys().join(u", "_s)));
        }
    }

    QString text(const QString& name) const { return textArgument(m_given[name], name); }
    QString optionalText(const QString& name) const { return isAbsent(name) ? QString() : text(name); }

    int integer(const QString& name) const
    {
        const QJsonValue schema = m_properties[name];
        const int least = schema[u"minimum"].toInt();
        const int most = schema[u"maximum"].toInt();
        const int number = (isAbsent(name) ? schema[u"default"] : m_given[name]).toInt(least - 1);
        if (number < least || number > most)
            throw Error(Tr::tr("'%1' takes a whole number from %2 to %3.").arg(name).arg(least).arg(most));
        return number;
    }

    /// A text with one step a line is taken for the list.
    std::vector<CaseStep> steps(const QString& name) const
    {
        const QJsonValue value = m_given[name];
        if (!isAbsent(name) && !value.isArray() && !value.isString())
            throw wrongArgument(name);
        std::vector<CaseStep> steps = splitCase(value.toString());
        const QJsonArray items = value.toArray();
        for (const QJsonValue item : items)
            steps.push_back(
                {(item.isObject() ? item[u"step"] : item).toString(), item[u"functions"].toVariant().toStringList()});
        if (std::ssize(steps) > mostStepsGiven)
            throw Error(Tr::tr("'%1' may hold at most %2 steps.").arg(name).arg(mostStepsGiven));
        for (CaseStep& step : steps)
            step.text = textArgument(step.text, name).simplified();
        return steps;
    }

private:
    bool isAbsent(const QString& name) const
    {
        return m_given[name].isUndefined() || m_given[name].isNull() || m_given[name] == QJsonValue(QString());
    }

    QJsonObject m_given;
    QJsonObject m_properties;
};

ToolCall draftCall(const ToolArguments& arguments)
{
    CaseToDraft manual{arguments.optionalText(u"title"_s), {}};
    for (const CaseStep& step : arguments.steps(u"steps"_s))
        manual.steps.push_back({step.text});
    if (manual.steps.empty())
        throw wrongArgument(u"steps"_s);
    if (manual.title.isEmpty())
        manual.title = manual.steps.front().text;
    return [manual, path = arguments.optionalText(u"path"_s)](const Assistant& assistant, const Progress& progress) {
        return draftAnswer(assistant, manual, path, progress);
    };
}

} // namespace

const QJsonArray& toolDefinitions()
{
    static const QJsonArray tools = QJsonDocument::fromJson(definitions).array();
    return tools;
}

ToolCall prepareToolCall(const QString& name, const QJsonObject& given)
{
    const QJsonArray& tools = toolDefinitions();
    const auto tool =
        std::find_if(tools.begin(), tools.end(), [&](const QJsonValue& known) { return known[u"name"] == name; });
    if (tool == tools.end())
        throw RpcError{RpcError::InvalidParams, Tr::tr("There is no tool '%1'.").arg(shortened(name, longestArgument))};
    const ToolArguments arguments(given, QJsonValue(*tool)[u"inputSchema"][u"properties"].toObject());
    if (name == u"recommend") {
        return [query = Query{arguments.text(u"step"_s), arguments.steps(u"previous"_s)},
                top = arguments.integer(u"top"_s)](const Assistant& assistant, const Progress& progress) {
            return recommendationAnswer(assistant, query, top, progress);
        };
    }
    if (name == u"describe") {
        return [function = arguments.text(u"function"_s)](const Assistant& assistant, const Progress&) {
            return descriptionAnswer(assistant, function);
        };
    }
    if (name == u"draft")
        return draftCall(arguments);
    return [budget = arguments.integer(u"budget"_s)](const Assistant& assistant, const Progress& progress) {
        return diagnosisAnswer(assistant, budget, progress);
    };
}

} // namespace tl::servers
