#include "core/code/link/wording.h"

#include "core/base/tr.h"
#include "core/code/word_set.h"
#include "core/text/checking_verbs.h"
#include "core/text/identifiers.h"

#include <QRegularExpression>

namespace tl::code {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

const QString stepNumber =
    uR"((?:(?:sub-?|test )?step|步骤|步驟)[\s_#]*(?:\d+(?:\.\d+)*(?:[a-z]\b)?|\{\}|[一二三四五六七八九十]+)|第[\d一二三四五六七八九十]+步)"_s;

} // namespace

QString stepText(QStringView written)
{
    static const QRegularExpression banner(uR"(([-=*#~_+<>])\1{2,}|^\s*[-=*#>\p{So}\x{FE0F}]+\s|\s[-=*#]+\s*$)"_s);
    static const QRegularExpression numbering(
        uR"(^(?:\[?(?:)"_s + stepNumber +
            uR"()\]?\s*[-:.)：、，,]*|step\s*[:：]|\(?\d+(?:\.\d+)*(?:[.):：](?!\d)|[、）]))\s*)"_s,
        anyCase);
    static const QRegularExpression printfField(uR"((?<![\w%])%[sdr]\b)"_s);
    const QString text =
        written.toString().replace(banner, u" "_s).replace(printfField, u"{}"_s).simplified().remove(numbering);
    return std::ranges::any_of(text, [](QChar character) { return character.isLetter(); }) ? text : QString();
}

bool mentionsStep(QStringView text)
{
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar character = text[at];
        if (character == u'步' ||
            ((character == u's' || character == u'S') && text.sliced(at).startsWith(u"step", Qt::CaseInsensitive)))
            return true;
    }
    return false;
}

bool isNumberedStep(QStringView written)
{
    static const QRegularExpression numbered(uR"(^[-=*#~_+<>\[\s]*(?:)"_s + stepNumber + u')', anyCase);
    return mentionsStep(written) && written.toString().contains(numbered);
}

bool isProse(const QString& text)
{
    static const QRegularExpression words(
        uR"(\pL{2,},? (\d\S* )?\S*\pL|\p{Han}{2}|^(?!(Bug|Case|Issue|Part|Test) )\p{Lu}\p{Ll}+ \d+$)"_s);
    static const QRegularExpression code(
        uR"(^(TODO|FIXME|XXX|NOTE|pylint|noqa|nolint|type:|fmt:|rubocop|flake8|pragma|eslint|@|prettier-|istanbul |biome-|)"
        uR"(noinspection|NOSONAR|CHECKSTYLE)|^(?i:((given|when|then|arrange|act|assert|and)\b[\s&/+,:-]*)+)$|\)\s*[;{]$|^[\w.@$\[\]"', {}]+ :?= |)"
        uR"(^[\w.@]+\(.*[(),]$|^(assert|import|return|def) .*[=(_.]|^(if|for|while|with) .*[:{]$|^\$\{)"_s);
    return text.contains(words) && !text.contains(code);
}

bool isReport(const QString& text)
{
    static const QRegularExpression report(
        uR"(^(successfully|done|found|got|all|no)\b|^\w+(?<!e)ed\b|[:=] *['"]?\{\}|\b(is|are|was|were|has|have|did|successful(ly)?)\b|\w{3}(?<!e)ed\b( (for|in|on|to|at|with|as|by)\b|\W*$))"_s,
        anyCase);
    static const QRegularExpression ongoing(uR"(^\w{2,}ing\b)"_s, anyCase);
    return !isInstruction(text) && !text.contains(ongoing) && text.contains(report);
}

bool isRemark(const QString& text)
{
    static const QRegularExpression remark(
        uR"(^(if|this|that|these|those|it|it's|its|there|since|because|by|due|as|so|in case|for now|otherwise|only|see|note|workaround|bug|sometimes|currently|here|unfortunately|https?)\b|\b(because|since|due to|so that|might|may|would|doesn't|don't|isn't|can't|won't)\b|[:?]$)"_s,
        anyCase);
    static const QRegularExpression result(
        uR"(^(there (is|are)|it (is|has)|its \w+ is) (still |now |only )?(\d|"|no\b|one\b|two\b|empty)[^,;]{0,40}$)"_s,
        anyCase);
    return !isInstruction(text) && text.contains(remark) && !text.contains(result);
}

bool isInstruction(const QString& text)
{
    static const WordSet verbs(
        u"add apply attach build call cancel change choose clean cleanup clear click clone close compare configure "
        u"connect copy create delete deploy detach disable disconnect download drain edit enable ensure enter execute "
        u"expand fetch fill find generate get go import install invoke list load log login logout make modify mount "
        u"move navigate open perform populate prepare press publish read reboot register reload remove rename replace "
        u"request reset resize restart restore retrieve run save scale search select send set setup sign start stop "
        u"submit switch sync take trigger try type unmount update upgrade upload use visit wait write");
    return opensWithCheckingVerb(text) || verbs.contains(text.section(u' ', 0, 0).toLower());
}

QString wordsOfName(const QString& name)
{
    static const QRegularExpression prefix(uR"(^[Tt]est(?![a-z])_*(\d+_+)*)"_s);
    static const QRegularExpression noIdentifier(uR"([^\p{L}\p{N}_])"_s);
    static const QRegularExpression tags(uR"((^|\s)[@#]\pL[\w:-]*)"_s);
    if (name.contains(noIdentifier))
        return QString(name).remove(tags).trimmed();
    QStringList parts = splitIdentifier(QString(name).remove(prefix));
    for (QString& part : parts) {
        if (part.size() == 1 ? part == u"A" : part.mid(1).isLower())
            part = part.toLower();
    }
    const QString words = parts.join(u' ');
    return words.left(1).toUpper() + words.mid(1);
}

} // namespace tl::code
