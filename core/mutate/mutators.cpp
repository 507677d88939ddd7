#include "core/mutate/mutators.h"

#include "core/base/tr.h"
#include "core/text/identifiers.h"

#include <array>

namespace tl::mutate {
namespace {

using code::isListed;
using code::Node;
using Kind = Change::Kind;

/// Each word of a row may stand for the first. The table serves every language, since each has only its own operators.
const QHash<QString, QStringList>& operatorSwaps()
{
    static const QHash<QString, QStringList> swaps = [] {
        QHash<QString, QStringList> table;
        for (
            const QString& row :
            uR"(<,<=,>,!=;<=,<,>=,==;>,>=,<,!=;>=,>,<=,==;==,!=,>=,<=;!=,==,>,<;===,!==,>=,<=;!==,===,>,<;)"
            uR"(+,-,*;-,+;*,+,/;/,*,%;//,/,%;%,/,*;**,*;&,|,^;|,&,^;^,&,|;<<,>>;>>,<<;>>>,>>;&&,||;||,&&;??,||;)"
            uR"(and,or;or,and;in,not in;not in,in;is,is not,==;is not,is,!=;+=,-=,=;-=,+=,=;*=,/=,+=;/=,*=;|=,&=,=;&=,|=;++,--;--,++)"_s
                .split(u';')) {
            const QStringList words = row.split(u',');
            table.insert(words.first(), words.mid(1));
        }
        return table;
    }();
    return swaps;
}

void swapOperator(const Site& site)
{
    const std::string_view type = site.node.type();
    if (!type.ends_with("_operator") && !type.ends_with("_expression") && !type.starts_with("augmented_") &&
        !isListed(u"assignment_statement inc_statement dec_statement", type))
        return;
    const std::vector<Node> parts = site.node.parts();
    const bool isPrefix = parts.size() == 2 && !parts[0].isNamed();
    if (isPrefix && isListed(u"! not - ~", parts[0].type())) {
        site.propose(Kind::Operator, site.node, parts[1].text());
        return;
    }
    for (const Node& part : parts) {
        if (part.isNamed() || (isPrefix && !isListed(u"++ --", part.type())))
            continue;
        for (const QString& other : operatorSwaps().value(part.text().simplified()))
            site.propose(Kind::Operator, part, other);
    }
}

void dropOperand(const Site& site)
{
    if (!isListed(u"&& || and or ?? + - * / // % & |", site.node.field("operator").type()) || !site.node.field("right"))
        return;
    for (const char* side : {"left", "right"})
        site.propose(Kind::Operator, site.node, site.node.field(side).text());
}

void forceCondition(const Site& site)
{
    Node condition = site.rules.conditionOf(site.node);
    while (isListed(u"parenthesized_expression condition_clause", condition.type()))
        condition = condition.field("value") ? condition.field("value") : condition.first();
    if (!condition || site.node.type().starts_with("switch") || condition.type().ends_with("_statement"))
        return;
    // A loop that never ends only costs time.
    const bool isLoop = isListed(u"while_statement for_statement for_clause do_statement", site.node.type());
    site.propose(Kind::Condition, condition, site.rules.falsehood.toString());
    if (!isLoop) {
        site.propose(Kind::Condition, condition, site.rules.truth.toString());
        site.propose(Kind::Condition, condition, site.rules.negation.arg(condition.text()));
    }
}

void changeConstant(const Site& site)
{
    const QString text = site.node.text();
    if (isListed(u"true false", site.node.type())) {
        const bool isCapital = text.front().isUpper();
        site.propose(Kind::Constant, site.node,
                     site.node.is("true") ? (isCapital ? u"False"_s : u"false"_s)
                                          : (isCapital ? u"True"_s : u"true"_s));
    }
    bool isNumber = false;
    const double value = isListed(site.rules.numbers, site.node.type()) ? text.toDouble(&isNumber) : 0;
    constexpr double greatestExact = 1e15;
    if (!isNumber || value > greatestExact)
        return;
    for (const double other : {value + 1, value - 1, 0.0}) {
        const QString number = QString::number(other, 'f', QLocale::FloatingPointShortest);
        site.propose(Kind::Constant, site.node, other < 0 ? u"(%1)"_s.arg(number) : number);
    }
}

void removeStatement(const Site& site)
{
    if (!isListed(site.rules.statements, site.node.type()) || site.node.first().type().ends_with("string"))
        return;
    if (isListed(site.rules.blocks, site.parent.type()) || site.rules.hasBraces)
        site.propose(Kind::Removal, site.node, site.rules.emptyStatement.toString());
    if (site.node.is("break_statement") || site.node.is("continue_statement")) {
        const Node word = site.node.parts().front();
        site.propose(Kind::Operator, word, word.is("break") ? u"continue"_s : u"break"_s);
    }
}

void changeResult(const Site& site)
{
    if (site.node.is("return_statement") && site.node.first())
        site.propose(Kind::Result, site.node.first(), site.rules.nothing.toString());
}

void changeCall(const Site& site)
{
    if (!isListed(site.rules.calls, site.node.type()) || !site.node.field("arguments").text().startsWith(u'('))
        return;
    const Node list = site.node.field("arguments");
    const Node callee = site.node.field("function");
    QStringList arguments;
    for (const Node& argument : list.is("generator_expression") ? std::vector<Node>() : list.children()) {
        if (!argument.type().ends_with("comment"))
            arguments << argument.text();
    }
    const auto proposeList = [&](const QStringList& others) {
        site.propose(Kind::Call, list, u'(' + others.join(u", "_s) + u')');
    };
    // Without the call, what it was given is used as it is.
    if (const Node receiver = isListed(site.rules.members, callee.type()) ? callee.first() : site.node.field("object");
        receiver && !isListed(u"self this", receiver.text().toStdString()))
        site.propose(Kind::Call, site.node, receiver.text());
    if (!arguments.isEmpty() && !list.first().is("keyword_argument") &&
        !isListed(site.rules.statements, site.parent.type()))
        site.propose(Kind::Call, site.node, arguments.first());
    for (qsizetype at = 1; at < arguments.size(); ++at) {
        QStringList swapped = arguments;
        swapped.swapItemsAt(at - 1, at);
        proposeList(swapped);
    }
    if (!arguments.isEmpty())
        proposeList(arguments.first(arguments.size() - 1));
}

/// The few of `names` that are most like `name`; among equals, the earlier.
QStringList likeliest(QStringList names, const QString& name)
{
    constexpr int most = 4;
    const QStringList words = splitIdentifier(name);
    names.removeAll(name);
    std::ranges::stable_sort(names, std::greater(), [&](const QString& other) {
        return std::ranges::count_if(splitIdentifier(other),
                                     [&](const QString& word) { return words.contains(word, Qt::CaseInsensitive); });
    });
    return names.mid(0, most);
}

void useOtherName(const Site& site)
{
    if (!site.node.type().ends_with("identifier"))
        return;
    const QString name = site.node.text();
    static const QStringList opposites =
        u"min max Min Max any all some every floor ceil Floor Ceil lower upper startswith endswith startsWith endsWith "
        u"HasPrefix HasSuffix lstrip rstrip "
        u"find rfind split rsplit indexOf lastIndexOf Index LastIndex keys values front back first last begin end append extend match search"_s
            .split(u' ');
    if (const qsizetype at = opposites.indexOf(name); at >= 0)
        site.propose(Kind::Call, site.node, opposites[at ^ 1]);
    const bool isMember = isListed(site.rules.members, site.parent.type()) && site.parent.first() != site.node;
    const bool isLabel = site.parent.field("name") && site.parent.field("name") == site.node;
    if (isMember || (!isLabel && site.variables.contains(name))) {
        for (const QString& other :
             likeliest(isMember ? site.members.value(site.parent.first().text()) : site.variables, name))
            site.propose(Kind::Name, site.node, other);
    }
}

/// A variable in the place of a member, as in `quantity` for `order.quantity`.
void useVariable(const Site& site)
{
    const bool isCalled = site.parent.field("function") && site.parent.field("function") == site.node;
    const bool isAssigned =
        site.parent.type().find("assignment") != std::string_view::npos && site.parent.first() == site.node;
    if (!isListed(site.rules.members, site.node.type()) || isCalled || isAssigned || site.node.children().empty())
        return;
    const QString member = site.node.children().back().text();
    for (const QString& variable :
         site.variables.contains(member) ? QStringList{member} : likeliest(site.variables, member).mid(0, 1))
        site.propose(Kind::Name, site.node, variable);
}

} // namespace

std::span<const Mutator> mutators()
{
    static constexpr std::array all{forceCondition, swapOperator, dropOperand, changeConstant, removeStatement,
                                    changeResult,   changeCall,   useVariable, useOtherName};
    return all;
}

} // namespace tl::mutate
