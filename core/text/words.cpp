#include "core/text/words.h"

#include <array>
#include <atomic>
#include <libstemmer.h>
#include <mutex>
#include <unicode/normalizer2.h>
#include <unicode/translit.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>
#include <unicode/uspoof.h>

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

bool isWide(char32_t character)
{
    if (character < 0x1100)
        return false;
    const int width = u_getIntPropertyValue(static_cast<UChar32>(character), UCHAR_EAST_ASIAN_WIDTH);
    return width == U_EA_WIDE || width == U_EA_FULLWIDTH;
}

QString withOrdinaryCharacters(const QString& text)
{
    // NFKC has no mapping for most of the supplementary radicals, but the table of confusable characters has.
    constexpr char16_t firstRadical = 0x2e80;
    constexpr char16_t lastRadical = 0x2eff;
    QString ordinary = text.normalized(QString::NormalizationForm_KC);
    for (QChar& c : ordinary) {
        if (c < firstRadical || c > lastRadical)
            continue;
        UErrorCode status = U_ZERO_ERROR;
        thread_local const icu::LocalUSpoofCheckerPointer checker(uspoof_open(&status));
        icu::UnicodeString lookAlike;
        uspoof_getSkeletonUnicodeString(checker.getAlias(), 0, icu::UnicodeString(c.unicode()), lookAlike, &status);
        if (lookAlike.length() == 1 && isHan(lookAlike[0]))
            c = lookAlike[0];
    }
    return ordinary;
}

char16_t simplifiedChinese(char16_t character)
{
    constexpr char16_t first = 0x3400;
    constexpr char16_t last = 0x9fff;
    if (character < first || character > last)
        return character;
    // Each character is converted by itself, so that its key does not depend on its neighbours.
    static std::array<std::atomic<char16_t>, last - first + 1> known;
    std::atomic<char16_t>& simplified = known[character - first];
    if (simplified.load(std::memory_order_relaxed) == 0) {
        static std::mutex mutex;
        const std::scoped_lock lock(mutex);
        UErrorCode status = U_ZERO_ERROR;
        static const std::unique_ptr<icu::Transliterator> converter(
            icu::Transliterator::createInstance("Traditional-Simplified", UTRANS_FORWARD, status));
        icu::UnicodeString text(character);
        if (converter)
            converter->transliterate(text);
        simplified = text.length() == 1 ? text[0] : character;
    }
    return simplified.load(std::memory_order_relaxed);
}

QString simplifiedChinese(QString text)
{
    for (QChar& c : text)
        c = simplifiedChinese(c.unicode());
    return text;
}

bool hasHan(QStringView text)
{
    return std::ranges::any_of(text, [](QChar c) { return isHan(c.unicode()); });
}

} // namespace tl
