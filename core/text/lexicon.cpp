#include "core/text/lexicon.h"

#include "core/base/tr.h"

#include <QCryptographicHash>
#include <QDir>

namespace tl {

std::vector<QStringList> readLexicon(const QString& name, QChar separator)
{
    QFile file(u":/lexicon/"_s + name);
    file.open(QIODevice::ReadOnly);
    std::vector<QStringList> lines;
    for (const QString& line : QString::fromUtf8(file.readAll()).split(u'\n', Qt::SkipEmptyParts)) {
        if (!line.startsWith(u'#'))
            lines.push_back(line.split(separator));
    }
    return lines;
}

const std::vector<GlossaryGroup>& builtInGlossary()
{
    static const std::vector<GlossaryGroup> glossary = [] {
        std::vector<GlossaryGroup> groups;
        for (const QStringList& terms : readLexicon(u"glossary.txt"_s, u'|')) {
            groups.emplace_back();
            for (const QString& term : terms)
                groups.back().emplace_back(term, termKey(term));
        }
        return groups;
    }();
    return glossary;
}

QByteArray lexiconFingerprint()
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const QString& name : QDir(u":/lexicon"_s).entryList(QDir::Files, QDir::Name)) {
        for (const QStringList& line : readLexicon(name, u'\n'))
            hash.addData(line.first().toUtf8());
    }
    return hash.result();
}

QHash<QString, quint32> readWordClasses(const QString& name, const QStringList& classes)
{
    QHash<QString, quint32> words;
    for (QStringList line : readLexicon(name)) {
        const quint32 bit = 1U << classes.indexOf(line.takeFirst());
        for (const QString& word : line)
            words[word] |= bit;
    }
    return words;
}

} // namespace tl
