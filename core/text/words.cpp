#include "core/text/words.h"

#include <libstemmer.h>
#include <unicode/normalizer2.h>
#include <unicode/uscript.h>

namespace tl {

QString foldKey(QStringView text)
{
    if (std::ranges::all_of(text, [](QChar c) { return c.unicode() < 0x80; }))
        return text.toString().toLower().simplified();
    UErrorCode status = U_ZERO_ERROR;
    const icu::UnicodeString folded = icu::Normalizer2::getNFKCCasefoldInstance(status)->normalize(
        icu::UnicodeString(text.utf16(), static_cast<int>(text.size())), status);
    return QStringView(folded.getBuffer(), folded.length()).toString().simplified();
}

QString stem(QStringView word)
{
    thread_local const std::unique_ptr<sb_stemmer, void (*)(sb_stemmer*)> stemmer(sb_stemmer_new("english", nullptr),
                                                                                  sb_stemmer_delete);
    const QByteArray bytes = word.toUtf8();
    const sb_symbol* stemmed = sb_stemmer_stem(stemmer.get(), reinterpret_cast<const sb_symbol*>(bytes.constData()),
                                               static_cast<int>(bytes.size()));
    return QString::fromUtf8(reinterpret_cast<const char*>(stemmed), sb_stemmer_length(stemmer.get()));
}

bool isHan(char32_t character)
{
    if (character < 0x2e80)
        return false;
    UErrorCode status = U_ZERO_ERROR;
    return (character >= 0x4e00 && character <= 0x9fff) ||
           uscript_getScript(static_cast<UChar32>(character), &status) == USCRIPT_HAN;
}

bool hasHan(QStringView text)
{
    return std::ranges::any_of(text, [](QChar c) { return isHan(c.unicode()); });
}

} // namespace tl
