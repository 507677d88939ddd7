#include "core/coverage/formats/json_input.h"

#include "core/base/error.h"
#include "core/base/input.h"
#include "core/base/tr.h"

#include <QJsonDocument>

#include <algorithm>

namespace tl::formats {

void forEachJsonObject(const QString& path, const std::function<void(const QJsonObject&)>& visit)
{
    const QByteArray bytes = readUtf8(path);
    for (qsizetype start = 0; start < bytes.size();) {
        QJsonParseError error;
        const auto parse = [&](qsizetype size) {
            return QJsonDocument::fromJson(QByteArray::fromRawData(bytes.constData() + start, size), &error);
        };
        qsizetype size = bytes.size() - start;
        QJsonDocument document = parse(size);
        if (error.error == QJsonParseError::GarbageAtEnd) {
            size = error.offset;
            document = parse(size);
        }
        if (error.error != QJsonParseError::NoError) {
            const qsizetype end = std::min(start + error.offset, bytes.size() - 1);
            throw Error(Tr::tr("The JSON is broken or cut off: %1.").arg(error.errorString()), path,
                        1 + std::count(bytes.begin(), bytes.begin() + end, '\n'));
        }
        visit(document.object());
        start += size;
    }
}

} // namespace tl::formats
