#include "core/code/outline.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/code/languages/source_syntax.h"

namespace tl::code {
namespace {

class Outliner {
public:
    Outliner(const SourceSyntax& syntax, const Node& root) : m_syntax(syntax)
    {
        m_outline.hasCode.resize(root.lastLine() + 2);
        m_outline.hasErrors = root.hasError();
        visit(root, {}, {}, false);
    }

    Outline take() { return std::move(m_outline); }

private:
    void visit(const Node& node, const Node& parent, QString prefix, bool isInFunction)
    {
        if (node.type().ends_with("comment"))
            return;
        const std::vector<Node> parts = node.parts();
        const bool isText = node.type().find("string") != std::string_view::npos && !node.is("concatenated_string");
        if (parts.empty() || isText) {
            if (node.isNamed() || !isListed(u"( ) [ ] { } , ; : \n else try finally do", node.type()))
                m_outline.hasCode[node.line()] = m_outline.hasCode[node.line()] || node.end() > node.start();
            if (node.lastLine() > node.line())
                visitInterpolations(parts, prefix, isInFunction);
            return;
        }
        const bool isFunction = isListed(m_syntax.functions, node.type());
        if (isFunction || (isListed(m_syntax.scopes, node.type()) && node.field("body"))) {
            QString name = m_syntax.nameOf(node, parent);
            if (name.isEmpty() && isFunction && !isInFunction)
                name = u"<anonymous:%1>"_s.arg(node.line());
            if (!name.isEmpty()) {
                m_outline.entries.push_back({prefix + name, node.line(), node.lastLine(), isFunction});
                prefix += name + m_syntax.scopeSeparator.toString();
            }
        }
        for (const Node& part : parts)
            visit(part, node, prefix, isInFunction || isFunction);
    }

    void visitInterpolations(const std::vector<Node>& parts, const QString& prefix, bool isInFunction)
    {
        for (const Node& part : parts) {
            if (part.is("interpolation") || part.is("template_substitution"))
                visit(part, {}, prefix, isInFunction);
        }
    }

    const SourceSyntax& m_syntax;
    Outline m_outline;
};

} // namespace

const OutlineEntry* Outline::entryAt(int line) const
{
    for (auto entry = std::ranges::upper_bound(entries, line, {}, &OutlineEntry::first); entry != entries.begin();) {
        if ((--entry)->last >= line)
            return &*entry;
    }
    return nullptr;
}

std::optional<Outline> outlineOf(const QString& path, const QString& text)
{
    const SourceLanguage language = sourceLanguageOf(path);
    if (!language.syntax)
        return {};
    try {
        const SyntaxTree tree(language.grammar, text);
        return Outliner(*language.syntax, tree.root()).take();
    } catch (const Error&) {
        return {};
    }
}

bool describesUnasked(const QString& path, const QString& function, const QString& testCode)
{
    const SourceSyntax* syntax = sourceLanguageOf(path).syntax;
    if (!syntax)
        return false;
    const QString name = function.section(syntax->scopeSeparator.toString(), -1);
    return std::ranges::any_of(syntax->describers, [&](QStringView describer) {
        const QList<QStringView> words = describer.split(u' ');
        return words.first() == name && std::ranges::none_of(words.mid(1), [&](QStringView call) {
                   return testCode.contains(call, Qt::CaseInsensitive);
               });
    });
}

} // namespace tl::code
