#include "code/linking.h"

namespace tl::testing {

CodeSource codeSource(const CodeTexts& files, const QString& folder)
{
    CodeSource source{.folder = folder, .files = {}};
    Warnings warnings;
    for (const auto& [name, text] : files) {
        const QString path = QString::fromUtf8(name);
        source.files.push_back({path, summarizeCode(path, QString::fromUtf8(text), warnings)});
    }
    return source;
}

LinkedCode linked(const CodeTexts& files)
{
    return linkCode({codeSource(files)}).front();
}

QString stepsOf(const LinkedCode& code)
{
    QString lines;
    for (const Step& step : code.steps)
        lines += (step.text + u" -> "_s + step.functions.join(u", ")).trimmed() + u'\n';
    return lines;
}

QString namesOf(const LinkedCode& code)
{
    QStringList names;
    for (const Function& function : code.functions)
        names.append(function.name);
    names.sort();
    return names.join(u", ");
}

QString documentationOf(const LinkedCode& code, const char* function)
{
    const auto found = std::ranges::find(code.functions, QString::fromUtf8(function), &Function::name);
    if (found == code.functions.end())
        return u"no such function among "_s + namesOf(code);
    QString text = found->description;
    for (const Parameter& parameter : found->parameters) {
        text += u" | "_s + parameter.name;
        if (!parameter.description.isEmpty())
            text += u": "_s + parameter.description;
        if (!parameter.values.isEmpty())
            text += u" ["_s + parameter.values.join(u' ') + u']';
    }
    return text;
}

QStringList warningsOf(const char* path, const QByteArray& text)
{
    Warnings warnings;
    summarizeCode(QString::fromUtf8(path), QString::fromUtf8(text), warnings);
    QStringList lines;
    for (const Error& warning : warnings)
        lines.append(u"%1: %2"_s.arg(warning.line()).arg(warning.message()));
    return lines;
}

Error refusalOf(const char* path, const QByteArray& text)
{
    Warnings warnings;
    return errorOf([&] { summarizeCode(QString::fromUtf8(path), QString::fromUtf8(text), warnings); });
}

} // namespace tl::testing
