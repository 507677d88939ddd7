#include "core/code/languages/go/go.h"

#include "core/code/languages/test_syntax.h"
#include "core/code/link/program.h"
#include "core/code/word_set.h"

namespace tl::code {

namespace {

bool isGoBuiltin(QStringView name)
{
    static const WordSet names(
        u"append bool byte cap close copy delete error float64 int int32 int64 len make max min new panic "
        u"println recover string uint uint32 uint64 AddReportEntry Consistently DeferCleanup Equal Eventually "
        u"Expect GinkgoHelper GinkgoRecover GinkgoWriter Not Succeed Ω");
    return names.contains(name) || name.startsWith(u"Be") || name.startsWith(u"Have") || name.startsWith(u"Contain");
}

/// Ginkgo, Gomega and testify count as standard.
bool isStandardGoPackage(QStringView path)
{
    static const WordSet packages(
        u"archive bufio bytes cmp compress context crypto database encoding errors flag fmt hash io log maps "
        u"math net os path reflect regexp runtime slices sort strconv strings sync syscall testing text time "
        u"unicode");
    return packages.contains(path.left(path.indexOf(u'/'))) || path.contains(u"/onsi/") || path.contains(u"/stretchr/");
}

/// An import ends with the package's path below the root of its module. The longest such ending wins.
const File* findGoPackage(const Program& program, const QString& path, const File& importer)
{
    if (isStandardGoPackage(path))
        return nullptr;
    // Three parts in common are proof enough. With fewer, the import must end with all of the path below the source.
    constexpr int convincingParts = 3;
    const QStringList parts = path.split(u'/');
    for (qsizetype count = parts.size(); count > 0; --count) {
        for (const Symbol package :
             program.modulesEndingWith(parts.last(count).join(u'/'), importer.language()).all()) {
            const QString below = package.file->path.section(u'/', 0, -2);
            if (count >= convincingParts || below.isEmpty() || path == below || path.endsWith(u'/' + below))
                return package.file;
        }
    }
    return nullptr;
}

} // namespace

const Language& goLanguage()
{
    static const Language profile{
        .name = u"go",
        .formats = {{u".go", u"Go", readGo}},
        .builtins = {.isName = isGoBuiltin,
                     .isModule = isStandardGoPackage,
                     .commonMethods = u"Close Error Errorf Fatal Fatalf Helper Len Lock NotTo Should ShouldNot String "
                                      u"To ToNot Unlock WithPolling WithTimeout"},
        .names = {.visibility = Visibility::Folder,
                  .isImportedByFolder = [](const File&) { return true; },
                  .findModule = findGoPackage},
        .tests = {.testFileEnding = u"_test.go",
                  // The title of a subtest.
                  .roleOfBlock =
                      [](QStringView name) { return name == u"Run" ? std::optional(StepRole::Unknown) : std::nullopt; },
                  .unreportedFileName = uR"([^/]*_test\.go)"},
        .library = {.isBuilder = isNoPageObject},
        .calls = {.comment = u"//",
                  .instanceName = lowerCamelCase,
                  .reservedWords = u"break case chan const continue default defer else fallthrough for func go goto "
                                   u"if import interface map package range return select struct switch type var"},
        .testSyntax = &goTests(),
    };
    return profile;
}

} // namespace tl::code
