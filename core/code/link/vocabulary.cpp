#include "core/code/link/vocabulary.h"

#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/code/languages/language.h"
#include "core/code/word_set.h"

#include <QRegularExpression>

#include <map>

namespace tl::code {

bool isCommonMethod(QStringView name, const Language& language)
{
    static const std::map<const Language*, WordSet> common = [] {
        std::map<const Language*, WordSet> sets;
        for (const Language* each : languages()) {
            WordSet words(
                u"add append clear close communicate copy count decode encode endswith extend fetch find findall first "
                u"flush format get group groups index insert isdigit items join keys kill last length lower lstrip map "
                u"match poll pop push put read readline readlines remove replace reverse rstrip search seek select "
                u"setdefault should size sort split splitlines startswith strip sub terminate to update upper values "
                u"wait write");
            words.add(each->builtins.commonMethods);
            sets.emplace(each, words);
        }
        return sets;
    }();
    return common.at(&language).contains(name);
}

bool isVerdict(QStringView name)
{
    static const WordSet verdicts(u"fail failed skip xfail passed Fail Failf Skip Skipf");
    return verdicts.contains(name);
}

bool isLogLine(QStringView expression)
{
    const QStringView owner = lastName(receiverOf(expression));
    const QStringView name = lastName(expression);
    static const WordSet loggers(u"log Log Logf log_info");
    static const WordSet levels(u"info Info Infof");
    return loggers.contains(name) || (levels.contains(name) && owner.contains(u"log", Qt::CaseInsensitive));
}

bool isPlumbing(QStringView owner, QStringView name)
{
    static const QRegularExpression judge(u"^(self|cls|this|t|)$|test|assert|report|result|case|check"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    static const WordSet logging(u"log logger get_logger getLogger Log Logf");
    static const WordSet levels(
        u"critical debug error exception fatal info trace warn warning Debug Debugf Error Errorf "
        u"Info Infof Print Printf Println Warn Warnf");
    if ((isVerdict(name) && owner.toString().contains(judge)) || logging.contains(name) ||
        owner.endsWith(u"logger", Qt::CaseInsensitive))
        return true;

    return levels.contains(name) && owner.contains(u"log", Qt::CaseInsensitive);
}

} // namespace tl::code
