#include "core/corpus/cases/case_xml.h"

#include "core/base/input.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace tl {

namespace {

/// The exports of TestLink, TestRail and Zephyr differ in little but the names of their elements.
class CaseXmlReader {
public:
    explicit CaseXmlReader(const CorpusFile& file) : m_file(file), m_xml(readText(file.path, encodingOf(file))) {}

    Table read()
    {
        while (!m_xml.atEnd()) {
            if (m_xml.readNext() == QXmlStreamReader::DTD)
                m_xml.raiseError(u"DTD"_s);
            else if (m_xml.isStartElement())
                start(m_xml.name().toString().toLower());
            else if (m_xml.isEndElement())
                end();
            else if (m_xml.isCharacters() && m_inCase && m_open.last() == u"steps" && !m_xml.isWhitespace())
                m_case.cells[Action] += m_xml.text();
        }
        if (m_xml.hasError())
            throw Error(Tr::tr("The file is damaged: a part of it is missing or is not valid."), m_file.path,
                        m_xml.lineNumber());
        return std::move(m_table);
    }

private:
    enum Cell { Id, Title, Number, Action, Expected, CellCount };

    static QString encodingOf(const CorpusFile& file)
    {
        QXmlStreamReader declaration(file.text);
        declaration.readNext();
        const QString declared = declaration.documentEncoding().toString();
        return file.settings.encoding.isEmpty() && !declared.startsWith(u"utf", Qt::CaseInsensitive)
                   ? declared
                   : file.settings.encoding;
    }

    Row newRow() const { return {static_cast<int>(m_xml.lineNumber()), QStringList(CellCount)}; }

    void start(const QString& name)
    {
        static const QHash<QString, Cell> ofCase{{"externalid", Id},
                                                 {"id", Id},
                                                 {"name", Title},
                                                 {"title", Title},
                                                 {"details", Action},
                                                 {"expected", Expected},
                                                 {"expectedresults", Expected}};
        static const QHash<QString, Cell> ofStep{{"actions", Action},          {"content", Action},
                                                 {"description", Action},      {"expected", Expected},
                                                 {"expectedresult", Expected}, {"expectedresults", Expected}};
        static const QStringList wrappers{"testcase", "case", "custom", "testscript"};
        const QString parent = m_open.value(m_open.size() - 1);
        if (m_inCase && parent == u"step" && ofStep.contains(name)) {
            m_steps.back().cells[ofStep[name]] = m_xml.readElementText(QXmlStreamReader::IncludeChildElements);
            return;
        }
        if (m_inCase && wrappers.contains(parent) && ofCase.contains(name)) {
            m_case.cells[ofCase[name]] = m_xml.readElementText(QXmlStreamReader::IncludeChildElements);
            return;
        }
        if (!m_inCase && (name == u"testcase" || name == u"case")) {
            m_inCase = true;
            m_caseDepth = m_open.size();
            m_case = newRow();
            m_case.cells[Id] = m_xml.attributes().value("key").toString();
            m_case.cells[Title] = m_xml.attributes().value("name").toString();
        } else if (m_inCase && name == u"step") {
            m_steps.push_back(newRow());
            m_steps.back().cells[Number] = QString::number(m_steps.size());
        }
        m_open.append(name);
        if (m_open.size() > limits::nesting)
            throw limits::nestedTooDeeply(m_file.path, m_xml.lineNumber());
    }

    void end()
    {
        m_open.removeLast();
        if (!m_inCase || m_open.size() != m_caseDepth)
            return;
        m_inCase = false;
        reportNowAndThen(m_file, m_cases++, 0);
        if (m_case.cells[Id].trimmed().isEmpty())
            m_case.cells[Id] = u"#%1"_s.arg(m_cases);
        m_table.rows.push_back(m_case);
        m_table.rows.insert(m_table.rows.end(), m_steps.begin(), m_steps.end());
        m_steps.clear();
    }

    const CorpusFile& m_file;
    QXmlStreamReader m_xml;
    Table m_table{m_file.path, {{1, {"ID", "Title", "Step number", "Step", "Expected result"}}}};
    QStringList m_open;
    bool m_inCase = false;
    qsizetype m_caseDepth = 0;
    qint64 m_cases = 0;
    Row m_case;
    std::vector<Row> m_steps;
};

} // namespace

bool isCaseXml(const CorpusFile& file)
{
    static const QRegularExpression root(
        uR"(\A\s*(<\?xml[^>]*>\s*)?(<!--.*?-->\s*)*+<(testsuite|testcases|suite|sections|project)[\s>])"_s,
        QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression part(
        uR"(<(node_order|externalid|step_number|expectedresults|testScript|cases)[\s>])"_s);
    return file.text.contains(root) && file.text.contains(part);
}

Table readCaseXml(const CorpusFile& file)
{
    return CaseXmlReader(file).read();
}

} // namespace tl
