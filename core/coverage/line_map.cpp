#include "core/coverage/line_map.h"

#include <QHash>

#include <dtl/dtl.hpp>

#include <deque>

namespace tl {

std::vector<int> mapLines(const QStringList& before, const QStringList& after, EditedLines edited)
{
    QHash<QString, int> codes;
    const auto encoded = [&codes](const QStringList& lines) {
        std::vector<int> numbers;
        for (const QString& line : lines)
            numbers.push_back(*codes.insert(line.trimmed(), codes.value(line.trimmed(), int(codes.size()))));
        return numbers;
    };
    const std::vector<int> old = encoded(before);
    dtl::Diff<int> diff(old, encoded(after), true);
    diff.compose();

    std::vector<int> map(before.size() + 1);
    std::deque<int> removed;
    int oldNumber = 0;
    int newNumber = 0;
    for (const auto& [code, edit] : diff.getSes().getSequence()) {
        if (edit.type == dtl::SES_DELETE) {
            removed.push_back(++oldNumber);
            continue;
        }
        ++newNumber;
        if (edit.type == dtl::SES_COMMON) {
            map[++oldNumber] = newNumber;
            removed.clear();
        } else if (edited == EditedLines::Keep && !removed.empty()) {
            map[removed.front()] = newNumber;
            removed.pop_front();
        }
    }
    return map;
}

} // namespace tl
