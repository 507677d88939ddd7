// Scores the grammar rules against labelled steps:  relations-benchmark FILE
// Each line is a step, a tab, and its relations separated by semicolons: "create>tunnel; static+tunnel".
// The first joins a verb to its object, the second a modifier to its head.

#include "core/base/input.h"
#include "core/base/tr.h"
#include "core/text/grammar.h"

#include <QSet>

using namespace tl;

namespace {

struct Tally {
    qsizetype right = 0;
    qsizetype found = 0;
    qsizetype labelled = 0;

    void add(const QSet<QString>& ours, const QSet<QString>& labels)
    {
        right += (ours & labels).size();
        found += ours.size();
        labelled += labels.size();
    }

    void print(const char* title) const
    {
        std::printf("%-12s precision %.3f (%lld/%lld), recall %.3f (%lld/%lld)\n", title, 1.0 * right / found, right,
                    found, 1.0 * right / labelled, right, labelled);
    }
};

QSet<QString> relationsIn(QStringView step)
{
    QSet<QString> relations;
    for (const QStringView sentence : splitSentences(step)) {
        std::vector<Token> tokens = tokenize(sentence);
        for (const Arc& arc : parseSentence(sentence, tokens)) {
            const QString head = textOf(arc.head.of(tokens), sentence).toString().toLower();
            const QString dependent = textOf(arc.dependent.of(tokens), sentence).toString().toLower();
            if (arc.kind == Dependency::Dobj)
                relations << head + u'>' + dependent;
            else if (arc.kind == Dependency::Amod || arc.kind == Dependency::Compound)
                relations << dependent + u'+' + head;
        }
    }
    return relations;
}

QSet<QString> only(QSet<QString> relations, QChar sign)
{
    relations.removeIf([&](const QString& relation) { return !relation.contains(sign); });
    return relations;
}

} // namespace

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    Tally objects;
    Tally modifiers;
    Tally both;
    for (const QString& line : readText(QCoreApplication::arguments().value(1)).split(u'\n', Qt::SkipEmptyParts)) {
        const QString step = line.section(u'\t', 0, 0);
        const QSet<QString> ours = relationsIn(step);
        QSet<QString> labels;
        for (const QString& label : line.section(u'\t', 1).toLower().split(u';', Qt::SkipEmptyParts))
            labels << label.trimmed();
        objects.add(only(ours, u'>'), only(labels, u'>'));
        modifiers.add(only(ours, u'+'), only(labels, u'+'));
        both.add(ours, labels);
        if (ours != labels) {
            std::printf("%s\n    wrong: %s\n    missed: %s\n", qUtf8Printable(step),
                        qUtf8Printable((ours - labels).values().join(u"; ")),
                        qUtf8Printable((labels - ours).values().join(u"; ")));
        }
    }
    objects.print("verb-object");
    modifiers.print("modifier");
    both.print("both");
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
