#include "core/corpus/writers.h"

#include "core/base/json_lines.h"
#include "core/base/tr.h"
#include "core/corpus/tidy.h"

#include <QJsonArray>

namespace tl {

namespace {

void addIfKnown(QJsonObject& object, const QString& field, const QString& value)
{
    if (!value.isEmpty())
        object.insert(field, value);
}

} // namespace

QByteArray functionsAsJsonLines(const std::vector<Function>& functions)
{
    QByteArray lines;
    for (const Function& function : functions) {
        QJsonArray parameters;
        for (const Parameter& parameter : function.parameters)
            parameters.append(QJsonObject{{"name", parameter.name},
                                          {"description", parameter.description},
                                          {"values", QJsonArray::fromStringList(parameter.values)}});
        QJsonObject object{{"name", function.name}, {"description", function.description}, {"parameters", parameters}};
        addIfKnown(object, u"signature"_s, function.signature);
        addIfKnown(object, u"language"_s, function.language);
        lines += jsonLine(object);
    }
    return lines;
}

QByteArray historyAsJsonLines(const std::vector<Step>& steps)
{
    QByteArray lines;
    for (const Step& step : steps) {
        QJsonObject object{
            {"case", step.testCase}, {"step", step.text}, {"functions", QJsonArray::fromStringList(step.functions)}};
        addIfKnown(object, u"role"_s, roleName(step.role));
        addIfKnown(object, u"code"_s, step.code);
        lines += jsonLine(object);
    }
    return lines;
}

} // namespace tl
