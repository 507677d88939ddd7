#include "core/code/languages/source_syntax.h"

#include <QFileInfo>

namespace tl::code {

SourceLanguage sourceLanguageOf(const QString& path)
{
    const std::string ending = QFileInfo(path).suffix().toLower().toStdString();
    for (const SourceSyntax* syntax :
         {&pythonSyntax(), &goSyntax(), &javaSyntax(), &typeScriptSyntax(), &cppSyntax()}) {
        for (const SourceSyntax::Grammar& grammar : syntax->grammars) {
            if (isListed(grammar.endings, ending))
                return {syntax, grammar.load()};
        }
    }
    return {};
}

bool isListed(QStringView list, std::string_view word)
{
    const QLatin1StringView wanted(word.data(), qsizetype(word.size()));
    for (const QStringView listed : list.tokenize(u' ', Qt::SkipEmptyParts)) {
        if (listed == wanted)
            return true;
    }
    return false;
}

bool holdsNode(const Node& node, QStringView types)
{
    return isListed(types, node.type()) ||
           std::ranges::any_of(node.children(), [&](const Node& child) { return holdsNode(child, types); });
}

} // namespace tl::code
