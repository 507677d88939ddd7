#pragma once

#include "core/base/tr.h"
#include "core/corpus/source_settings.h"

#include <QCommandLineParser>

#include <climits>
#include <vector>

namespace tl::cli {

/// A mistake in the command line itself: exit status 2.
struct UsageError {
    QString message;
};

/// One command's arguments. The command declares its options, calls parse(), then reads them.
/// Whatever does not fit throws UsageError.
class Arguments {
public:
    Arguments(QStringList words, const QString& summary);

    void addFlag(const QString& name, const QString& help);
    void addOption(const QString& name, const QString& valueName, const QString& help, const QString& fallback = {});

    /// Returns the positional arguments. `syntax` shows them in the help: "PROJECT PATH…".
    QStringList parse(const QString& syntax, int least, int most = INT_MAX);

    /// Takes the words after "--" away, so that they are no positional arguments. Call it before parse().
    QStringList takeCommand();

    bool isSet(const QString& name) const { return m_parser.isSet(name); }
    QString value(const QString& name) const { return m_parser.value(name); }
    QStringList values(const QString& name) const { return m_parser.values(name); }
    qint64 integer(const QString& name, qint64 least, qint64 most = INT_MAX) const;
    /// The index of the option's value among `names`, whatever its letter case.
    int choice(const QString& name, const QStringList& names) const;
    /// For a command that reads text files. encoding() is empty unless the option is given.
    void addEncodingOption();
    QString encoding() const;

    /// For a command that reads tables: the encoding, --column and --sheet.
    void addTableOptions();
    SourceSettings tableSettings() const;

    /// Every command has --json.
    bool wantsJson() const { return isSet(u"json"_s); }

private:
    QStringList m_words;
    QCommandLineParser m_parser;
};

struct Command {
    /// Its place in the help.
    int order = 0;
    const char* name = nullptr;
    /// Marked with QT_TRANSLATE_NOOP("Tr", …).
    const char* summary = nullptr;
    /// Throws Error for bad input.
    void (*run)(Arguments&) = nullptr;
};

/// A command's file adds it to the program with `const Registration nameCommand({…});`.
struct Registration {
    explicit Registration(const Command& command);
};

const std::vector<Command>& commands();

} // namespace tl::cli
