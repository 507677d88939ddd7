#include "core/text/identifiers.h"

namespace tl {

bool beginsCamelCaseWord(QStringView text, qsizetype start, qsizetype at)
{
    if (at - start < 2 || !text[at].isUpper())
        return false;
    const auto isLowerAt = [&](qsizetype place) { return place < text.size() && text[place].isLower(); };
    if (isLowerAt(at - 1))
        return isLowerAt(at + 1) || (at + 1 < text.size() && text[at + 1].isUpper() && at - start > 2);
    return isLowerAt(at + 1) && isLowerAt(at + 2) && isLowerAt(at + 3);
}

QStringList splitIdentifier(QStringView name)
{
    QStringList words;
    for (qsizetype start = 0, at = 0; at <= name.size(); ++at) {
        const bool isSeparator = at == name.size() || !name[at].isLetterOrNumber();
        if (!isSeparator && !beginsCamelCaseWord(name, start, at))
            continue;
        if (at > start)
            words.append(name.sliced(start, at - start).toString());
        start = isSeparator ? at + 1 : at;
    }
    return words;
}

} // namespace tl
