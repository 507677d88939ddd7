#include "core/draft/constants.h"

#include "core/base/input.h"
#include "core/base/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace tl::drafting {
namespace {

/// The module that a file imports a name from, as a path with no ending. A name with no import may be a neighbour's.
QString modulePathOf(const QString& name, const code::TestFile& user)
{
    static const QRegularExpression dotted(uR"(^(?:from|import) \.?([\w.]+))"_s);
    static const QRegularExpression quoted(uR"(["']([^"']+?)(\.js)?["'])"_s);
    for (const code::Statement& statement : user.root().inner) {
        const auto imported = std::ranges::find(statement.imports, name, &code::ImportedName::name);
        if (imported == statement.imports.end())
            continue;
        const QRegularExpressionMatch path = quoted.match(imported->before + imported->after);
        return path.hasMatch() ? path.captured(1) : dotted.match(imported->before).captured(1).replace(u'.', u'/');
    }
    return name;
}

QString sourceOf(const QString& name, const code::TestFile& user)
{
    const QString module = modulePathOf(name, user);
    const QString ending = u'.' + QFileInfo(user.path()).suffix();
    for (QString folder = QFileInfo(user.path()).path(); !folder.isEmpty(); folder = folder.section(u'/', 0, -2)) {
        for (const QString& root :
             {folder, folder + u"/src"_s, QString(folder).replace(u"/src/test/"_s, u"/src/main/"_s)}) {
            for (const QString& file : {QString(), u"/__init__"_s, u"/index"_s}) {
                if (const QString path = root + u'/' + module + file + ending; QFileInfo(path).isFile())
                    return readText(path);
            }
        }
    }
    return user.textOf(user.root().span);
}

} // namespace

QStringList constantsLike(const QString& constant, const code::TestFile& user)
try {
    static const QRegularExpression ofModule(uR"((?m)^(?:export const )?(\p{Lu}\w*)(?:, *(?1))* *=)"_s);
    static const QRegularExpression ofEnumeration(uR"((?m)(?:^|,)\s*(\p{L}\w*)(?=\s*(?:[=,(;]|\z)))"_s);
    static const QRegularExpression word(uR"(\p{Lu}\w*)"_s);
    const QString owner = constant.section(u'.', 0, 0);
    const QString source = sourceOf(owner, user);
    QStringList names;
    if (owner == constant) {
        for (const QRegularExpressionMatch& line : ofModule.globalMatch(source)) {
            for (const QRegularExpressionMatch& name : word.globalMatch(line.captured()))
                names.append(name.captured());
        }
        return names;
    }
    const QRegularExpression body(
        uR"((?|\benum %1\b[^{]*\{([^;}]*)|\bclass %1\(.*(?:Enum|Flag).*\n((?:[ \t].*\n?|\n)*+)))"_s.arg(
            QRegularExpression::escape(owner)));
    for (const QRegularExpressionMatch& name :
         ofEnumeration.globalMatch(body.match(source).captured(1).section(u"def "_s, 0, 0)))
        names.append(name.captured(1));
    return names;
} catch (const Error&) {
    return {};
}

std::optional<QString> memberOf(const QString& code)
{
    static const QRegularExpression member(uR"(^\p{Lu}[\w.]*\.(\w+)$)"_s);
    const QRegularExpressionMatch match = member.match(code);
    return match.hasMatch() ? std::optional(match.captured(1)) : std::nullopt;
}

bool spells(const QString& text, const QString& name)
{
    return QString(text).replace(u'-', u'_').replace(u' ', u'_').contains(name, Qt::CaseInsensitive) &&
           name.contains(u'_');
}

} // namespace tl::drafting
