#include "core/concepts/review.h"

#include "core/base/tr.h"
#include "core/text/key_map.h"
#include "core/text/tokens.h"

#include <functional>

namespace tl {
namespace {

template <typename Item, typename KeyOf>
void keepLast(std::vector<Item>& items, KeyOf keyOf)
{
    KeyMap<bool> seen(items.size());
    std::ranges::reverse(items);
    std::erase_if(items, [&](const Item& item) {
        const quint64 key = keyOf(item);
        return key == 0 || !seen.add(key);
    });
    std::ranges::reverse(items);
}

quint64 keyOf(const NodeName& node)
{
    return node.kind == NodeKind::Concept ? termKey(node.name)
                                          : hashText(nameOf(node.kind) + u'\n' + node.owner + u'\n' + node.name);
}

} // namespace

const QStringList& termStateNames()
{
    static const QStringList names = {u"pending"_s, u"accepted"_s, u"rejected"_s, u"added"_s};
    return names;
}

const QStringList& nodeKindNames()
{
    static const QStringList names = {u"concept"_s, u"function"_s, u"parameter"_s, u"step"_s};
    return names;
}

const QStringList& relationKindNames()
{
    static const QStringList names = {u"related"_s, u"implements"_s, u"contains"_s,
                                      u"synonym"_s, u"hyponym"_s,    u"association"_s};
    return names;
}

QString nameOf(TermState state)
{
    return termStateNames()[static_cast<int>(state)];
}

QString nameOf(NodeKind kind)
{
    return nodeKindNames()[static_cast<int>(kind)];
}

QString nameOf(RelationKind kind)
{
    return relationKindNames()[static_cast<int>(kind)];
}

quint64 pairKey(const NodeName& one, const NodeName& other)
{
    const auto [low, high] = std::minmax({keyOf(one), keyOf(other)});
    return extendKey(std::rotl(low, 17), high, 1);
}

quint64 Dismissal::key() const
{
    quint64 sum = hashText(kind);
    for (const QString& term : terms)
        sum += hashText(QString::number(termKey(term)));
    return sum;
}

Review settled(Review review)
{
    keepLast(review.decisions, [](const Decision& decision) { return termKey(decision.term); });
    keepLast(review.relations, [](const RelationEdit& edit) { return pairKey(edit.source, edit.target); });
    keepLast(review.dismissals, std::mem_fn(&Dismissal::key));
    std::erase_if(review.decisions, [](const Decision& decision) { return decision.state == TermState::Pending; });
    return review;
}

} // namespace tl
