#include "core/code/read/listed_steps.h"

#include "core/base/tr.h"
#include "core/code/link/wording.h"
#include "core/text/words.h"

#include <QRegularExpression>

namespace tl::code {
namespace {

struct ListItem {
    QString text;
    int line = 0;
    qsizetype indent = 0;
    bool isBullet = false;
};

QRegularExpression anyCasePattern(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

std::vector<ListItem> itemsOf(const QString& documentation, int line)
{
    static const QRegularExpression stepsHeading = anyCasePattern(
        uR"(^[:@#*\s]*((test[ _-]?)?(steps?|procedure|scenario|flow|description)|(测试|操作|执行)?步骤)\**\s*([:：]\**\s*|$|(?<=@step|@steps)\s+))"_s);
    static const QRegularExpression otherHeading = anyCasePattern(
        uR"(^(:\w[\w -]*:|@\w+|[#*\s]*(arg(ument)?s|param(eter)?s|returns?|raises|notes?|pass_criteria|references?|setup|)"
        uR"((pre-?conditions?|prerequisites?)|expected([ _]?(results?|behaviou?r|outcome))?|预期结果|前置条件)\**\s*[:：]))"_s);
    static const QRegularExpression item(
        uR"(^(?:(?:(?i:step)\s*|步骤\s*)\d+\s*[-.:)：、]?|\(?\d+(?:\.\d+)*[.)、）:](?!\d)|#\.|<li>|([-*•])\s|(?=(?i:given|when|then)\s|And\s|AND\s|But\s)(?=\p{Lu}))\s*(.+))"_s);
    static const QRegularExpression tags(uR"(</?(li|[ou]l|p|br)\s*/?>)"_s);
    std::vector<ListItem> items;
    bool isWanted = true;
    bool isOpen = false;
    for (const QString& raw : documentation.split(u'\n')) {
        QString text = raw.trimmed();
        if (const QRegularExpressionMatch heading = stepsHeading.match(text); heading.hasMatch()) {
            text.remove(0, heading.capturedLength());
            isWanted = true;
            isOpen = false;
        } else if (text.contains(otherHeading)) {
            isWanted = false;
        }
        const qsizetype indent = raw.indexOf(text);
        const QRegularExpressionMatch match = item.match(text);
        // A bullet below an item is a detail of that item.
        const bool isDetail =
            isOpen && match.hasCaptured(1) && (indent > items.back().indent || !items.back().isBullet);
        if (isWanted && match.hasMatch() && !isDetail) {
            items.push_back({match.captured(2).remove(tags), line, indent, match.hasCaptured(1)});
            isOpen = true;
        } else if (isWanted && isOpen && !text.isEmpty()) {
            items.back().text += u' ' + (isDetail ? match.captured(2) : text).remove(tags);
        } else {
            isOpen = false;
        }
        ++line;
    }
    return items;
}

} // namespace

void addListedSteps(Summary& summary, Scope& test, const QString& documentation, int line)
{
    std::vector<ListItem> items = itemsOf(documentation, line);
    // Bullets are remarks beside a numbered list, and where few of them tell what to do.
    const auto instructions = std::ranges::count_if(
        items, [](const ListItem& item) { return hasHan(item.text) || isInstruction(item.text); });
    if (std::ranges::count(items, false, &ListItem::isBullet) > 1 || instructions * 3 < std::ssize(items))
        std::erase_if(items, [](const ListItem& item) { return item.isBullet; });
    if (items.size() < 2)
        return;
    for (const ListItem& item : items)
        test.events.push_back({.kind = Event::Kind::ListedStep, .line = item.line, .text = summary.keep(item.text)});
}

} // namespace tl::code
