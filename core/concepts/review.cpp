#include "core/concepts/review.h"

#include "core/base/tr.h"

namespace tl {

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

} // namespace tl
