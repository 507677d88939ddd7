#include "core/corpus/cases/case_rows.h"

#include "core/base/tr.h"
#include "core/corpus/cases/case_columns.h"
#include "core/corpus/cases/cell_markup.h"
#include "core/corpus/cases/list_marker.h"
#include "core/corpus/cases/step_cells.h"
#include "core/corpus/records/fields.h"
#include "core/corpus/records/json_records.h"
#include "core/corpus/tidy.h"

#include <QRegularExpression>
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

int numberIn(const QString& text)
{
    static const QRegularExpression digits(uR"(\d+)"_s);
    return text.isEmpty() ? 0 : digits.match(text).captured().toInt();
}

class CaseTableReader {
public:
    CaseTableReader(const Table& table, const TableMapping& mapping, const CorpusFile& file, FileContent& content)
        : m_table(table), m_mapping(mapping), m_titles(table.rows[mapping.headerRow].cells), m_file(file),
          m_content(content)
    {
        for (const CaseField field : {CaseField::Step, CaseField::Expected}) {
            for (const int column : columnsOf(field)) {
                if (holdsSeparateSteps(m_titles[column]))
                    m_separate.insert(column);
            }
        }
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
            if (!addSteps(testCase) && !(testCase.title + testCase.id).isEmpty())
                withoutSteps.push_back(&testCase);
        }
        if (!withoutSteps.empty()) {
            const CaseRows& first = *withoutSteps.front();
            m_content.warnings.emplace_back(
                Tr::tr("Cases with no steps are left out: %1. The first is “%2”.")
                    .arg(QString::number(withoutSteps.size()), first.title.isEmpty() ? first.id : first.title),
                m_file.path, first.rows.front()->line);
        }
    }

private:
    const QList<int>& columnsOf(CaseField field) const { return m_mapping.columns[static_cast<int>(field)]; }

    QString cellOf(const Row& row, CaseField field) const
    {
        return columnsOf(field).isEmpty() ? QString() : row[columnsOf(field).first()].trimmed();
    }

    /// The columns of steps or of results that count in this row.
    QList<int> filledColumns(const Row& row, CaseField field) const
    {
        QList<int> columns = columnsOf(field);
        columns.removeIf([&](int column) { return row[column].trimmed().isEmpty(); });
        const auto isSeparate = [&](int column) { return m_separate.contains(column); };
        if (std::ranges::any_of(columns, isSeparate))
            columns.removeIf(std::not_fn(isSeparate));
        return columns;
    }

    /// Whether the row's steps are a list from 1 on, as those of a whole case are.
    bool holdsWholeList(const Row& row) const
    {
        const QList<int> columns = filledColumns(row, CaseField::Step);
        const QString cell = columns.isEmpty() ? QString() : row[columns.first()].trimmed();
        return columns.size() > 1 || (markerAtStart(cell).number == 1 && splitStepList(cell, {}).size() > 1);
    }

    bool continues(const CaseRows& last, const CaseRows& next, const Row& row) const
    {
        const auto differ = [](const QString& old, const QString& given) { return !given.isEmpty() && given != old; };
        const int number = numberIn(cellOf(row, CaseField::Number));
        const int lastNumber = numberIn(cellOf(*last.rows.back(), CaseField::Number));
        const bool isUnnamed = next.title.isEmpty() && next.id.isEmpty();
        if (differ(last.title, next.title))
            return false;
        if (isUnnamed && (last.title + last.id).isEmpty())
            return number > lastNumber && lastNumber > 0;
        if (isUnnamed || (!next.id.isEmpty() && next.id == last.id))
            return true;
        if (!next.id.isEmpty()) {
            // An ID may count the rows, and not the cases.
            const bool countsRows = next.id.toInt() > 0 && !last.title.isEmpty() && !holdsWholeList(row);
            return (number > lastNumber && lastNumber > 0) ||
                   (countsRows && (next.title.isEmpty() || !columnsOf(CaseField::Functions).isEmpty()));
        }
        return !differ(last.section, next.section) && !(number == 1 && lastNumber > 0) &&
               !(holdsWholeList(row) && holdsWholeList(*last.rows.back()));
    }

    /// The rows of a case may lie apart if they have its ID. So may those of a table that names functions, which a
    /// program wrote, and where the title is an ID.
    void place(const Row& row)
    {
        CaseRows next{plainCellText(cellOf(row, CaseField::Title), m_file).simplified(), cellOf(row, CaseField::Id),
                      cellOf(row, CaseField::Section)};
        if (m_cases.empty() || !continues(m_cases[m_current], next, row)) {
            const bool isKnownAgain =
                !next.id.isEmpty() || (!next.title.isEmpty() && !columnsOf(CaseField::Functions).isEmpty());
            const QString key = next.id + u'\n' + next.title + u'\n' + next.section;
            m_current = isKnownAgain && !holdsWholeList(row) ? m_places.value(key, m_cases.size()) : m_cases.size();
            m_places.insert(key, m_current);
            if (m_current == m_cases.size())
                m_cases.push_back(std::move(next));
        }
        m_cases[m_current].rows.push_back(&row);
    }

    /// Across columns, a result belongs to the step with the number in its title, or else to the nearest on its left.
    std::vector<StepCells> cellsOf(const Row& row, bool withExpected) const
    {
        const QList<int> steps = filledColumns(row, CaseField::Step);
        std::vector<StepCells> cells(std::max<qsizetype>(steps.size(), 1));
        for (qsizetype at = 0; at < steps.size(); ++at)
            cells[at].actions = row[steps[at]].trimmed();
        for (const int column : withExpected ? filledColumns(row, CaseField::Expected) : QList<int>()) {
            const int number = steps.size() > 1 ? numberIn(m_titles[column]) : 0;
            auto step = std::ranges::find(steps, number, [&](int other) { return numberIn(m_titles[other]); });
            if (number == 0 || step == steps.end())
                step = std::ranges::upper_bound(steps, column) - (steps.isEmpty() || column < steps.first() ? 0 : 1);
            const bool isOverall = columnsOf(CaseField::Expected).size() == 1 && number == 0;
            QString& expected = (isOverall ? cells.back() : cells[step - steps.begin()]).expected;
            expected += (expected.isEmpty() ? u""_s : u"\n"_s) + row[column].trimmed();
        }
        return cells;
    }

    /// A result whose cell is merged down over several steps follows the last of them.
    int lastLineOfResult(const Row& row) const
    {
        const QList<int>& columns = columnsOf(CaseField::Expected);
        return columns.size() == 1 ? m_table.mergedDown.value({row.line, columns.first()}, row.line) : row.line;
    }

    void addRow(const Row& row, const std::vector<StepCells>& cells, LineBreaks breaks, std::vector<Step>& steps)
    {
        const Location location{m_file.path, row.line};
        const QString role = cellOf(row, CaseField::Role);
        Step step{{},
                  {},
                  splitList(cellOf(row, CaseField::Functions)),
                  readRole(role, location, m_content.warnings),
                  cellOf(row, CaseField::Code),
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
            const bool isMerged = lastLineOfResult(*row) > row->line;
            const std::vector<StepCells> cells = cellsOf(*row, !isMerged);
            const bool isWholeCase = testCase.rows.size() == 1 && cells.size() == 1 &&
                                     cellOf(*row, CaseField::Number).isEmpty() &&
                                     !m_separate.contains(filledColumns(*row, CaseField::Step).value(0, -1));
            addRow(*row, cells, isWholeCase ? LineBreaks::EndItems : LineBreaks::Wrap, steps);
            mergedResult = isMerged ? row : mergedResult;
            if (mergedResult && (row->line >= lastLineOfResult(*mergedResult) || row == testCase.rows.back())) {
                addRow({mergedResult->line}, {{{}, cellOf(*mergedResult, CaseField::Expected)}}, {}, steps);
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
    const QStringList& m_titles;
    const CorpusFile& m_file;
    FileContent& m_content;
    QSet<int> m_separate;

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
