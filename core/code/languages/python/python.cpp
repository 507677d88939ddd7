#include "core/code/languages/python/python.h"

#include "core/base/tr.h"
#include "core/code/languages/test_syntax.h"
#include "core/code/link/program.h"
#include "core/code/word_set.h"
#include "core/text/identifiers.h"

#include <QDir>

namespace tl::code {

namespace {

bool isPythonBuiltin(QStringView name)
{
    static const WordSet names(
        u"abs all any bin bool bytearray bytes callable chr dict dir divmod enumerate eval exec exit filter "
        u"float format frozenset getattr globals hasattr hash hex id input int isinstance issubclass iter len "
        u"list locals map max min next object open ord pow print range repr reversed round set setattr sorted "
        u"str sum super tuple type vars zip");
    return names.contains(name) || name.endsWith(u"Error") || name.endsWith(u"Exception");
}

bool isStandardPythonModule(QStringView path)
{
    static const WordSet modules(
        u"__future__ abc allure argparse array ast asyncio base64 behave binascii bisect builtins calendar "
        u"codecs collections concurrent configparser contextlib copy csv ctypes dataclasses datetime decimal "
        u"difflib enum errno fcntl fnmatch fractions functools getpass glob gzip hamcrest hashlib heapq http "
        u"importlib inspect io ipaddress itertools json logging math mock multiprocessing operator os pathlib "
        u"pickle platform posixpath pprint pytest pytest_bdd queue random re robot secrets select shlex shutil "
        u"signal socket sqlite3 ssl stat statistics string struct subprocess sys tarfile tempfile textwrap "
        u"threading time traceback types typing unittest urllib uuid warnings xml yaml zipfile zlib");
    return modules.contains(path.left(path.indexOf(u'/')));
}

/// Each leading dot after the first climbs one folder.
QString resolveRelativeImport(const QString& path, const File& importer)
{
    if (!path.startsWith(u'.'))
        return path;
    const qsizetype dots = path.count(u'.');
    return QDir::cleanPath(importer.folder + u"/.."_s.repeated(dots - 1) + u'/' + path.mid(dots));
}

/// Suites change sys.path freely, so any file whose path ends as the import does will serve, and the nearest wins.
/// Only a file beside the importer can hide a standard module.
const File* findPythonModule(const Program& program, const QString& path, const File& importer)
{
    const QString wanted = isStandardPythonModule(path) ? importer.folder + u'/' + path : path;
    return program.modulesEndingWith(wanted, importer.language()).nearest(importer, {&importer, 0}).file;
}

} // namespace

const Language& pythonLanguage()
{
    static const Language profile{
        .name = u"python",
        .formats = {{u".py", u"Python", readPython}},
        .builtins = {.isName = isPythonBuiltin,
                     .isModule = isStandardPythonModule,
                     .commonMethods = u"addfinalizer getfixturevalue getvalue intersection issubset readouterr result "
                                      u"setattr setenv strftime submit total_seconds union"},
        .names = {.sharedObjects = u"self cls context ctx",
                  .injectsFixtures = true,
                  .hasSubmodules = true,
                  // What the other built-in functions return may hold anything.
                  .isExternalClass = [](const QString& name) { return name == u"str"; },
                  .isImportedByFolder = [](const File& file) { return file.absolutePath.endsWith(u"/__init__.py"); },
                  .resolveImport = resolveRelativeImport,
                  .findModule = findPythonModule},
        .tests = {.testFileEnding = u"/conftest.py",
                  .hasFolderFixtures = true,
                  .testsResembleFunctions = true,
                  .unreportedFileName = uR"(\.py)"},
        .library = {
            .implementsKeywords = true,
            .overridesStepDefinitions = true,
            .isBuilder = isNoPageObject,
            .isImportable = [](const File& file) { return !file.module.contains(u'-') && file.module != u"setup"; },
            .constructor = u"__init__",
            .isEnumBase = [](const QString& base) { return base.endsWith(u"Enum") || base.endsWith(u"Flag"); },
            .moduleSeparator = u'.'},
        .calls = {.keywordArgument = u"%1=%2",
                  .instanceName =
                      [](const QString& className) { return splitIdentifier(className).join(u'_').toLower(); },
                  .reservedWords = u"False None True and as assert async await break class continue def del elif "
                                   u"else except finally for from global if import in is lambda nonlocal not or "
                                   u"pass raise return try while with yield"},
        .testSyntax = &pythonTests(),
    };
    return profile;
}

} // namespace tl::code
