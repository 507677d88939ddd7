#pragma once

#include "core/base/progress.h"

#include <QXmlStreamReader>

#include <memory>

namespace tl::formats {

/// An XML file, streamed. Colour escapes, which are illegal in XML, are dropped first. No DTD is loaded.
/// What is broken, cut off or past a limit throws an Error with the line.
class XmlInput {
public:
    XmlInput(const QString& path, const Progress& progress);
    ~XmlInput();

    /// Moves to the next element, at any depth, inside the one at `depth`; false at that one's end.
    /// The depth 0 stands for the whole file.
    bool nextInside(int depth);
    /// The root element is at 1.
    int depth() const { return m_depth; }

    bool is(QStringView name) const { return m_xml.name() == name; }
    QString attribute(const char* name) const;
    /// Refuses an attribute that is missing or is no number.
    double number(const char* name) const;
    int lineNumberIn(const char* name) const;
    /// Reads to the end of the current element, and returns the start of the text in it.
    QString text();

    qint64 line() const { return m_xml.lineNumber(); }
    [[noreturn]] void refuse(const QString& message) const;

private:
    class Filter;
    QXmlStreamReader::TokenType advance();

    QString m_path;
    std::unique_ptr<Filter> m_filter;
    QXmlStreamReader m_xml;
    int m_depth = 0;
};

/// Less the terminal's colour escapes and the control characters that XML forbids.
QString withoutEscapes(QString text);

} // namespace tl::formats
