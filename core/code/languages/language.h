#pragma once

#include "core/base/error.h"
#include "core/code/summary.h"

#include <memory>
#include <span>

namespace tl::code {

struct File;
class PhraseIndex;
class Program;
struct TestSyntax;

/// A kind of file that a language reads.
struct CodeFormat {
    QStringView ending;
    /// What users call the language of such files.
    QStringView title;
    /// Lines end in a line feed alone. An Error names the line, and leaves the file to the caller.
    Summary (*read)(const QString& text);
    /// Where the ending says too little: a regular expression that the start of such a file matches.
    QStringView sign = {};
};

/// What the language and its test frameworks bring, so that a use of it is no use of the team's library.
struct Builtins {
    bool (*isName)(QStringView name) = [](QStringView) { return false; };
    /// It gets the path of an import, with slashes.
    bool (*isModule)(QStringView path) = [](QStringView) { return false; };
    /// The methods of strings, collections and files, beside those of most languages, separated by spaces. Such a name
    /// alone identifies nothing.
    QStringView commonMethods = {};
};

/// How far a definition is seen without an import.
enum class Visibility {
    File,
    Folder,
    /// In the files that declare the same package, wherever they lie.
    Package,
    Program,
};

/// How a name in the code is looked up.
struct NameRules {
    /// It holds for top-level names, and for the parts of a class that is defined in several places.
    Visibility visibility = Visibility::File;
    /// Whether a method calls the others of its class without a receiver, so that a lone name may be a call.
    bool hasImplicitReceiver = false;
    /// Whether a variable does not hide a method of the same name.
    bool separatesMethodsFromVariables = false;
    /// The name by which a method knows its object.
    QStringView self = u"self";
    /// The names of the objects that the test framework hands around, separated by spaces.
    QStringView sharedObjects = {};
    /// An object that every file sees, and that any file may add methods to.
    QStringView globalObject = {};
    /// The methods by which a collection gives its elements, separated by spaces.
    QStringView elementMethods = {};
    /// Whether a method's name is too little to link a call whose receiver's class is unknown.
    bool (*needsEvidence)(QStringView method) = [](QStringView) { return false; };
    bool hasDefaultExports = false;
    /// Whether a test's parameter gets what the fixture of that name gives.
    bool injectsFixtures = false;
    /// Whether a member of a module may be a module in turn.
    bool hasSubmodules = false;
    /// Whether a name that nothing defines is a class from outside the project.
    bool (*isExternalClass)(const QString& name) = [](const QString&) { return false; };
    /// Whether a file is imported by the path of its folder, rather than by its own.
    bool (*isImportedByFolder)(const File& file) = [](const File&) { return false; };
    /// The path that an import means, once what is relative in it is resolved.
    QString (*resolveImport)(const QString& path, const File& importer) = [](const QString& path, const File&) {
        return path;
    };
    /// The file, or one file of the package, that such a path names; null if it is not in the program.
    const File* (*findModule)(const Program& program, const QString& path, const File& importer) = nullptr;
    /// Only a language that calls by phrases, rather than by expressions, has one.
    std::unique_ptr<PhraseIndex> (*indexPhrases)(const Program& program) = nullptr;
};

/// What a test and a step look like.
struct TestRules {
    /// The end of the path of a file that always serves tests.
    QStringView testFileEnding = {};
    /// Whether such a file's fixtures hold for its folder and those below, and a test file's only for itself.
    bool hasFolderFixtures = false;
    /// Whether a library function can look like a test. Then a test needs a second sign, such as its file's name, and a
    /// file that many others import is a library.
    bool testsResembleFunctions = false;
    /// Whether a step marker in any function shows that its file holds tests.
    bool anyMarkerShowsTests = false;
    bool mayLogSteps = true;
    /// The role of the step that a call with a block begins, for markers that only this language has.
    std::optional<StepRole> (*roleOfBlock)(QStringView name) = [](QStringView) { return std::optional<StepRole>(); };
    /// A regular expression for the part of a case's file name that test runners leave out of a test's name.
    QStringView unreportedFileName = {};
};

/// When a step's fallback uses are kept: calls of code that is not in the project, and of helpers that lead nowhere.
enum class Fallbacks { IfSuiteLacksLibrary, IfFileLacksLibrary, Always };

/// Which functions are offered, and under which names.
struct LibraryRules {
    Fallbacks fallbacks = Fallbacks::IfSuiteLacksLibrary;
    /// Whether functions are keywords: they are offered wherever they are defined, and named without their module.
    bool definesKeywords = false;
    /// Whether a suite that calls keywords can load this language's files as libraries.
    bool implementsKeywords = false;
    /// Whether a file's step definition may take the place of another file's, so that the two are not ambiguous.
    bool overridesStepDefinitions = false;
    /// Whether a chain of calls on a new object of this class only configures it, and so is one use of the class.
    bool (*isBuilder)(const QString& className) = [](const QString& name) { return name.endsWith(u"Builder"); };
    bool (*isImportable)(const File& file) = [](const File&) { return true; };
    QStringView constructor = {};
    /// Whether a class with this base is an enumeration.
    bool (*isEnumBase)(const QString& base) = [](const QString&) { return false; };
    /// What stands between the parts of a module's path in an import.
    QChar moduleSeparator = u'/';
};

/// How a script is written.
struct CallSyntax {
    QStringView comment = u"#";
    /// Whether a call is a keyword and its arguments in cells, with no receiver.
    bool isTabular = false;
    /// %1 is a parameter's name, and %2 its value. It is empty if the language has no keyword arguments.
    QStringView keywordArgument = {};
    /// Whether the keyword arguments stand together in braces.
    bool bracesKeywordArguments = false;
    bool importsFunctionsByName = false;
    /// What stands before a constructor's name, and after a statement.
    QStringView creation = {};
    QStringView statementEnd = {};
    /// The variable that would hold an instance of a class.
    QString (*instanceName)(const QString& className) = nullptr;
    /// The words that cannot be names, separated by spaces.
    QStringView reservedWords = {};
    /// The characters that a function's name may end with, beside letters and digits.
    QStringView nameEndings = {};
};

/// All that is particular to one language. Shared code asks the profile, and never names a language.
struct Language {
    /// The value of Function::language.
    QStringView name;
    std::vector<CodeFormat> formats;
    Builtins builtins = {};
    NameRules names = {};
    TestRules tests = {};
    LibraryRules library = {};
    CallSyntax calls = {};
    /// Null for a language that calls by phrases.
    const TestSyntax* testSyntax = nullptr;

    bool callsByPhrases() const { return names.indexPhrases != nullptr; }
};

/// Rules that several languages share.
bool isNoPageObject(const QString& className);
QString lowerCamelCase(const QString& className);

/// Stored summaries name their language by its place in this list, so a new one goes at the end.
std::span<const Language* const> languages();

/// The language and the format that a file's ending shows; both are null if it shows none.
std::pair<const Language*, const CodeFormat*> formatOfFile(const QString& path);

/// An unknown or empty name gives the first language.
const Language& languageNamed(QStringView name);

} // namespace tl::code
