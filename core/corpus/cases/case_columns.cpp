#include "core/corpus/cases/case_columns.h"

#include "core/base/tr.h"
#include "core/corpus/cases/column_titles.h"
#include "core/corpus/cases/list_marker.h"
#include "core/corpus/records/fields.h"
#include "core/corpus/tidy.h"

#include <QRegularExpression>

#include <span>

namespace tl {

namespace {

constexpr std::size_t sampledRows = 200;

/// Gives the columns below one header row their roles.
class RoleFinder {
public:
    RoleFinder(const Table& table, std::size_t row, const SourceSettings& settings)
        : m_settings(settings), m_fields(recordLayout(SourceKind::History).fields),
          m_rows(std::span(table.rows).subspan(row + 1, std::min(table.rows.size() - row - 1, sampledRows))),
          m_mapping{.kind = SourceKind::History, .headerRow = row}
    {
        const QStringList& titles = table.rows[row].cells;
        std::ranges::transform(titles, std::back_inserter(m_meanings), meaningOfTitle);
        for (const RecordField& field : m_fields) {
            const QString choice = settings.columns.value(field.name());
            m_mapping.columns.push_back(chosenColumns(choice, titles));
            m_lacksChoice |= !choice.isEmpty() && m_mapping.columns.back().isEmpty();
            m_chosenByTitle += !m_mapping.columns.back().isEmpty() && !choice.front().isDigit();
            m_taken += m_mapping.columns.back();
        }
    }

    /// How much the row looks like a header: the number of roles that it names, and most of all the steps'.
    int likeness() const
    {
        QList<CaseField> fields;
        for (const TitleMeaning& meaning : m_meanings) {
            if (meaning.field && !fields.contains(*meaning.field))
                fields.append(*meaning.field);
        }
        const int likeness = static_cast<int>(fields.size()) + 2 * (m_chosenByTitle + fields.contains(CaseField::Step));
        return m_lacksChoice ? 0 : likeness;
    }

    TableMapping find()
    {
        using enum CaseField;
        correctTitlesByCells();
        for (const CaseField field : {Step, Expected})
            assign(field);
        const bool speaksOfCases = hasStepNumbers() || std::ranges::any_of(m_meanings, &TitleMeaning::isOnlyOfCases);
        if (isOpen(Step) && speaksOfCases)
            guessSteps();
        for (const CaseField field : {Title, Id, Number, Section, Functions, Role, Code})
            assign(field);

        m_mapping.isComplete = !m_lacksChoice && !columnsOf(Step).isEmpty();
        for (const CaseField field : {Title, Id, Step, Expected, Functions}) {
            const QList<int>& columns = columnsOf(field);
            m_mapping.evidence += m_mapping.isComplete && !columns.isEmpty() && isTelling(columns.first());
        }
        const bool namesCases =
            !columnsOf(Id).isEmpty() || std::ranges::any_of(m_meanings, [](const TitleMeaning& meaning) {
                return meaning.field == Title && !meaning.isDescription;
            });
        m_mapping.evidence =
            std::max(m_mapping.evidence, speaksOfCases && (namesCases || m_mapping.isComplete) ? 1 : 0);
        return m_mapping;
    }

private:
    QList<int>& columnsOf(CaseField field) { return m_mapping.columns[static_cast<int>(field)]; }

    bool isOpen(CaseField field)
    {
        return columnsOf(field).isEmpty() && !m_settings.columns.contains(m_fields[static_cast<int>(field)].name());
    }

    bool hasStepNumbers() const { return std::ranges::count(m_meanings, CaseField::Number, &TitleMeaning::field) > 0; }

    bool isTelling(int column) const { return std::cmp_less(column, m_meanings.size()) && !m_meanings[column].isVague; }

    /// Of the column's filled cells; -1 if there are none.
    double shareOf(int column, const auto& condition) const
    {
        int filled = 0;
        int fitting = 0;
        for (const Row& row : m_rows) {
            if (const QString cell = row[column].trimmed(); !cell.isEmpty()) {
                ++filled;
                fitting += condition(cell) ? 1 : 0;
            }
        }
        return filled == 0 ? -1 : static_cast<double>(fitting) / filled;
    }

    bool mostlyHolds(int column, const QRegularExpression& pattern) const
    {
        constexpr double most = 0.7;
        return shareOf(column, [&](const QString& cell) { return cell.contains(pattern); }) >= most;
    }

    bool isBlank(int column) const
    {
        return shareOf(column, [](const QString&) { return true; }) < 0;
    }

    /// "Test Step" may only count the rows, and "Result" may say how the last run went. In a test manager's export,
    /// "Keywords" are tags, and "Role" is the user's.
    void correctTitlesByCells()
    {
        static const QRegularExpression number(uR"(^(step|步骤)?\s*#?\d+(\.\d+)*[.)、]?$)"_s,
                                               QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression verdict(
            uR"(^(pass(ed)?|fail(ed|ure)?|success|n?ok|ng|[pf]|n/?a|blocked|skip(ped)?|untested|not (run|tested|executed))"
            uR"(|[不未]?通过|成功|失败|阻塞|未执行)$)"_s,
            QRegularExpression::CaseInsensitiveOption);
        const bool isExport = std::ranges::any_of(
            m_meanings, [](const TitleMeaning& meaning) { return meaning.isOnlyOfCases && !meaning.field; });
        const auto isRole = [](const QString& cell) { return roleNamed(cell) != StepRole::Unknown; };
        for (int column = 0; TitleMeaning & meaning : m_meanings) {
            if (meaning.field == CaseField::Step && mostlyHolds(column, number))
                meaning = {.field = CaseField::Number, .rank = meaning.rank};
            else if ((meaning.field == CaseField::Expected && meaning.isVague && mostlyHolds(column, verdict)) ||
                     (meaning.field == CaseField::Functions && meaning.isVague && isExport) ||
                     (meaning.field == CaseField::Role && isExport && shareOf(column, isRole) == 0))
                meaning = {};
            ++column;
        }
    }

    /// The column with the best title among those that are filled. Steps and results can have several.
    void assign(CaseField field)
    {
        if (!isOpen(field))
            return;
        const bool takesSeveral = m_fields[static_cast<int>(field)].takesSeveral;
        QList<int>& columns = columnsOf(field);
        QList<int> rivals;
        for (int column = 0; std::cmp_less(column, m_meanings.size()); ++column) {
            if (m_meanings[column].field == field && !m_taken.contains(column))
                (m_meanings[column].form == TitleMeaning::Usual ? rivals : columns).append(column);
        }
        if (!rivals.isEmpty()) {
            const int best = std::ranges::min(rivals, {}, [&](int column) {
                const TitleMeaning& meaning = m_meanings[column];
                // An empty "Expected" is not to be filled from "Result".
                return std::tuple(takesSeveral && meaning.isVague && field == CaseField::Expected, isBlank(column),
                                  meaning.rank);
            });
            const auto isSeparate = [&](int column) { return m_meanings[column].form == TitleMeaning::Separate; };
            const bool isNeeded = !m_meanings[best].isVague || std::ranges::none_of(columns, isSeparate);
            for (const int column : rivals) {
                if (isNeeded && (takesSeveral ? m_meanings[column].rank == m_meanings[best].rank : column == best))
                    columns.append(column);
            }
        }
        std::ranges::sort(columns);
        m_taken += columns;
    }

    /// With no title for steps, they are the one column of numbered lists, or else a description beside results or
    /// numbers.
    void guessSteps()
    {
        constexpr double leastShareOfLists = 0.5;
        const auto isList = [](const QString& cell) {
            const ListMarker marker = markerAtStart(cell);
            return marker.number == 1 && !marker.isDoubtful && marker.end < cell.size();
        };
        QList<int> lists;
        QList<int> descriptions;
        for (int column = 0; std::cmp_less(column, m_meanings.size()); ++column) {
            const TitleMeaning& meaning = m_meanings[column];
            if (m_taken.contains(column) || (meaning.rank >= 0 && !meaning.isDescription))
                continue;
            if (shareOf(column, isList) >= leastShareOfLists)
                lists.append(column);
            else if (meaning.isDescription && (hasStepNumbers() || !columnsOf(CaseField::Expected).isEmpty()) &&
                     !isBlank(column))
                descriptions.append(column);
        }
        if (const QList<int>& found = lists.isEmpty() ? descriptions : lists; found.size() == 1) {
            m_taken += columnsOf(CaseField::Step) = found;
            m_mapping.isGuessed = true;
        }
    }

    const SourceSettings& m_settings;
    const std::vector<RecordField>& m_fields;
    std::span<const Row> m_rows;
    TableMapping m_mapping;
    std::vector<TitleMeaning> m_meanings;
    QList<int> m_taken;
    int m_chosenByTitle = 0;
    bool m_lacksChoice = false;
};

} // namespace

std::optional<CaseField> caseFieldTitled(const QString& title)
{
    return meaningOfTitle(title).field;
}

bool holdsSeparateSteps(const QString& title)
{
    return meaningOfTitle(title).form == TitleMeaning::Separate;
}

TableMapping mapCaseColumns(const Table& table, const SourceSettings& settings)
{
    const std::size_t header = likelyHeaderRow(table);
    const auto isFull = [&](std::size_t row) {
        return 2 * filledCells(table.rows[row]) > filledCells(table.rows[header]);
    };
    std::optional<std::size_t> best;
    for (std::size_t row = 0, most = 0; row < std::min(table.rows.size(), mostTitleRows); ++row) {
        // One known word alone on a line is a title or a step, unless the table is hardly wider.
        if (const std::size_t likeness = RoleFinder(table, row, settings).likeness();
            likeness > most && (row == 0 || filledCells(table.rows[row]) > 1 || isFull(row))) {
            most = likeness;
            best = row;
        }
    }
    return RoleFinder(table, best.value_or(header), settings).find();
}

} // namespace tl
