#pragma once

#include "core/corpus/corpus_file.h"

#include <QHash>
#include <QXmlStreamReader>

#include <functional>

/// What DOCX and XLSX share: XML files in a zip.
namespace tl {

/// Whether the file has one of `suffixes`, or else was named and is a zip with something in `folder`.
bool isOfficeFile(const CorpusFile& file, const QStringList& suffixes, const QString& folder);

/// Calls `visit` at each start of an element, end of one and run of text. Inside it, `open` holds the local names of
/// the elements around, the current one last. Throws an Error for damage, a DTD, or nesting past the limit.
using XmlVisitor = std::function<void(const QXmlStreamReader& xml, const QStringList& open)>;
void walkXml(const QByteArray& bytes, const CorpusFile& file, const XmlVisitor& visit);

/// The XML parts of an Office file, which lead to each other by relationships.
class OfficeParts {
public:
    struct Link {
        QString id;
        /// The last word of its type, such as "styles".
        QString type;
        QString part;
    };

    /// `usualMain` is the main part of a file that does not name one.
    OfficeParts(const CorpusFile& file, const QString& usualMain);

    QByteArray main() const { return part(m_main); }
    /// Those of the main part.
    const std::vector<Link>& links() const { return m_links; }
    /// Both are empty if there is no such part.
    QByteArray part(const QString& name) const { return m_parts.value(name.toLower()); }
    QByteArray linked(QStringView type) const;

private:
    std::vector<Link> linksOf(const QString& name, const CorpusFile& file) const;

    /// By name, in lower case.
    QHash<QString, QByteArray> m_parts;
    QString m_main;
    std::vector<Link> m_links;
};

/// An attribute of the current element, whatever its namespace.
QString attributeOf(const QXmlStreamReader& xml, QStringView name);

} // namespace tl
