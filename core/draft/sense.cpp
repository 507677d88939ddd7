#include "core/draft/sense.h"

#include "core/base/tr.h"
#include "core/draft/step_phrases.h"
#include "core/draft/step_values.h"
#include "core/draft/test_files.h"

#include <QRegularExpression>

#include <ranges>

namespace tl::drafting {
namespace {

/// Each negative form with its positive one. The first that an assertion has is exchanged.
constexpr std::array<std::pair<QStringView, QStringView>, 17> opposites = {{{u".not.to", u".to"},
                                                                            {u"assertFalse(", u"assertTrue("},
                                                                            {u"assertNotEquals(", u"assertEquals("},
                                                                            {u"assertNotEqual(", u"assertEqual("},
                                                                            {u"assertNotIn(", u"assertIn("},
                                                                            {u"assertIsNotNone(", u"assertIsNone("},
                                                                            {u"assertNotNull(", u"assertNull("},
                                                                            {u".isFalse(", u".isTrue("},
                                                                            {u".isNotEqualTo(", u".isEqualTo("},
                                                                            {u".doesNotContain(", u".contains("},
                                                                            {u".shouldNotBe(", u".shouldBe("},
                                                                            {u".not_to ", u".to "},
                                                                            {u" not in ", u" in "},
                                                                            {u" is not ", u" is "},
                                                                            {u" != ", u" == "},
                                                                            {u"assert not ", u"assert "},
                                                                            {u".should('not.", u".should('"}}};

/// The code with its strings blanked out, so that places in it are still those of the code.
QString withoutStrings(QString code)
{
    static const QRegularExpression string(uR"("(?:\\.|[^"\\])*"|(?<!should\()'(?:\\.|[^'\\])*')"_s);
    for (const QRegularExpressionMatch& match : string.globalMatch(QString(code)))
        code.replace(match.capturedStart(), match.capturedLength(), QString(match.capturedLength(), u'_'));
    return code;
}

/// The step's last statement, if that is its only assertion and a simple one.
QString* soleAssertionOf(StepCode& step)
{
    static const QRegularExpression assertion(uR"(^(await )?((self|Assert\w*)\.)?(assert|expect)|\.should)"_s);
    static const QRegularExpression compound(uR"( (and|or|for|if) |&&|\|\|)"_s);
    const auto asserts = [](const Piece& piece) { return piece.text.contains(assertion); };
    const bool isSole = std::ranges::count_if(step.pieces | std::views::drop(step.firstOfClause), asserts) == 1 &&
                        asserts(step.pieces.back());
    return isSole && !withoutStrings(step.pieces.back().text).contains(compound) ? &step.pieces.back().text : nullptr;
}

} // namespace

bool suitNegation(TestBody& body, const Model& model, TestFiles& files)
{
    StepCode& step = body.steps.back();
    QString* code = soleAssertionOf(step);
    if (!code || !model.step || StepWords(step.text).isNegative() == StepWords(model.step->text).isNegative() ||
        saysRefusal(step.text) || saysRefusal(model.step->text) || clausesOf(step.text).size() > 1)
        return false;
    // "Nothing is found" denies as much as "It is not found" does.
    static const QRegularExpression absence(uR"(\b(no(?! longer)|none|nothing)\b)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    if (step.text.contains(absence))
        return false;
    const QString bare = withoutStrings(*code);
    for (const auto& [from, to] :
         {std::pair<QStringView, QStringView>(u".toBe(true)", u".toBe(false)"), {u".toBe(false)", u".toBe(true)"}}) {
        if (bare.contains(from)) {
            code->replace(bare.indexOf(from), from.size(), to.toString());
            return true;
        }
    }
    for (const auto& [negative, positive] : opposites) {
        const auto [from, to] = bare.contains(negative) ? std::pair(negative, positive) : std::pair(positive, negative);
        // ".to" also begins ".total".
        const qsizetype at = from == u".to"
                                 ? bare.lastIndexOf(QRegularExpression(uR"((?<=\))\.to(?=[BCEHM]\w+\([^;]*\);?$))"_s))
                                 : bare.indexOf(from);
        if (at < 0 || (from == u".to" && !bare.contains(u"expect(")) ||
            (from == u".contains(" && !bare.contains(u"assertThat(")))
            continue;
        code->replace(at, from.size(), to.toString());
        if (const auto file = files.parsed(model.step->location.file))
            body.frame.importBeside(to.chopped(1).toString(), from.chopped(1).toString(), *file);
        return true;
    }
    return false;
}

bool suitComparison(StepCode& step, const Model& model)
{
    static const QRegularExpression comparison(
        uR"(^assert .*\K (==|[<>]=?) |^(await )?expect\(.*\)\K\.to(Be|Equal|Be(Less|Greater)Than(OrEqual)?)\()"_s);
    static const QRegularExpression equality(uR"( == |\b(assertEquals?|isEqualTo|toBe|toEqual|eq)\()"_s);
    static const QHash<QStringView, QString> matchers = {{u"<", u".toBeLessThan("_s},
                                                         {u"<=", u".toBeLessThanOrEqual("_s},
                                                         {u">", u".toBeGreaterThan("_s},
                                                         {u">=", u".toBeGreaterThanOrEqual("_s},
                                                         {u"==", u".toBe("_s}};
    const QStringView ofModel = comparisonIn(model.step ? model.step->text : QString());
    QStringView sign = comparisonIn(step.text);
    if (sign == ofModel || step.pieces.empty() || saysRefusal(step.text))
        return true;
    QString* code = soleAssertionOf(step);
    const QRegularExpressionMatch match = comparison.match(code ? withoutStrings(*code) : QString());
    if (!code || !match.hasMatch() || StepWords(step.text).isNegative())
        return !step.checks || (ofModel.isEmpty() && !step.pieces.back().text.contains(equality));
    sign = sign.isEmpty() ? u"==" : sign;
    code->replace(match.capturedStart(), match.capturedLength(),
                  code->startsWith(u"assert") ? u" %1 "_s.arg(sign) : matchers[sign]);
    return true;
}

} // namespace tl::drafting
