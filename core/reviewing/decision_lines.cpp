#include "core/reviewing/decision_lines.h"

#include "core/base/tr.h"
#include "core/reviewing/questions/questions.h"
#include "core/reviewing/review.h"
#include "core/store/function_references.h"
#include "core/store/review_store.h"
#include "core/text/key_map.h"
#include "core/text/tokens.h"

#include <QRegularExpression>

namespace tl {
namespace {

bool isNoDecision(const QString& line)
{
    static const QRegularExpression commentOrMarker(uR"(^\s*(#|$)|^(<{7}|={7}|>{7}|\|{7}))"_s);
    return line.contains(commentOrMarker);
}

QString joinFields(QStringList fields)
{
    fields.replaceInStrings(u"\\"_s, u"\\\\"_s).replaceInStrings(u"|"_s, u"\\|"_s);
    fields.replaceInStrings(u"\n"_s, u"\\n"_s).replaceInStrings(u"\r"_s, u"\\r"_s);
    const QString line = fields.join(u" | "_s).trimmed();
    return isNoDecision(line) ? u'\\' + line : line;
}

QStringList splitFields(const QString& line)
{
    QStringList fields = {QString()};
    for (qsizetype at = 0; at < line.size(); ++at) {
        if (line[at] == u'\\' && at + 1 < line.size()) {
            const QChar next = line[++at];
            fields.back() += next == u'n' ? QChar(u'\n') : next == u'r' ? QChar(u'\r') : next;
        } else if (line[at] == u'|') {
            fields.append(QString());
        } else {
            fields.back() += line[at];
        }
    }
    for (QString& field : fields)
        field = field.trimmed();
    return fields;
}

DecisionLine lineOf(const Decision& decision)
{
    const QString verdict = nameOf(decision.state == TermState::Rejected ? decision.state : TermState::Accepted);
    return {joinFields({decision.term, nameOf(decision.state)}), termKey(decision.term), verdict, {{decision}, {}}};
}

DecisionLine lineOf(const RelationEdit& edit)
{
    QStringList fields = {edit.source.name, edit.removed ? u"unrelated"_s : nameOf(edit.kind), edit.target.name};
    QString verdict = fields[1];
    if (edit.isMeaning())
        fields = {edit.target.name, u"means"_s, edit.source.name};
    else if (edit.source.kind != NodeKind::Concept || edit.target.kind != NodeKind::Concept)
        fields << nameOf(edit.kind) << nameOf(edit.source.kind) << edit.source.owner << nameOf(edit.target.kind)
               << edit.target.owner;
    else if (edit.kind == RelationKind::Hyponym && !edit.removed)
        verdict += QString::number(termKey(edit.source.name));
    else if (fields[2].compare(fields[0], Qt::CaseInsensitive) < 0)
        fields.swapItemsAt(0, 2);
    return {joinFields(fields), pairKey(edit.source, edit.target), verdict, {{}, {edit}}};
}

DecisionLine lineOf(const Dismissal& dismissal)
{
    return {joinFields(QStringList{dismissal.terms.first(), u"not "_s + dismissal.kind} + dismissal.terms.mid(1)),
            dismissal.key(),
            {},
            {{}, {}, false, {dismissal}}};
}

DecisionLine lineOf(const PlumbingMark& mark, const QDir& folder)
{
    const QString text = mark.folder.isEmpty()
                             ? joinFields({mark.name, u"plumbing"_s})
                             : joinFields({folder.relativeFilePath(mark.folder), u"plumbing folder"_s});
    return {text, hashText(text), {}, {}, mark};
}

std::optional<RelationEdit> editOf(const QStringList& fields, const QString& verb, const Location& at)
{
    constexpr int fieldsOfEdge = 8;
    const bool isRemoval = verb == u"unrelated";
    if (isRemoval && fields.size() == fieldsOfEdge) {
        const qsizetype kind = relationKindNames().indexOf(fields[3]);
        const qsizetype source = nodeKindNames().indexOf(fields[4]);
        const qsizetype target = nodeKindNames().indexOf(fields[6]);
        if (std::min({kind, source, target}) < 0)
            return {};
        return RelationEdit{static_cast<RelationKind>(kind),
                            {static_cast<NodeKind>(source), fields[0], fields[5]},
                            {static_cast<NodeKind>(target), fields[2], fields[7]},
                            true};
    }
    if (fields.size() != 3 || fields[2].isEmpty())
        return {};
    if (verb == u"means")
        return meaningEdit(fields[0], fields[2], at);
    for (const RelationKind kind : {RelationKind::Association, RelationKind::Synonym, RelationKind::Hyponym}) {
        if (isRemoval || verb == nameOf(kind))
            return RelationEdit{kind,
                                {NodeKind::Concept, checkedTerm(fields[0], at)},
                                {NodeKind::Concept, checkedTerm(fields[2], at)},
                                isRemoval};
    }
    return {};
}

DecisionLine parseLine(const QString& line, const Location& at, const QDir& folder)
{
    const QStringList fields = splitFields(line);
    const QString verb = fields.value(1).simplified().toLower();
    const qsizetype state = termStateNames().indexOf(verb);
    if (fields.size() == 2 && state > 0)
        return lineOf(Decision{checkedTerm(fields[0], at), static_cast<TermState>(state)});
    if (fields.size() == 2 && verb == u"plumbing" && !fields[0].isEmpty())
        return lineOf(PlumbingMark{fields[0]}, folder);
    if (fields.size() == 2 && verb == u"plumbing folder" && !fields[0].isEmpty())
        return lineOf(PlumbingMark{.folder = QDir::cleanPath(folder.absoluteFilePath(fields[0]))}, folder);
    if (verb.startsWith(u"not ") && questionKindNames().contains(verb.sliced(4)))
        return lineOf(Dismissal{verb.sliced(4), QStringList(fields[0]) + fields.mid(2)});
    if (const std::optional<RelationEdit> edit = editOf(fields, verb, at))
        return lineOf(*edit);
    throw Error(Tr::tr("This is no decision. A line reads like “tunnel | accepted” or “spigot | synonym | valve”."),
                at.file, at.line);
}

void append(Review& review, const Review& more)
{
    std::ranges::copy(more.decisions, std::back_inserter(review.decisions));
    std::ranges::copy(more.relations, std::back_inserter(review.relations));
    std::ranges::copy(more.dismissals, std::back_inserter(review.dismissals));
}

} // namespace

DecisionLines decisionLinesOf(const ProjectFile& project, const QDir& folder)
{
    const Review review = loadReview(project);
    std::vector<DecisionLine> lines;
    const auto addAll = [&](const auto& entries, const auto&... more) {
        for (const auto& entry : entries)
            lines.push_back(lineOf(entry, more...));
    };
    addAll(review.decisions);
    addAll(review.relations);
    addAll(review.dismissals);
    addAll(loadPlumbing(project), folder);
    return bySubject(lines);
}

std::vector<DecisionLine> parseDecisionLines(const QString& text, const QString& file, const QDir& folder)
{
    std::vector<DecisionLine> lines;
    for (int number = 0; const QString& line : text.split(u'\n')) {
        if (++number; !isNoDecision(line))
            lines.emplace_back(parseLine(line, {file, number}, folder)).number = number;
    }
    return lines;
}

DecisionLines bySubject(const std::vector<DecisionLine>& lines)
{
    DecisionLines found;
    for (const DecisionLine& line : lines)
        found.try_emplace(line.subject, line);
    return found;
}

QString decisionText(const DecisionLines& lines, QStringList others)
{
    for (const auto& [subject, line] : lines)
        others.append(line.text);
    std::ranges::sort(others, {}, [](const QString& line) { return std::pair(line.toCaseFolded(), line); });
    others.removeDuplicates();
    return others.isEmpty() ? QString() : others.join(u'\n') + u'\n';
}

bool agreeOn(quint64 subject, const DecisionLines& one, const DecisionLines& other)
{
    if (!one.contains(subject) || !other.contains(subject))
        return one.contains(subject) == other.contains(subject);
    return one.at(subject).verdict == other.at(subject).verdict;
}

std::vector<quint64> subjectsThatDiffer(const DecisionLines& one, const DecisionLines& other)
{
    std::vector<quint64> subjects;
    for (const auto& [subject, line] : one) {
        if (!agreeOn(subject, one, other))
            subjects.push_back(subject);
    }
    for (const auto& [subject, line] : other) {
        if (!one.contains(subject))
            subjects.push_back(subject);
    }
    return subjects;
}

void adoptDecisions(ProjectFile& project, const std::vector<quint64>& subjects, const DecisionLines& present,
                    const DecisionLines& wanted)
{
    project.write([&] {
        Review withdrawn;
        Review added;
        for (const quint64 subject : subjects) {
            const bool isWanted = wanted.contains(subject);
            if (!isWanted && !present.contains(subject))
                continue;
            const DecisionLine& line = (isWanted ? wanted : present).at(subject);
            append(isWanted ? added : withdrawn, line.review);
            if (std::optional<PlumbingMark> mark = line.mark) {
                if (isWanted && mark->folder.isEmpty())
                    mark->identity = identityOfFunction(project, mark->name);
                markPlumbing(project, *mark, isWanted);
            }
        }
        withdrawReview(project, withdrawn);
        appendReview(project, added);
    });
}

} // namespace tl
