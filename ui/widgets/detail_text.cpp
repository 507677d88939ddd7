#include "ui/widgets/detail_text.h"

#include "core/base/tr.h"

namespace tl {

namespace {

QString escaped(const QString& text)
{
    return text.toHtmlEscaped().replace('\n', "<br>");
}

} // namespace

DetailText& DetailText::title(const QString& text)
{
    m_html += "<p class=title>" + escaped(text);
    return *this;
}

DetailText& DetailText::heading(const QString& text)
{
    m_html += "<p class=heading>" + escaped(text);
    return *this;
}

DetailText& DetailText::paragraph()
{
    m_html += "<p>";
    return *this;
}

DetailText& DetailText::item()
{
    m_html += "<p class=item>";
    return *this;
}

DetailText& DetailText::text(const QString& text)
{
    m_html += escaped(text);
    return *this;
}

DetailText& DetailText::strong(const QString& text)
{
    return span("strong", text);
}

DetailText& DetailText::muted(const QString& text)
{
    return span("muted", text);
}

DetailText& DetailText::coloured(const QString& text, theme::Hue hue)
{
    return span(u"hue%1"_s.arg(static_cast<int>(hue)), text);
}

DetailText& DetailText::code(const QString& text)
{
    return span("code", text);
}

DetailText& DetailText::diff(const QString& hunk)
{
    m_html += "<span class=code>";
    QString separator;
    for (const QString& line : hunk.split('\n')) {
        if (line.startsWith('-') || line.startsWith('+'))
            text(std::exchange(separator, u"\n"_s))
                .coloured(line, line.startsWith('+') ? theme::Hue::Green : theme::Hue::Red);
    }
    m_html += "</span>";
    return *this;
}

DetailText& DetailText::link(const QString& text, Action action)
{
    m_html += u"<a href=\"%1\">%2</a>"_s.arg(QString::number(m_actions.size()), escaped(text));
    m_actions.push_back(std::move(action));
    return *this;
}

DetailText& DetailText::quietLink(const QString& text, const QString& toolTip, Action action)
{
    m_html += u"<a class=muted href=\"%1\" title=\"%2\">%3</a>"_s.arg(QString::number(m_actions.size()),
                                                                      escaped(toolTip), escaped(text));
    m_actions.push_back(std::move(action));
    return *this;
}

DetailText& DetailText::span(const QString& styleClass, const QString& text)
{
    m_html += u"<span class=%1>%2</span>"_s.arg(styleClass, escaped(text));
    return *this;
}

} // namespace tl
