#include "core/coverage/formats/python_contexts.h"

#include "core/base/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace tl::formats {
namespace {

/// [label|]test[|phase]
struct Context {
    QString label;
    QString test;
    QString phase;
};

Context parse(QString text)
{
    Context context;
    for (const QString& phase : {u"setup"_s, u"run"_s, u"teardown"_s}) {
        if (text.endsWith(u'|' + phase)) {
            context.phase = phase;
            text.chop(phase.size() + 1);
            break;
        }
    }
    // A bar after "::" or "[" belongs to a parameter.
    static const QRegularExpression label(uR"(^((?:(?!::)[^|\[])*+)\|)"_s);
    const QRegularExpressionMatch labelled = label.match(text);
    context.label = labelled.captured(1);
    context.test = text.mid(labelled.capturedLength());
    return context;
}

} // namespace

QHash<QString, int> testsOfContexts(const QStringList& contexts, const QString& path, ReaderContext& context)
{
    QHash<QString, int> tests;
    if (std::ranges::all_of(contexts, &QString::isEmpty)) {
        tests.insert({}, context.builder.testOfFile(path));
    } else {
        context.traits.mayLoseTests = true;
        // Code outside any test is recorded under the static label alone.
        QSet<QString> outside{QString()};
        for (const QString& text : contexts)
            outside.insert(parse(text).label);
        for (const QString& text : contexts) {
            const Context parsed = parse(text);
            const bool isFixture = !parsed.phase.isEmpty() && parsed.phase != u"run";
            if (!outside.contains(text) && !(isFixture && context.request.runPhaseOnly))
                tests.insert(text, context.builder.test(parsed.test));
        }
    }
    for (const int test : std::as_const(tests))
        context.builder.tests()[test].uncounted = true;
    return tests;
}

} // namespace tl::formats
