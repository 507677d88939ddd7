#pragma once

#include "core/base/error.h"
#include "core/corpus/calls.h"
#include "core/corpus/corpus.h"

#include <QByteArray>

/// What is kept of one file, in the same terms for every language.
///
/// An *expression* is a chain of names and calls with the arguments and subscripts left out: "net.routers().start".
/// A collection stands for its elements, and a class for its instances. "?" is a head that has no name.
namespace tl::code {

struct Language;

/// Something that happens in a body. A suite has very many, so their texts are views into Summary::texts.
struct Event {
    enum class Kind {
        Call,
        /// A name that may be a function handed to another.
        Mention,
        Comment,
        /// A step that the language itself marks, as Gherkin does.
        Step,
        /// A step that the body's documentation lists, with no sign of which calls belong to it.
        ListedStep,
        /// A set-up or a tear-down. It is a step by itself, whether or not the test marks its other steps.
        Setup,
    };

    Kind kind = Kind::Call;
    int line = 0;
    /// The expression called or mentioned. In a language that calls by phrases, it is the phrase.
    QStringView target = {};
    /// A call's first argument if that is text, or the words of a comment or a step. For the call of a Gherkin step it
    /// is "given", "when" or "then".
    QStringView text = {};
    /// Its place in Summary::excerpts; -1 for a comment or a step.
    int excerpt = -1;
    StepRole role = StepRole::Unknown;
    /// Counts the file's statements, to tell whether two events stand back to back.
    int statement = 0;
    /// The index past the events of the block that this call opens; 0 if it opens none.
    int blockEnd = 0;
    /// The index past the events of the block that holds it; 0 for the whole body.
    int outerEnd = 0;
};

/// How an event is written in its file.
struct Excerpt {
    /// The outermost call around it.
    QString code;
    /// The event's own call, taken apart. Linking fills in its function.
    Call call = {};
};

struct Binding {
    /// `returnedName` for what a function gives back, `everyName` for an import of all names. A name that begins with a
    /// dot is an attribute of the object that the test framework hands around, such as behave's context.
    QString name;
    /// An expression. For an import it is a module's path with slashes, in which leading dots climb as Python's do.
    QString value;
    /// The scope in which `value` is written.
    int context = 0;
    bool isImport = false;
    /// The name, or chain of names, that an import takes from its module, if it does not take the module itself.
    QString member = {};
};

inline constexpr QStringView returnedName = u"return";
inline constexpr QStringView everyName = u"*";
inline constexpr QStringView defaultExport = u"default";

/// A file, a class or a function.
struct Scope {
    enum class Kind {
        File,
        Class,
        /// An enumeration, an exception or a quantity: using it is no test action.
        ValueClass,
        Function,
        /// A function that is never offered: private, a property, a hook or a group of tests.
        Internal,
        Fixture,
        Test,
        StepDefinition,
        /// A type that step definitions use in their patterns. Its name is written as they do: "{colour}".
        ParameterType,
    };

    Kind kind = Kind::File;
    /// For a file, its package or Robot library, if it names one.
    QString name = {};
    /// Always an earlier scope; -1 for the file.
    int parent = -1;
    int line = 0;
    QString signature = {};
    QString description = {};
    std::vector<Parameter> parameters = {};
    /// Expressions for the classes that it inherits or includes. For a test, the object that has its fixtures.
    std::vector<QString> bases = {};
    /// Regular expressions for the Gherkin steps or Robot keywords that it implements.
    std::vector<QString> patterns = {};
    std::vector<Binding> bindings = {};
    std::vector<Event> events = {};
    QString returnType = {};
    /// Whether it is a method that is called on its class.
    bool isStatic = false;
    /// Whether its body only makes calls and sets local variables: it has no branch, assertion or result.
    bool onlyMakesCalls = false;
    /// Whether its name is a title, which no code can refer to.
    bool isTitled = false;
    /// Those of "given", "when" and "then" that a step definition is limited to; none if it serves all.
    std::vector<QString> stepKeywords = {};
    /// The name by which Robot calls a function of another language, if that is not its own.
    QString keyword = {};
    /// For a Robot file, the codes of the languages whose Given, When and Then it uses.
    std::vector<QString> dialects = {};

    bool isClass() const { return kind == Kind::Class || kind == Kind::ValueClass; }
    bool isCallable() const { return kind != Kind::File && !isClass(); }
};

struct Summary {
    const Language* language = nullptr;
    /// The first is the file itself.
    std::vector<Scope> scopes = {Scope()};
    std::vector<Excerpt> excerpts = {};

    std::vector<QString> texts = {};
    /// They name a line and no file, and are not stored with the summary.
    Warnings warnings = {};

    /// Returns a view that lasts as long as this summary, or any copy of it.
    QStringView keep(QString text) { return texts.emplace_back(std::move(text)); }

    /// Returns the value for Event::excerpt.
    int addExcerpt(Excerpt excerpt)
    {
        excerpts.push_back(std::move(excerpt));
        return int(excerpts.size()) - 1;
    }
};

/// Adds a line to the text of a comment.
void appendLine(Summary& summary, Event& comment, const QString& line);

QByteArray encodeSummary(const Summary& summary);

/// Reads a summary of any version, and throws Error if the bytes are damaged. The excerpts are most of a summary, and
/// linking needs them only for the files whose steps have changed, so they are read apart.
Summary decodeSummary(const QByteArray& bytes);
std::vector<Excerpt> decodeExcerpts(const QByteArray& bytes);

} // namespace tl::code
