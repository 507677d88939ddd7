#include "core/corpus/calls.h"

#include "core/base/json_lines.h"

namespace tl {

QByteArray packCalls(const std::vector<Call>& calls)
{
    const auto argumentJson = [](const Argument& argument) { return QJsonArray{argument.keyword, argument.value}; };
    const QJsonArray json = jsonArrayOf(calls, [&](const Call& call) {
        return QJsonArray{call.function, call.receiver, call.name, jsonArrayOf(call.arguments, argumentJson),
                          QJsonArray::fromStringList(call.results)};
    });
    return calls.empty() ? QByteArray() : QJsonDocument(json).toJson(QJsonDocument::Compact);
}

std::vector<Call> unpackCalls(const QByteArray& packed)
{
    std::vector<Call> calls;
    for (const QJsonValue json : QJsonDocument::fromJson(packed).array()) {
        calls.push_back(
            {json[0].toString(), json[1].toString(), json[2].toString(), {}, json[4].toVariant().toStringList()});
        for (const QJsonValue argument : json[3].toArray())
            calls.back().arguments.push_back({argument[0].toString(), argument[1].toString()});
    }
    return calls;
}

} // namespace tl
