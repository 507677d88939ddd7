// Cobertura XML of one test, as coverage.py, gcovr and others write it.

#include "core/base/tr.h"
#include "core/coverage/formats/fields.h"
#include "core/coverage/formats/xml_input.h"
#include "core/coverage/source_paths.h"

#include <QFileInfo>

namespace tl::formats {
namespace {

constexpr qsizetype mostRoots = 1000;

/// With several roots, only this machine's files can say which one a name belongs to.
QString pathOf(const XmlInput& xml, const QStringList& roots, const QString& path, ReaderContext& context)
{
    const QString name = xml.attribute("filename");
    if (name.isEmpty())
        xml.refuse(Tr::tr("A source file has no name."));
    QStringList candidates;
    for (const QString& root : roots)
        candidates.append(resolvedPath(root, name));
    candidates.removeDuplicates();
    if (candidates.size() <= 1)
        return candidates.value(0, name);
    candidates.removeIf([](const QString& candidate) { return !QFileInfo::exists(candidate); });
    if (candidates.size() == 1)
        return candidates.first();
    context.warn(Tr::tr("The report has several source roots, so a name in it is ambiguous: "
                        "files of one name under different roots are merged or lost."),
                 path, xml.line());
    return name;
}

/// A method's lines repeat its class's, so they only give its range.
void readMethod(XmlInput& xml, int file, RunBuilder& builder)
{
    const QString name = xml.attribute("name");
    int first = INT_MAX;
    int last = 0;
    for (const int depth = xml.depth(); xml.nextInside(depth);) {
        if (xml.is(u"line")) {
            first = std::min(first, xml.lineNumberIn("number"));
            last = std::max(last, xml.lineNumberIn("number"));
        }
    }
    if (last > 0)
        builder.addFunction(file, first, last, name);
}

void readClass(XmlInput& xml, int file, const QString& path, ReaderContext& context)
{
    RunBuilder& builder = context.builder;
    const int test = builder.testOfFile(path);
    for (const int depth = xml.depth(); xml.nextInside(depth);) {
        if (xml.is(u"method")) {
            readMethod(xml, file, builder);
        } else if (xml.is(u"line") && xml.lineNumberIn("number") > 0) {
            builder.hit(test, builder.line(file, xml.lineNumberIn("number")),
                        countOf(xml.number("hits"), context, path, xml.line()));
        }
    }
}

/// Clover's reports have the same root, and no packages element.
bool isCobertura(const Sample& sample)
{
    return sample.xmlRoot == u"coverage" && sample.text.contains(u"<packages");
}

void readCobertura(const QString& path, ReaderContext& context)
{
    context.traits.listsUnexecutedLines = true;
    context.builder.testOfFile(path);
    QStringList roots;
    for (XmlInput xml(path, context.progress); xml.nextInside(0);) {
        if (xml.is(u"source") && roots.size() < mostRoots)
            roots.append(xml.text().trimmed());
        else if (xml.is(u"class"))
            readClass(xml, context.builder.file(pathOf(xml, roots, path, context)), path, context);
    }
}

} // namespace

const Format cobertura{RunFileKind::Coverage, isCobertura, readCobertura};

} // namespace tl::formats
