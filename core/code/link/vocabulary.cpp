#include "core/code/link/vocabulary.h"

#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/code/word_set.h"

#include <QRegularExpression>

namespace tl::code {
namespace {

bool isRobotBuiltIn(QStringView name)
{
    static const QRegularExpression builtIn(
        u"^(builtin\\.|collections\\.|string\\.|log(to|many|variables|list|dictionary|$)|should|runkeyword|"
        u"waituntilkeyword|"
        u"repeatkeyword|set(test|suite|global|local|task)?variable|convertto|create(list|dictionary)$|"
        u"returnfromkeyword|"
        u"(exit|continue)forloop|passexecution|skip(if)?$|(list|lists|dictionary|dictionaries|length|variable)should|"
        u"(get|remove)from(list|dictionary)|(append|set)to(list|dictionary)|getdictionary|get(length|count|"
        u"variablevalue|"
        u"substring|time|regexpmatches)$|(split|replace|remove|strip)string|splittolines|fetchfrom|import(library|"
        u"resource)|"
        u"(fail|sleep|evaluate|catenate|comment|nooperation|fatalerror|settags)$)"_s);
    return looseName(name).contains(builtIn);
}

} // namespace

bool isStandardModule(QStringView path, Language language)
{
    static const WordSet python(
        u"__future__ abc allure argparse array ast asyncio base64 behave binascii bisect builtins calendar codecs "
        u"collections concurrent configparser contextlib copy csv ctypes dataclasses datetime decimal difflib enum "
        u"errno "
        u"fcntl fnmatch fractions functools getpass glob gzip hamcrest hashlib heapq http importlib inspect io "
        u"ipaddress "
        u"itertools json logging math mock multiprocessing operator os pathlib pickle platform posixpath pprint pytest "
        u"pytest_bdd queue random re robot secrets select shlex shutil signal socket sqlite3 ssl stat statistics "
        u"string "
        u"struct subprocess sys tarfile tempfile textwrap threading time traceback types typing unittest urllib uuid "
        u"warnings xml yaml zipfile zlib");
    static const WordSet go(
        u"archive bufio bytes cmp compress context crypto database encoding errors flag fmt hash io "
        u"log maps math net os path reflect regexp runtime slices sort strconv strings sync syscall "
        u"testing text time unicode");
    const QStringView head = path.left(path.indexOf(u'/'));
    if (language == Language::Go)
        return go.contains(head) || path.contains(u"/onsi/") || path.contains(u"/stretchr/");
    return python.contains(head);
}

bool isBuiltIn(QStringView name, Language language)
{
    static const WordSet python(u"abs all any bin bool bytearray bytes callable chr dict dir divmod enumerate eval "
                                u"exec exit filter float format "
                                u"frozenset getattr globals hasattr hash hex id input int isinstance issubclass iter "
                                u"len list locals map max min "
                                u"next object open ord pow print range repr reversed round set setattr sorted str sum "
                                u"super tuple type vars zip");
    static const WordSet ruby(
        u"Array Class Date Dir ENV File FileUtils Float Hash Integer JSON Kernel Math Pathname Proc Process Regexp Set "
        u"String Struct Thread Time Timeout YAML allow attr_accessor attr_reader attr_writer be be_a be_between "
        u"be_empty "
        u"be_false be_falsey be_nil be_true be_truthy be_within block_given? change contain_exactly described_class "
        u"double eq eql equal extend format have_attributes have_key include is_expected lambda loop match p pp print "
        u"proc puts raise raise_error rand receive require require_relative sleep sprintf subject super warn");
    static const WordSet go(
        u"append bool byte cap close copy delete error float64 int int32 int64 len make max min new "
        u"panic println recover string uint uint32 uint64 AddReportEntry Consistently DeferCleanup "
        u"Equal Eventually Expect GinkgoHelper GinkgoRecover GinkgoWriter Not Succeed Ω");
    switch (language) {
    case Language::Python:
        return python.contains(name) || name.endsWith(u"Error") || name.endsWith(u"Exception");
    case Language::Ruby:
        return ruby.contains(name);
    case Language::Go:
        return go.contains(name) || name.startsWith(u"Be") || name.startsWith(u"Have") || name.startsWith(u"Contain");
    case Language::Robot:
        return isRobotBuiltIn(name);
    case Language::Gherkin:
        break;
    }
    return false;
}

bool isCommonMethod(QStringView name)
{
    static const WordSet common(
        u"add append clear close communicate copy count decode encode endswith extend find findall flush format get "
        u"group "
        u"groups index insert isdigit items join keys kill lower lstrip match poll pop put read readline readlines "
        u"remove "
        u"replace reverse rstrip search seek setdefault sort split splitlines startswith strip sub terminate update "
        u"upper "
        u"values wait write "
        u"all? any? chomp each each_with_index empty? fetch first gsub include? inspect key? last length map nil? "
        u"not_to "
        u"push reject select should should_not size times to to_a to_f to_h to_i to_not to_s to_sym "
        u"Close Error Errorf Fatal Fatalf Helper Len Lock NotTo Should ShouldNot String To ToNot Unlock WithPolling "
        u"WithTimeout");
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
    if (name.endsWith(u"test_header") || name.endsWith(u"test_footer"))
        return true;
    return levels.contains(name) && owner.contains(u"log", Qt::CaseInsensitive);
}

} // namespace tl::code
