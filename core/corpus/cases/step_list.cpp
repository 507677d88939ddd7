#include "core/corpus/cases/step_list.h"

#include "core/base/tr.h"
#include "core/corpus/cases/list_marker.h"

#include <QRegularExpression>
#include <QSet>

#include <array>

namespace tl {

namespace {

QRegularExpressionMatch actionLabelOf(const QString& line)
{
    static const QRegularExpression label(
        uR"(^[\[【]?(?:(?:test )?(?:steps?(?: description)?|actions?)|(?:测试|操作)?步[骤驟](?:描述)?|操作))"
        uR"(\s*[:：\]】]+\s*)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return label.match(line);
}

QRegularExpressionMatch expectedLabelOf(const QString& line)
{
    static const QRegularExpression label(
        uR"(^[-–>→=* ]*[\[【]?(?:(?:expected(?: (?:results?|outcomes?|behaviou?r|output))?|expect|results?|结果)"
        uR"(|(?:[预預]期|期望)(?:[结結]果)?)\s*#?(\d{1,3})?\s*[:：\]】]+|expected results?$|预期结果$)\s*)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return label.match(line);
}

/// Each label begins a line. The keywords of a Gherkin scenario become labels.
QString withLabelsAtLineStarts(QString text)
{
    static const QRegularExpression expected(
        uR"((?<=[\s,.;，。；])(?:[-=]>|→)?\s?(?=(?:Expected(?: [Rr]esults?)?|(?:预期|期望)(?:结果)?) ?\d*[:：]))"_s);
    static const QRegularExpression action(uR"((?<=[\s,.;，。；])(?=(?:Step|Action|步骤|操作) ?\d*[:：]))"_s);
    static const QRegularExpression scenario(uR"((?ms)^\s*(Given|When) .*^\s*Then )"_s);
    static const QRegularExpression given(uR"((?m)^[ \t]*(Given|When) )"_s);
    static const QRegularExpression heading(
        uR"((?m)^[ \t]*((Feature|Background|Scenario( Outline)?):.*$|Examples:[\s\S]*))"_s);
    static const QRegularExpression then(uR"((?m)^[ \t]*Then )"_s);
    if (text.contains(u"Then ") && text.contains(scenario))
        return text.remove(heading).replace(given, u"Action: "_s).replace(then, u"Expected: "_s);
    return text.contains(expected) ? text.replace(expected, u"\n"_s).replace(action, u"\n"_s) : text;
}

/// Takes a line at a time. The first marker sets the list's style, and items of other styles stay inside its items.
class ListSplitter {
public:
    ListSplitter(const QString& text, LineBreaks breaks)
        : m_lines(withLabelsAtLineStarts(text).split(u'\n')), m_breaks(breaks)
    {
        m_lines.removeIf([](const QString& line) { return QStringView(line).trimmed().isEmpty(); });
        for (const QString& line : m_lines) {
            const ListMarker marker = markerAtStart(line.trimmed());
            ++m_linesOfStyle[marker.style];
            m_hasSureNumber |= marker.number > 0 && !marker.isDoubtful;
            m_numbersAtStarts.insert({marker.style, marker.number});
        }
    }

    std::vector<ListItem> split()
    {
        for (m_next = 1; m_next <= m_lines.size(); ++m_next) {
            const QString& line = m_lines[m_next - 1];
            m_indent = std::ranges::find_if_not(line, [](QChar c) { return c.isSpace(); }) - line.begin();
            for (QString rest = line.trimmed(); !rest.isEmpty();)
                rest = read(rest);
        }
        return std::move(m_items);
    }

private:
    /// Returns what is left of the line.
    QString read(const QString& line)
    {
        if (const QRegularExpressionMatch label = expectedLabelOf(line); label.hasMatch()) {
            begin(label.captured(1), true);
            return line.mid(label.capturedEnd());
        }
        if (const QRegularExpressionMatch label = actionLabelOf(line); label.hasMatch()) {
            m_hasActionLabels = true;
            begin({}, false);
            return line.mid(label.capturedEnd());
        }
        const ListMarker marker = markerAtStart(line);
        if (!beginsItem(marker)) {
            addText(line);
            return {};
        }
        // Below "Expected:", a list is one of results until the steps' numbers go on.
        const bool followsLabel = isAfterLabel() && marker.style != ListMarker::Word;
        const bool isExpected = inExpected() && (marker.style == ListMarker::Bullet
                                                     ? followsLabel || m_style != marker.style
                                                     : marker.style != ListMarker::Word && marker.number <= m_lastStep);
        begin(marker.label, isExpected || (inExpected() && followsLabel && m_lastStep == 0));
        m_lastStep = inExpected() ? m_lastStep : marker.number;
        if (m_style == ListMarker::None)
            std::tie(m_style, m_listIndent) = std::pair(marker.style, m_indent);
        m_last = marker;
        m_lastInner = {};

        std::optional<ListMarker> next = nextMarkerInLine(line, marker);
        if (next && m_numbersAtStarts.contains({next->style, next->number}) && m_lines.size() > 2)
            next.reset();
        const QString text = line.mid(marker.end, next ? next->start - marker.end : -1).trimmed();
        if (expectedLabelOf(text).hasMatch() || actionLabelOf(text).hasMatch())
            return line.mid(marker.end);
        m_items.back().text = text;
        return next ? line.mid(next->start) : QString();
    }

    bool beginsItem(const ListMarker& marker)
    {
        const bool isFirst = m_style == ListMarker::None;
        const bool isAtStart = m_items.empty() || isAfterLabel();
        switch (marker.style) {
        case ListMarker::None:
            return false;
        case ListMarker::Word:
            return true;
        case ListMarker::Bullet:
            return isAtStart || (isFirst ? m_breaks == LineBreaks::EndItems : m_style == marker.style && !isIndented());
        case ListMarker::Outline:
            return !marker.isDoubtful ||
                   ((m_hasSureNumber || m_linesOfStyle[marker.style] > 1) &&
                    (marker.number == m_last.number ? marker.subnumber - m_last.subnumber <= 1
                                                    : marker.number > m_last.number && marker.subnumber == 1));
        default:
            break;
        }
        if (marker.isDoubtful && marker.style == ListMarker::Dot)
            return m_hasSureNumber && marker.number == m_last.number + 1;
        if (marker.isDoubtful && isFirst)
            return isAtStart && marker.number == 1 && m_linesOfStyle[marker.style] > 1;
        if (marker.isDoubtful)
            return marker.style == m_style && (marker.number > m_last.number || inExpected());
        const bool goesOnInside = marker.style == m_lastInner.style && marker.number == m_lastInner.number + 1;
        const bool goesOn = marker.number > 1 && marker.number == m_last.number + 1 && !goesOnInside;
        if (isFirst || isAtStart || goesOn || (marker.style == m_style && !isIndented()))
            return true;
        m_lastInner = marker;
        return false;
    }

    void addText(const QString& line)
    {
        static const QRegularExpression conjunction(uR"(^(And|But) )"_s);
        const bool isUnmarked = m_style == ListMarker::None && !m_hasActionLabels;
        if (m_items.empty())
            begin({}, false);
        if (m_items.back().text.isEmpty()) {
            // The text stands on the line below its label.
        } else if (m_hasActionLabels && line.contains(conjunction)) {
            begin({}, inExpected());
            m_items.back().text = QString(line).remove(conjunction);
            return;
        } else if (isUnmarked && inExpected()) {
            if (expectedLabelOf(m_lines.value(m_next).trimmed()).hasMatch())
                begin({}, false);
        } else if (isUnmarked && m_breaks == LineBreaks::EndItems && !continuesSentence(line)) {
            begin({}, false);
        }
        QString& text = m_items.back().text;
        text += text.isEmpty() ? line : u' ' + line;
    }

    bool continuesSentence(const QString& line) const
    {
        const QString& text = m_items.back().text;
        return QStringView(u",:，：、").contains(text.back()) || line.startsWith(u'|') ||
               (line.front().isLower() && !text.front().isLower());
    }

    /// A label and a number that follow each other open one item.
    void begin(const QString& number, bool isExpected)
    {
        const bool isOpen = !m_items.empty() && m_items.back().text.isEmpty() && inExpected() == isExpected;
        if (!isOpen || (!number.isEmpty() && !m_items.back().number.isEmpty()))
            m_items.push_back({number, {}, isExpected});
        else if (!number.isEmpty())
            m_items.back().number = number;
    }

    bool inExpected() const { return !m_items.empty() && m_items.back().isExpected; }
    bool isAfterLabel() const
    {
        return !m_items.empty() && m_items.back().text.isEmpty() && m_items.back().number.isEmpty();
    }
    bool isIndented() const { return m_indent > m_listIndent + 1; }

    QStringList m_lines;
    LineBreaks m_breaks;
    std::array<int, ListMarker::Bullet + 1> m_linesOfStyle = {};
    QSet<std::pair<int, int>> m_numbersAtStarts;
    bool m_hasSureNumber = false;
    bool m_hasActionLabels = false;

    std::vector<ListItem> m_items;
    qsizetype m_next = 0;
    qsizetype m_indent = 0;
    qsizetype m_listIndent = 0;
    ListMarker::Style m_style = ListMarker::None;
    ListMarker m_last;
    /// The latest marker of a list inside the current item.
    ListMarker m_lastInner;
    int m_lastStep = 0;
};

} // namespace

std::vector<ListItem> splitStepList(const QString& text, LineBreaks breaks)
{
    return ListSplitter(text, breaks).split();
}

} // namespace tl
