#pragma once

#include <QStringList>

#include <vector>

namespace tl {

struct Argument {
    /// Empty for a positional argument.
    QString keyword;
    QString value;

    bool operator==(const Argument&) const = default;
};

/// A call in a past step, with each part as it was written: `results = receiver.name(arguments)`.
struct Call {
    /// The library function that it calls. It is empty for a call of anything else, such as a helper of the test.
    QString function = {};
    QString receiver = {};
    QString name = {};
    std::vector<Argument> arguments = {};
    QStringList results = {};

    bool operator==(const Call&) const = default;
};

/// The form of Step::calls, which is also stored in projects. No calls give no bytes.
QByteArray packCalls(const std::vector<Call>& calls);
std::vector<Call> unpackCalls(const QByteArray& packed);

} // namespace tl
