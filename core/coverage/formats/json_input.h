#pragma once

#include <QJsonObject>

#include <functional>

namespace tl::formats {

/// Visits the object in a JSON file, or each of several that follow one another. Throws Error with the line.
void forEachJsonObject(const QString& path, const std::function<void(const QJsonObject&)>& visit);

} // namespace tl::formats
