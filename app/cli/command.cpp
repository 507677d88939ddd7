#include "command.h"
#include "core/base/error.h"
#include "core/base/input.h"

namespace tl::cli {

namespace {

std::vector<Command>& registry()
{
    static std::vector<Command> all;
    return all;
}

} // namespace

Arguments::Arguments(QStringList words, const QString& summary) : m_words(std::move(words))
{
    m_parser.setApplicationDescription(summary);
    m_parser.addOption({{u"h"_s, u"help"_s}, Tr::tr("Show this help.")});
    addFlag(u"json"_s, Tr::tr("Print JSON."));
}

void Arguments::addFlag(const QString& name, const QString& help)
{
    m_parser.addOption({name, help});
}

void Arguments::addOption(const QString& name, const QString& valueName, const QString& help, const QString& fallback)
{
    const QString text = fallback.isEmpty() ? help : Tr::tr("%1 Default: %2.").arg(help, fallback);
    m_parser.addOption({name, text, valueName, fallback});
}

QStringList Arguments::takeCommand()
{
    const qsizetype dashes = m_words.indexOf(u"--");
    return dashes < 0 ? QStringList() : std::exchange(m_words, m_words.first(dashes)).mid(dashes + 1);
}

QStringList Arguments::parse(const QString& syntax, int least, int most)
{
    // The parser takes the first word, the command, for the program's name.
    if (!m_parser.parse(m_words))
        throw UsageError{m_parser.errorText()};
    if (isSet(u"help"_s)) {
        const QString options = m_parser.helpText().section('\n', 1);
        std::fputs(
            qUtf8Printable(Tr::tr("Usage: testloom-cli %1 %2 [options]").arg(m_words.first(), syntax) + '\n' + options),
            stdout);
        std::exit(0);
    }
    const QStringList given = m_parser.positionalArguments();
    if (given.size() < least)
        throw UsageError{Tr::tr("Expected %1.").arg(syntax)};
    if (given.size() > most)
        throw UsageError{Tr::tr("Unexpected argument '%1'; expected %2.").arg(given[most], syntax)};
    return given;
}

qint64 Arguments::integer(const QString& name, qint64 least, qint64 most) const
{
    bool isNumber = false;
    const qint64 number = value(name).toLongLong(&isNumber);
    if (!isNumber || number < least || number > most) {
        throw UsageError{Tr::tr("--%1 takes a whole number from %2 to %3, not '%4'.")
                             .arg(name, QString::number(least), QString::number(most), value(name))};
    }
    return number;
}

int Arguments::choice(const QString& name, const QStringList& names) const
{
    for (int index = 0; index < names.size(); ++index) {
        if (names[index].compare(value(name), Qt::CaseInsensitive) == 0)
            return index;
    }
    throw UsageError{Tr::tr("--%1 takes one of %2, not '%3'.").arg(name, names.join(u", "_s), value(name))};
}

void Arguments::addEncodingOption()
{
    addOption(u"encoding"_s, Tr::tr("NAME"), Tr::tr("The encoding of text that is not UTF-8, such as GB18030."));
}

void Arguments::addTableOptions()
{
    addEncodingOption();
    addOption(u"column"_s, Tr::tr("FIELD=COLUMN"),
              Tr::tr("A table's column for a field, by title or number, as in step=Action. May be repeated."));
    addOption(u"sheet"_s, Tr::tr("NAME"), Tr::tr("The one worksheet to read."));
}

SourceSettings Arguments::tableSettings() const
{
    SourceSettings settings{.encoding = encoding(), .sheet = value(u"sheet"_s)};
    for (const QString& column : values(u"column"_s)) {
        if (!column.contains('='))
            throw UsageError{Tr::tr("--column takes FIELD=COLUMN, as in step=Action.")};
        settings.columns.insert(column.section('=', 0, 0).trimmed().toLower(), column.section('=', 1).trimmed());
    }
    return settings;
}

QString Arguments::encoding() const
{
    try {
        checkEncoding(value(u"encoding"_s));
    } catch (const Error& error) {
        throw UsageError{error.message()};
    }
    return value(u"encoding"_s);
}

Registration::Registration(const Command& command)
{
    registry().insert(std::ranges::upper_bound(registry(), command.order, {}, &Command::order), command);
}

const std::vector<Command>& commands()
{
    return registry();
}

} // namespace tl::cli
