#pragma once

#include "core/corpus/corpus_file.h"
#include "core/text/words.h"

/// Each format of document: whether a file is one, and its prose, with a blank line between paragraphs and without
/// code or markup. Each throws Error.
namespace tl {

bool isPlainText(const CorpusFile& file);
QString plainProse(const CorpusFile& file);

bool isMarkdown(const CorpusFile& file);
QString markdownProse(const CorpusFile& file);

bool isRst(const CorpusFile& file);
QString rstProse(const CorpusFile& file);

bool isHtml(const CorpusFile& file);
QString htmlProse(const CorpusFile& file);
QString proseOfHtml(const QByteArray& utf8, const CorpusFile& file);

bool isDocx(const CorpusFile& file);
QString docxProse(const CorpusFile& file);

bool isPdf(const CorpusFile& file);
QString pdfProse(const CorpusFile& file);

/// A parser's output is kept as it is.
bool isConllu(const CorpusFile& file);
FileContent readConllu(const CorpusFile& file);

/// Without soft hyphens and spaces of no width, which would cut a word in two.
inline QString withoutUnseenCharacters(QString text)
{
    return text.removeIf([](QChar c) { return c == u'\u00ad' || c == u'\u200b' || c == u'\u2060' || c == u'\ufeff'; });
}

/// Continues a paragraph with its next line. Chinese has no space there.
inline void appendLine(QString& paragraph, const QString& line)
{
    if (!paragraph.isEmpty() && !line.isEmpty() &&
        !(isWide(paragraph.back().unicode()) && isWide(line.front().unicode())))
        paragraph += u' ';
    paragraph += line;
}

/// Gathers text into paragraphs.
class Paragraphs {
public:
    void add(const QString& text) { m_current += text; }
    bool isInside() const { return !QStringView(m_current).trimmed().isEmpty(); }
    void end()
    {
        if (const QString paragraph = std::exchange(m_current, {}).simplified(); !paragraph.isEmpty())
            m_ended.append(paragraph);
    }
    QString finish()
    {
        end();
        return m_ended.join(u"\n\n");
    }

private:
    QString m_current;
    QStringList m_ended;
};

} // namespace tl
