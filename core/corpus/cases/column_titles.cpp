#include "core/corpus/cases/column_titles.h"

#include "core/base/tr.h"
#include "core/text/words.h"

#include <QRegularExpression>

namespace tl {

namespace {

struct TitleRule {
    TitleMeaning meaning;
    /// Of a title in lower case, with only its letters and digits. TEST stands for any word for a test case.
    QStringView pattern;
};

/// Within a role, the best first.
const std::vector<TitleRule>& titleRules()
{
    using enum CaseField;
    // clang-format off
    static const std::vector<TitleRule> rules{
        {{.field = Step, .form = TitleMeaning::Separate}, u"stepsstep|testscriptstepbystepstep"},
        {{.field = Step, .form = TitleMeaning::Script}, u"testscript(?:plaintext|bdd)|gherkindefinition|文本描述"},
        {{.field = Step}, u"TEST?steps?(?:actions?|descriptions?|desc|details?|text|content|instructions?)"
                          "|descriptiondesignsteps|TEST?(?:操作)?步骤(?:描述|说明|内容|详情)"},
        {{.field = Step}, u"TEST?(?:execution|detailed|repro|reproduction|design|action)?steps?(?:to[a-z]+|"
                          "andexpectedresults?)?|TEST?(?:操作|执行|详细|重现|复现)?步骤(?:[与及和]预期(?:结果)?)?"},
        {{.field = Step}, u"TEST(?:procedures?|instructions?|actions?|script)|(?:测试|操作|执行)(?:过程|流程|方法|操作)"},
        {{.field = Step, .isVague = true}, u"(?:user)?actions?|procedures?|instructions?|操作(?:描述|说明)?|动作"},
        {{.field = Step, .isVague = true}, u"stepname|步骤名称"},
        {{.field = Expected, .form = TitleMeaning::Separate},
         u"stepsexpectedresult|testscriptstepbystepexpectedresult"},
        {{.field = Expected, .isOnlyOfCases = true},
         u"TEST?(?:steps?)?(?:expected|expect|exp)(?:test|system)?(?:results?|outcomes?|behaviou?rs?)|steps?results?"
         "|TEST?(?:步骤)?(?:预期|期望|期待|预计)(?:测试|的)?(?:结果|效果|现象)"},
        {{.field = Expected, .isOnlyOfCases = true}, u"TEST?(?:steps?)?(?:expected|expects?|expectations?)(?:outputs?|responses?|values?|"
                              "designsteps)?|TEST?(?:步骤)?(?:预期|期望)(?:输出|值)?"},
        {{.field = Expected, .isVague = true},
         u"(?:test)?results?|verifications?|checkpoints?|(?:acceptance|pass)criteria|结果|检查点|验证点"},
        {{.field = Id}, u"TEST(?:id|key|no|num|number|编号|序号|标识|号)|tc"},
        {{.field = Id}, u"(?:v2|issue|workitem|external)?id|issuekey|编号"},
        {{.field = Id, .isVague = true}, u"key|(?:test)?scenario(?:id|no)"},
        {{.field = Title, .isOnlyOfCases = true}, u"(?:testcase|(?:测试)?[用案]例)(?:name|title|summary|名称?|标题|概要)"},
        {{.field = Title}, u"TEST(?:name|title|summary|名称|标题)"},
        {{.field = Title}, u"case|testcases?|(?:测试)?[用案]例"},
        {{.field = Title}, u"title|summary|标题|概要|主题"},
        {{.field = Title, .isVague = true}, u"name|名称"},
        {{.field = Title}, u"test|TEST?scenarios?(?:name|title|description)?|(?:测试)?场景|测试(?:点|项|内容)"},
        {{.field = Title, .isVague = true, .isDescription = true}, u"TEST?(?:description|details?|描述|说明)"},
        {{.field = Title, .isVague = true}, u"TEST?(?:objective|purpose|目的)"},
        {{.field = Number}, u"TEST?step(?:no|num|number|id|index|order|position)|步骤(?:编号|序号|号)"},
        {{.field = Section}, u"section(?:hierarchy)?|folder|(?:test)?suite|module(?:name)?|(?:所属|功能)?模块"},
        {{.field = Functions}, u"(?:test)?functions|calls|(?:测试)?函数"},
        {{.field = Functions, .isVague = true}, u"function|keywords"},
        {{.field = Role}, u"role"},
        {{.field = Code}, u"code"},
        {{.isOnlyOfCases = true}, u"(?:pre|post)(?:conditions?|requisites?)|actual(?:results?|outcomes?)"
                                  "|(?:前置|预置|前提|后置)条件|实际结果|priority|severity|优先级|用例等级"},
        {{}, u"TEST?(?:steps?)?data|notes?|comments?|remarks?|测试数据|备注"}};
    // clang-format on
    return rules;
}

/// Each rule is one group of it.
const QRegularExpression& anyTitle()
{
    static const QRegularExpression pattern = [] {
        QStringList groups;
        for (const TitleRule& rule : titleRules())
            groups.append(u'(' + rule.pattern.toString() + u')');
        return QRegularExpression(QRegularExpression::anchoredPattern(groups.join(u'|').replace(
            u"TEST"_s, u"(?:testcase|manualtest|test|case|tc|测试用例|测试案例|测试|用例|案例)"_s)));
    }();
    return pattern;
}

TitleMeaning meaningOfKey(const QString& key)
{
    const int rank = anyTitle().match(key).lastCapturedIndex() - 1;
    if (rank < 0)
        return {};
    TitleMeaning meaning = titleRules()[rank].meaning;
    meaning.rank = rank;
    return meaning;
}

} // namespace

TitleMeaning meaningOfTitle(const QString& title)
{
    static const QRegularExpression remark(uR"([(（\[].*|\n.*)"_s, QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression customField(uR"(^custom field )"_s, QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression digits(uR"(\d+|[一二三四五六七八九十]+$)"_s);
    static const QRegularExpression latin(uR"([a-z])"_s);
    constexpr qsizetype longestTitle = 80;
    if (title.size() > longestTitle)
        return {};
    const auto keyOf = [](QString text) {
        return titleKey(simplifiedChinese(text.replace(u'#', u"no"_s).replace(u'&', u"and"_s)));
    };
    const QString key = keyOf(QString(title).remove(customField));
    TitleMeaning meaning = meaningOfKey(key);
    if (meaning.rank < 0) {
        const TitleMeaning numbered = meaningOfKey(QString(key).remove(digits));
        if (numbered.field == CaseField::Step || numbered.field == CaseField::Expected)
            return numbered;
    }
    // "Steps (Additional Info)" is no column of steps, but "Steps (required)" is.
    static const QRegularExpression otherPart(uR"(^steps(additionalinfo|references|sharedstepid|status|actual))"_s);
    if (meaning.rank < 0 && !key.contains(otherPart))
        meaning = meaningOfKey(keyOf(title.trimmed().remove(remark)));
    // A title may be given in two languages.
    return meaning.rank < 0 && hasHan(key) ? meaningOfKey(QString(key).remove(latin)) : meaning;
}

} // namespace tl
