#include "core/corpus/cases/case_rows.h"

#include "core/base/tr.h"
#include "core/corpus/cases/case_cells.h"
#include "core/corpus/cases/cell_markup.h"
#include "core/corpus/records/fields.h"
#include "core/corpus/records/json_records.h"
#include "core/corpus/tidy.h"

#include <QSet>

namespace tl {

namespace {

/// The rows of one case.
struct CaseRows {
    QString title;
    QString id;
    QString section;
    std::vector<const Row*> rows = {};
};

class CaseTableReader {
public:
    CaseTableReader(const Table& table, const TableMapping& mapping, const CorpusFile& file, FileContent& content)
        : m_table(table), m_mapping(mapping), m_columns(table, mapping), m_file(file), m_content(content)
    {
        for (const Step& step : content.corpus.steps)
            m_names.insert(step.testCase);
    }

    void read()
    {
        for (const Row* row : rowsBelowHeader(m_table, m_mapping.headerRow)) {
            m_file.progress.check();
            place(*row);
        }
        std::vector<const CaseRows*> withoutSteps;
        for (qint64 done = 0; const CaseRows& testCase : m_cases) {
            reportNowAndThen(m_file, done++, std::ssize(m_cases));
            if (!addSteps(testCase) && !testCase.title.isEmpty())
                withoutSteps.push_back(&testCase);
        }
        if (!withoutSteps.empty()) {
            const CaseRows& first = *withoutSteps.front();
            const QString text = Tr::tr("Cases with no steps are left out: %1. The first is “%2”.")
                                     .arg(QString::number(withoutSteps.size()), first.title);
            m_content.warnings.emplace_back(m_table.sheet.isEmpty() ? text
                                                                    : Tr::tr("Sheet “%1”: %2").arg(m_table.sheet, text),
                                            m_file.path, first.rows.front()->line);
        }
    }

private:
    bool continues(const CaseRows& last, const CaseRows& next, const Row& row) const
    {
        const auto differ = [](const QString& old, const QString& given) { return !given.isEmpty() && given != old; };
        const int number = m_columns.stepNumber(row);
        const int lastNumber = m_columns.stepNumber(*last.rows.back());
        const bool isUnnamed = next.title.isEmpty() && next.id.isEmpty();
        if (differ(last.title, next.title))
            return false;
        if (isUnnamed && (last.title + last.id).isEmpty())
            return number > lastNumber && lastNumber > 0;
        if (isUnnamed || (!next.id.isEmpty() && next.id == last.id))
            return true;
        if (!next.id.isEmpty()) {
            // An ID may count the rows, and not the cases.
            const bool countsRows = next.id.toInt() > 0 && !last.title.isEmpty() && !m_columns.holdsWholeList(row);
            return (number > lastNumber && lastNumber > 0) ||
                   (countsRows && (next.title.isEmpty() || m_columns.has(CaseField::Functions)));
        }
        return !differ(last.section, next.section) && !(number == 1 && lastNumber > 0) &&
               !(m_columns.holdsWholeList(row) && m_columns.holdsWholeList(*last.rows.back()));
    }

    /// The rows of a case may lie apart if they have its ID. So may those of a table that names functions, which a
    /// program wrote, and where the title is an ID.
    void place(const Row& row)
    {
        CaseRows next{plainCellText(m_columns.text(row, CaseField::Title), m_file).simplified(),
                      m_columns.text(row, CaseField::Id), m_columns.text(row, CaseField::Section)};
        if (m_cases.empty() || !continues(m_cases[m_current], next, row)) {
            const bool isKnownAgain =
                !next.id.isEmpty() || (!next.title.isEmpty() && m_columns.has(CaseField::Functions));
            const QString key = next.id + u'\n' + next.title + u'\n' + next.section;
            m_current =
                isKnownAgain && !m_columns.holdsWholeList(row) ? m_places.value(key, m_cases.size()) : m_cases.size();
            m_places.insert(key, m_current);
            if (m_current == m_cases.size())
                m_cases.push_back(std::move(next));
        }
        m_cases[m_current].rows.push_back(&row);
    }

    void addRow(const Row& row, const std::vector<StepCells>& cells, LineBreaks breaks, std::vector<Step>& steps)
    {
        const Location location{m_file.path, row.line};
        const QString role = m_columns.text(row, CaseField::Role);
        Step step{{},
                  {},
                  splitList(m_columns.text(row, CaseField::Functions)),
                  readRole(role, location, m_content.warnings),
                  m_columns.text(row, CaseField::Code),
                  location};
        const StepRole givenRole = step.role;
        const auto add = [&](const QString& text, bool isExpected) {
            step.text = text;
            step.role = isExpected ? StepRole::Check : givenRole;
            steps.push_back(step);
            step.functions.clear();
            step.code.clear();
        };
        for (StepCells pair : cells) {
            // The functions are those of the whole cell, so it stays one step.
            if (!step.functions.isEmpty() && !(pair.actions + pair.expected).isEmpty()) {
                const bool isExpected = pair.actions.isEmpty();
                add(std::exchange(isExpected ? pair.expected : pair.actions, {}), isExpected);
            }
            for (const ListItem& item : stepsOfCells(pair, breaks, m_file, row.line, m_content.warnings))
                add(item.text, item.isExpected);
        }
        if (!step.functions.isEmpty())
            throw Error(Tr::tr("The row names functions, but has no step."), m_file.path, row.line);
    }

    bool addSteps(const CaseRows& testCase)
    {
        std::vector<Step> steps;
        const Row* mergedResult = nullptr;
        for (const Row* row : testCase.rows) {
            const bool isMerged = m_columns.lastLineOfResult(*row) > row->line;
            const std::vector<StepCells> cells = m_columns.steps(*row, !isMerged);
            const bool isWholeCase = testCase.rows.size() == 1 && cells.size() == 1 && !m_columns.isOneStep(*row);
            addRow(*row, cells, isWholeCase ? LineBreaks::EndItems : LineBreaks::Wrap, steps);
            mergedResult = isMerged ? row : mergedResult;
            if (mergedResult &&
                (row->line >= m_columns.lastLineOfResult(*mergedResult) || row == testCase.rows.back())) {
                addRow({mergedResult->line}, {{{}, m_columns.text(*mergedResult, CaseField::Expected)}}, {}, steps);
                mergedResult = nullptr;
            }
        }
        if (steps.empty())
            return false;
        const QString name = nameOf(testCase);
        for (Step& step : steps) {
            step.testCase = name;
            m_content.corpus.steps.push_back(std::move(step));
        }
        return true;
    }

    /// A sheet that holds one case has its title above the header, beside a label.
    QString titleAboveHeader() const
    {
        for (std::size_t index = 0; index < m_mapping.headerRow; ++index) {
            QStringList cells = m_table.rows[index].cells;
            cells.removeAll(QString());
            for (qsizetype at = 0; at + 1 < cells.size(); ++at) {
                if (caseFieldTitled(cells[at]) == CaseField::Title)
                    return cells[at + 1].simplified();
            }
        }
        return {};
    }

    QString nameOf(const CaseRows& testCase)
    {
        QString name = testCase.title.isEmpty() ? testCase.id : testCase.title;
        if (name.isEmpty() && m_cases.size() == 1)
            name = titleAboveHeader();
        if (name.isEmpty())
            return caseOfItsOwn(m_file, std::ssize(m_content.corpus.steps) + 1);
        const QString title = name;
        for (const QString& mark : {testCase.id, testCase.section, m_table.sheet}) {
            if (m_names.contains(name) && !mark.isEmpty() && mark != title)
                name = distinctCaseName(title, mark);
        }
        while (m_names.contains(name))
            name = distinctCaseName(title, QString::number(++m_namesakes[title] + 1));
        m_names.insert(name);
        return name;
    }

    const Table& m_table;
    const TableMapping& m_mapping;
    CaseCells m_columns;
    const CorpusFile& m_file;
    FileContent& m_content;

    std::vector<CaseRows> m_cases;
    std::size_t m_current = 0;
    QHash<QString, std::size_t> m_places;
    QSet<QString> m_names;
    QHash<QString, int> m_namesakes;
};

} // namespace

void readCaseRows(const Table& table, const TableMapping& mapping, const CorpusFile& file, FileContent& content)
{
    CaseTableReader(table, mapping, file, content).read();
}

} // namespace tl
