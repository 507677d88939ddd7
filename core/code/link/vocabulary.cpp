#include "core/code/link/vocabulary.h"

#include "core/code/expression.h"
#include "core/code/languages/language.h"
#include "core/code/word_set.h"

namespace tl::code {
bool isCommonMethod(QStringView name)
{
    static const WordSet common = [] {
        WordSet words({});
        for (const Language* language : languages())
            words.add(language->builtins.commonMethods);
        return words;
    }();
    return common.contains(name);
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
    static const WordSet verdicts(u"fail failed skip xfail passed Fail Failf Skip Skipf");
    static const WordSet logging(u"log logger get_logger getLogger Log Logf");
    static const WordSet levels(
        u"critical debug error exception fatal info trace warn warning Debug Debugf Error Errorf "
        u"Info Infof Print Printf Println Warn Warnf");
    if (verdicts.contains(name) || logging.contains(name) || owner.endsWith(u"logger", Qt::CaseInsensitive))
        return true;

    return levels.contains(name) && owner.contains(u"log", Qt::CaseInsensitive);
}

} // namespace tl::code
