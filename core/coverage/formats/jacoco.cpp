// JaCoCo's XML report of one test.

#include "core/base/tr.h"
#include "core/coverage/formats/format.h"
#include "core/coverage/formats/xml_input.h"

namespace tl::formats {
namespace {

void readMethods(XmlInput& xml, int file, RunBuilder& builder)
{
    const QString owner = xml.attribute("name").section(u'/', -1);
    for (const int depth = xml.depth(); xml.nextInside(depth);) {
        // Only first lines are given, so a lambda would claim the rest of the method around it.
        if (xml.is(u"method") && !xml.attribute("line").isEmpty() && !xml.attribute("name").startsWith(u"lambda$"))
            builder.addFunction(file, xml.lineNumberIn("line"), 0, owner + u'.' + xml.attribute("name"));
    }
}

void readLines(XmlInput& xml, int file, int test, RunBuilder& builder)
{
    for (const int depth = xml.depth(); xml.nextInside(depth);) {
        if (!xml.is(u"line") || xml.lineNumberIn("nr") == 0)
            continue;
        // ci counts the line's covered instructions, not how often it ran.
        const bool isHit = !xml.attribute("ci").isEmpty() && xml.number("ci") > 0;
        builder.hit(test, builder.line(file, xml.lineNumberIn("nr")), isHit ? 1 : 0);
    }
}

bool isJacoco(const Sample& sample)
{
    const QString& text = sample.text;
    return sample.xmlRoot == u"report" &&
           (text.contains(u"JACOCO") || text.contains(u"<sessioninfo") || text.contains(u"<package"));
}

void readJacoco(const QString& path, ReaderContext& context)
{
    context.traits.listsUnexecutedLines = true;
    context.traits.dropsThrowingLines = true;
    RunBuilder& builder = context.builder;
    const int test = builder.testOfFile(path);
    builder.tests()[test].uncounted = true;
    QString folder;
    for (XmlInput xml(path, context.progress); xml.nextInside(0);) {
        if (xml.is(u"package"))
            folder = xml.attribute("name").isEmpty() ? QString() : xml.attribute("name") + u'/';
        else if (xml.is(u"class") && !xml.attribute("sourcefilename").isEmpty())
            readMethods(xml, builder.file(folder + xml.attribute("sourcefilename")), builder);
        else if (xml.is(u"sourcefile"))
            readLines(xml, builder.file(folder + xml.attribute("name")), test, builder);
    }
}

} // namespace

const Format jacoco{RunFileKind::Coverage, isJacoco, readJacoco};

} // namespace tl::formats
