#include "core/reviewing/review_csv.h"

#include "core/base/csv.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/reviewing/review.h"
#include "core/text/key_map.h"

namespace tl {
namespace {

enum ReviewColumn { Term, State, Synonyms, Broader, Associations, Unrelated, RemovedEdge, Means, ColumnCount };

const QStringList& columnTitles()
{
    static const QStringList titles =
        u"term state synonyms broader associations unrelated removed_edge means"_s.split(u' ');
    return titles;
}

QString joinList(QStringList items)
{
    return items.replaceInStrings(u"\\"_s, u"\\\\"_s).replaceInStrings(u"|"_s, u"\\|"_s).join(u'|');
}

QStringList splitList(const QString& cell)
{
    QStringList items = {QString()};
    for (qsizetype at = 0; at < cell.size(); ++at) {
        if (cell[at] == u'\\' && at + 1 < cell.size() && (cell[at + 1] == u'|' || cell[at + 1] == u'\\'))
            items.back() += cell[++at];
        else if (cell[at] == u'|')
            items << QString();
        else
            items.back() += cell[at];
    }
    return items;
}

ReviewColumn columnOf(const RelationEdit& edit)
{
    if (edit.isMeaning())
        return Means;
    if (edit.source.kind != NodeKind::Concept || edit.target.kind != NodeKind::Concept)
        return RemovedEdge;
    if (edit.removed)
        return Unrelated;
    return edit.kind == RelationKind::Synonym ? Synonyms : edit.kind == RelationKind::Hyponym ? Broader : Associations;
}

QString edgeCell(const RelationEdit& edit)
{
    return joinList({nameOf(edit.kind), nameOf(edit.source.kind), edit.source.owner, edit.source.name,
                     nameOf(edit.target.kind), edit.target.owner, edit.target.name});
}

RelationEdit readEdgeCell(const QString& cell, const Location& at)
{
    constexpr int partCount = 7;
    const QStringList parts = splitList(cell);
    const qsizetype kind = relationKindNames().indexOf(parts.value(0));
    const qsizetype source = nodeKindNames().indexOf(parts.value(1));
    const qsizetype target = nodeKindNames().indexOf(parts.value(4));
    if (parts.size() != partCount || std::min({kind, source, target}) < 0)
        throw Error(Tr::tr("This removed edge is not as Testloom exported it."), at.file, at.line);
    return {static_cast<RelationKind>(kind),
            {static_cast<NodeKind>(source), parts[3], parts[2]},
            {static_cast<NodeKind>(target), parts[6], parts[5]},
            true};
}

/// A blank cell, like "pending", gives no opinion.
TermState readState(const QString& cell, const Location& at)
{
    const QString written = cell.trimmed().toLower();
    for (const TermState state : {TermState::Pending, TermState::Accepted, TermState::Rejected, TermState::Added}) {
        if (written.isEmpty() || nameOf(state) == written || nameOf(state) == written + u"ed"_s)
            return state;
    }
    throw Error(Tr::tr("'%1' is no state. Write one of: %2.").arg(cell, termStateNames().join(u", ")), at.file,
                at.line);
}

void readRelations(Review& review, const QString& term, const Row& row, const Location& at)
{
    for (const ReviewColumn column : {Synonyms, Broader, Associations, Unrelated}) {
        const RelationKind kind = column == Synonyms  ? RelationKind::Synonym
                                  : column == Broader ? RelationKind::Hyponym
                                                      : RelationKind::Association;
        for (const QString& other : splitList(row[column].replace(u'\n', u'|'))) {
            if (!other.trimmed().isEmpty() && termKey(other) != termKey(term))
                review.relations.push_back({kind,
                                            {NodeKind::Concept, term},
                                            {NodeKind::Concept, checkedTerm(other, at)},
                                            column == Unrelated});
        }
    }
    for (const QString& function : splitList(row[Means])) {
        if (!function.trimmed().isEmpty())
            review.relations.push_back(meaningEdit(term, function, at));
    }
}

/// The rows of an export, each cell as a list.
class Sheet {
public:
    explicit Sheet(const Candidates& candidates) : m_candidates(candidates.size())
    {
        for (const Candidate& candidate : candidates)
            m_candidates.add(candidate.key, &candidate);
    }

    std::array<QStringList, ColumnCount>& rowOf(const QString& term)
    {
        const TermKey key = termKey(term);
        const std::size_t place = m_places.insert(key, m_rows.size());
        if (place == m_rows.size()) {
            const Candidate* candidate = m_candidates.value(key);
            m_rows.push_back({QStringList{candidate ? candidate->term : term},
                              QStringList{nameOf(candidate ? candidate->state : TermState::Pending)}});
        }
        return m_rows[place];
    }

    void add(const RelationEdit& edit)
    {
        const ReviewColumn column = columnOf(edit);
        m_width = std::max<int>(m_width, column == Synonyms ? Broader : std::max<int>(column + 1, RemovedEdge));
        if (column == Means) {
            rowOf(edit.target.name)[Means] << edit.source.name;
            return;
        }
        if (column == RemovedEdge) {
            m_rows.emplace_back()[RemovedEdge] << edgeCell(edit);
            return;
        }
        rowOf(edit.source.name)[column] << edit.target.name;
        if (column == Synonyms)
            rowOf(edit.target.name)[column] << edit.source.name;
    }

    QByteArray toCsv() const
    {
        QByteArray csv = csvRow(columnTitles().first(m_width));
        for (const auto& row : m_rows) {
            QStringList cells;
            for (int column = 0; column < m_width; ++column)
                cells << (column == Term || column == RemovedEdge ? row[column].value(0) : joinList(row[column]));
            csv += csvRow(cells);
        }
        return csv;
    }

private:
    KeyMap<const Candidate*> m_candidates;
    KeyMap<std::size_t> m_places;
    std::vector<std::array<QStringList, ColumnCount>> m_rows;
    int m_width = Broader;
};

} // namespace

QByteArray exportReview(const Knowledge& knowledge)
{
    Sheet sheet(knowledge.candidates);
    for (const Decision& decision : knowledge.review.decisions)
        sheet.rowOf(decision.term);
    for (const RelationEdit& edit : knowledge.review.relations)
        sheet.add(edit);
    return sheet.toCsv();
}

Review readReview(const QString& path, const QString& encoding)
{
    std::vector<Column> columns;
    for (const QString& title : columnTitles())
        columns.push_back({{title}, columns.size() <= State});
    Review review;
    KeyMap<TermState> said;
    for (const Row& row : selectColumns(readCsv(path, encoding), columns)) {
        const Location at = {path, row.line};
        if (!row[RemovedEdge].isEmpty())
            review.relations.push_back(readEdgeCell(row[RemovedEdge], at));
        if (row.cells.mid(0, RemovedEdge).join(QString()).trimmed().isEmpty())
            continue;
        const Decision decision = {checkedTerm(row[Term], at), readState(row[State], at)};
        readRelations(review, decision.term, row, at);
        if (decision.state == TermState::Pending)
            continue;
        if (!isSameVerdict(said.insert(termKey(decision.term), decision.state), decision.state))
            throw Error(
                Tr::tr("An earlier row says the opposite of '%1', or of another form of it.").arg(decision.term), path,
                row.line);
        review.decisions.push_back(decision);
    }
    return settled(std::move(review));
}

} // namespace tl
