// JUnit XML, as pytest, Surefire, GoogleTest and CTest write it.

#include "core/base/tr.h"
#include "core/coverage/formats/fields.h"
#include "core/coverage/formats/xml_input.h"

#include <QRegularExpression>

namespace tl::formats {
namespace {

/// GoogleTest and CTest mark a test that did not run with an attribute, and no child.
Outcome outcomeOfAttributes(const XmlInput& xml)
{
    if (xml.attribute("result") == u"skipped" || xml.attribute("result") == u"suppressed")
        return Outcome::Skipped;
    return outcomeOfWord(xml.attribute("status")).value_or(Outcome::Passed);
}

QString failureOf(XmlInput& xml)
{
    const QString message = xml.attribute("message").trimmed();
    const QString text = xml.text().trimmed();
    return text.contains(message) ? text : (message + u'\n' + text).trimmed();
}

TestResult readCase(XmlInput& xml)
{
    const Outcome stated = outcomeOfAttributes(xml);
    TestResult result{xml.attribute("classname").trimmed(), xml.attribute("name").trimmed()};
    // Surefire reports the failure of a whole class with no name.
    if (result.name.isEmpty())
        result.name = result.suite;
    QString output;
    for (const int depth = xml.depth(); xml.nextInside(depth);) {
        if (xml.is(u"failure") || xml.is(u"error")) {
            const Outcome outcome = xml.is(u"error") ? Outcome::Error : Outcome::Failed;
            fold(result, {{}, {}, outcome, failureOf(xml)});
        } else if (xml.is(u"flakyFailure") || xml.is(u"flakyError")) {
            result.outcome = gravest(result.outcome, Outcome::Flaky);
        } else if (xml.is(u"skipped")) {
            result.outcome = gravest(result.outcome, Outcome::Skipped);
        } else if (xml.is(u"system-out") && isFailing(stated)) {
            output = xml.text().trimmed();
        }
    }
    // CTest leaves the failure empty, and keeps what the test printed.
    if (result.outcome == Outcome::Unknown || isFailing(stated))
        fold(result, {{}, {}, stated, output});
    return result;
}

bool isJunit(const Sample& sample)
{
    // TestLink's export of test cases has the same root.
    static const QRegularExpression ofTestLink(uR"(<(node_order|externalid|step_number|expectedresults)>)"_s);
    return sample.xmlRoot == u"testsuites" || (sample.xmlRoot == u"testsuite" && !sample.text.contains(ofTestLink));
}

/// An interrupted run can leave a testcase with no name, which must not cost the other results.
void addCase(XmlInput& xml, const QString& path, ReaderContext& context)
{
    const qint64 line = xml.line();
    TestResult result = readCase(xml);
    if (!result.name.isEmpty()) {
        context.addResult(std::move(result));
    } else if (isFailing(result.outcome)) {
        context.warn(
            Tr::tr("A failing testcase has no name, and is left out. It says: “%1”").arg(excerpt(result.failure)), path,
            line);
    } else {
        context.warn(Tr::tr("A testcase has no name, and is left out. The run may have been interrupted."), path, line);
    }
}

void readJunit(const QString& path, ReaderContext& context)
{
    // Two suites may run one test in different browsers or on different platforms, which is no retry.
    std::size_t suiteStart = context.results.size();
    const auto endSuite = [&] {
        markRetries(std::span(context.results).subspan(std::exchange(suiteStart, context.results.size())));
    };
    for (XmlInput xml(path, context.progress); xml.nextInside(0);) {
        if (xml.is(u"testcase"))
            addCase(xml, path, context);
        else if (xml.is(u"testsuite"))
            endSuite();
    }
    endSuite();
}

} // namespace

const Format junit{RunFileKind::Results, isJunit, readJunit};

} // namespace tl::formats
