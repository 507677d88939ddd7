#include "core/text/dictionaries.h"

#include "core/base/system.h"
#include "core/base/tr.h"

#include <QFileInfo>

namespace tl {
namespace {

qint64 readableSize(const QString& path)
{
    const QFileInfo file(path);
    return file.isFile() && file.isReadable() ? file.size() : 0;
}

/// 0 stands for a dictionary that is missing, wholly or in part.
struct DictionarySizes {
    qint64 english = 0;
    qint64 chinese = 0;
};

/// A process loads each dictionary once, so it also looks only once.
const DictionarySizes& dictionarySizes()
{
    static const DictionarySizes sizes = [] {
        DictionarySizes found{.chinese = readableSize(os::jiebaDictionary())};
        for (const char* name : {"index.noun", "index.verb", "index.adj", "index.adv", "data.noun", "data.verb"}) {
            const qint64 size = readableSize(os::wordnetFolder() + u'/' + QLatin1StringView(name));
            if (size == 0)
                return DictionarySizes{.chinese = found.chinese};
            found.english += size;
        }
        return found;
    }();
    return sizes;
}

} // namespace

QByteArray dictionaryFingerprint()
{
    return QByteArray::number(dictionarySizes().english) + ' ' + QByteArray::number(dictionarySizes().chinese);
}

Warnings missingDictionaries(Tokens tokens)
{
    const auto isChinese = [](const Token& token) { return token.is(Token::Han); };
    Warnings warnings;
    if (dictionarySizes().english == 0 && !std::ranges::all_of(tokens, isChinese))
        warnings.emplace_back(
            Tr::tr("WordNet is missing, so English terms and answers are poorer. Install wordnet-base, "
                   "or set TESTLOOM_WORDNET to its folder."),
            os::wordnetFolder());
    if (dictionarySizes().chinese == 0 && std::ranges::any_of(tokens, isChinese))
        warnings.emplace_back(
            Tr::tr("The Chinese dictionary is missing, so Chinese terms and answers are poorer. Install "
                   "python3-jieba, or set TESTLOOM_JIEBA to its dict.txt."),
            os::jiebaDictionary());
    return warnings;
}

} // namespace tl
