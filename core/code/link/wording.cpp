#include "core/code/link/wording.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace tl::code {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

const QString stepNumber =
    uR"((?:(?:sub-?|test )?step|步骤|步驟)[\s_#]*(?:\d+(?:\.\d+)*(?:[a-z]\b)?|\{\}|[一二三四五六七八九十]+)|第[\d一二三四五六七八九十]+步)"_s;

} // namespace

QString stepText(const QString& written)
{
    static const QRegularExpression banner(uR"(([-=*#~_+<>])\1{2,}|^\s*[-=*#>]+\s|\s[-=*#]+\s*$)"_s);
    static const QRegularExpression numbering(
        uR"(^(?:\[?(?:)"_s + stepNumber +
            uR"()\]?\s*[-:.)：、，,]*|step\s*[:：]|\(?\d+(?:\.\d+)*(?:[.):：](?!\d)|[、）]))\s*)"_s,
        anyCase);
    const QString text = QString(written).replace(banner, u" "_s).simplified().remove(numbering);
    return std::ranges::any_of(text, [](QChar character) { return character.isLetter(); }) ? text : QString();
}

bool isNumberedStep(const QString& written)
{
    static const QRegularExpression numbered(uR"(^[-=*#~_+<>\[\s]*(?:)"_s + stepNumber + u')', anyCase);
    return written.contains(numbered);
}

bool isProse(const QString& text)
{
    static const QRegularExpression words(uR"(\pL{2,},? \S*\pL|\p{Han}{2})"_s);
    static const QRegularExpression code(
        uR"(^(TODO|FIXME|XXX|NOTE|pylint|noqa|nolint|type:|fmt:|rubocop|flake8|pragma)|^[\w.@$\[\]"', {}]+ :?= |)"
        uR"(^[\w.@]+\(.*[(),]$|^(assert|import|return|def) .*[=(_.]|^(if|for|while|with) .*[:{]$|^\$\{)"_s);
    return text.contains(words) && !text.contains(code);
}

QString wordsOfName(const QString& name)
{
    static const QRegularExpression prefix(uR"(^[Tt]est(?![a-z])_*(\d+_+)*)"_s);
    static const QRegularExpression boundary(uR"(_+|(?<=[a-z])(?=[A-Z][a-z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2}))"_s);
    if (name.contains(u' '))
        return name;
    const QString words = QString(name).remove(prefix).replace(boundary, u" "_s).simplified();
    return words.left(1).toUpper() + words.mid(1);
}

StepRole roleOfText(const QString& text)
{
    static const QRegularExpression check(
        uR"(^((verify|check|assert|expect|confirm)(ing|s)?\b|validat(e|ing)\b|验证|检查|校验|确认|断言|预期))"_s,
        anyCase);
    return text.contains(check) ? StepRole::Check : StepRole::Unknown;
}

} // namespace tl::code
