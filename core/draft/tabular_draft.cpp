#include "core/base/source_text.h"
#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/code/languages/robot/rows.h"
#include "core/code/languages/robot/translations.h"
#include "core/draft/arguments.h"
#include "core/draft/doubts.h"
#include "core/draft/phrase_drafts.h"
#include "core/draft/planning.h"
#include "core/recommend/function_index.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace tl::drafting {
namespace {

const QString cellGap = u"    "_s;

/// A text as one cell, in which no variable, comment or escape begins.
QString escapedCell(const QString& text)
{
    static const QRegularExpression special(uR"((\\|[$@&%](?=\{)|^[#*|\[.]|=))"_s);
    return text.trimmed().isEmpty() ? u"${EMPTY}"_s : text.simplified().replace(special, uR"(\\1)"_s);
}

/// A row that begins at the margin, with the indented rows below it.
struct Block {
    QString section;
    std::vector<code::RobotRow> rows;

    const QString& name() const { return rows.front().cells.front(); }
};

std::vector<Block> blocksOf(const QString& path)
{
    std::vector<Block> blocks;
    QString section;
    for (code::RobotRow& row : code::robotRowsOf(sourceLines(path).join(u'\n'))) {
        if (row.cells.isEmpty() || (row.indented && blocks.empty()))
            continue;
        if (!row.indented && row.cells.front().startsWith(u'*'))
            section = code::robotHeader(row.cells.front().simplified().remove(u'*'));
        else
            (row.indented ? blocks.back() : blocks.emplace_back(Block{section, {}})).rows.push_back(std::move(row));
    }
    return blocks;
}

class TabularWriter {
public:
    TabularWriter(QString path, History& history) : m_path(std::move(path)), m_history(history) {}

    QString write(std::span<const CasePlan> cases, const QString& style, std::vector<DraftedCase>& drafted)
    {
        addSettings(style, true);
        for (const CasePlan& plan : cases) {
            m_tests << (m_tests.isEmpty() ? QStringList() : QStringList(QString())) << escapedCell(plan.title);
            DraftedCase& test = drafted.emplace_back(DraftedCase{plan.title, plan.title.simplified()});
            m_variables.clear();
            for (const StepPlan& step : plan.steps)
                test.steps.push_back(writeStep(step));
        }
        QString text;
        for (const QString& section : {u"Settings"_s, u"Variables"_s}) {
            if (const QStringList lines = m_sections.value(section.toLower()); !lines.isEmpty())
                text += u"*** %1 ***\n%2\n\n"_s.arg(section, lines.join(u'\n'));
        }
        text += u"*** Test Cases ***\n"_s;
        for (DraftedCase& test : drafted) {
            for (DraftedStep& step : test.steps) {
                step.line += int(text.count(u'\n'));
                step.lastLine += int(text.count(u'\n'));
            }
        }
        const QStringList keywords = m_sections.value(u"keywords"_s);
        return text + m_tests.join(u'\n') + u'\n' +
               (keywords.isEmpty() ? QString() : u"\n*** Keywords ***\n"_s + keywords.join(u"\n\n") + u'\n');
    }

private:
    const std::vector<Block>& blocks(const QString& file)
    {
        const auto [entry, isNew] = m_files.try_emplace(file);
        return isNew ? entry->second = blocksOf(file) : entry->second;
    }

    bool add(const QString& section, const QString& text)
    {
        const bool isNew = !m_sections[section].contains(text);
        if (isNew)
            m_sections[section].append(text);
        return isNew;
    }

    /// A model's file gives its imports, and the style's gives its set-ups too.
    void addSettings(const QString& file, bool isStyle)
    {
        for (const Block& block : blocks(file)) {
            const QString name = code::robotSetting(block.name());
            QStringList cells = block.rows.front().cells;
            const bool imports = name == u"library" || name == u"resource" || block.name() == u"Variables";
            if (block.section != u"settings" || cells.size() < 2 ||
                !(imports || (isStyle && (name.endsWith(u"setup") || name.endsWith(u"teardown")))))
                continue;
            if (const QFileInfo imported(QFileInfo(file).dir(), cells[1]); imports && imported.isFile())
                cells[1] = QFileInfo(m_path).dir().relativeFilePath(imported.filePath());
            if (add(block.section, cells.join(cellGap)))
                addWhatItNames(cells.join(cellGap), file);
        }
    }

    /// Copies the variables and keywords of a file that some lines name.
    void addWhatItNames(const QString& lines, const QString& file)
    {
        const QString loose = code::looseName(lines);
        for (const Block& block : blocks(file)) {
            static const QRegularExpression ornaments(uR"(^[$@&](?=\{)|\}\s*=?$|(?<=.)\$\{.*)"_s);
            const QString name = code::looseName(QString(block.name()).remove(ornaments));
            if ((block.section != u"variables" && block.section != u"keywords") || name.isEmpty() ||
                !loose.contains(name))
                continue;
            QStringList rows;
            for (const code::RobotRow& row : block.rows)
                rows.append((row.indented ? cellGap : QString()) + row.cells.join(cellGap));
            if (!m_copied.contains(block.section + name)) {
                m_copied.insert(block.section + name);
                add(block.section, rows.join(u'\n'));
                addWhatItNames(rows.join(u'\n'), file);
            }
        }
    }

    /// Copies the rows of the model's test that set the variables which a line uses, unless the draft has set them.
    void addProducers(const QString& line, const Step& model, int before)
    {
        static const QRegularExpression variable(uR"([$@&]\{(\w[\w ]*))"_s);
        const std::vector<Block>& all = blocks(model.location.file);
        const auto test = std::find_if(all.rbegin(), all.rend(), [&](const Block& block) {
            return block.rows.front().line <= model.location.line;
        });
        for (const QRegularExpressionMatch& match : variable.globalMatch(test == all.rend() ? QString() : line)) {
            const auto sets = [&](const code::RobotRow& row) {
                return row.line < before && row.indented &&
                       row.cells.front().mid(1).startsWith(u'{' + match.captured(1) + u'}');
            };
            const auto row = std::find_if(test->rows.rbegin(), test->rows.rend(), sets);
            if (row == test->rows.rend() || m_variables.contains(match.captured(1)))
                continue;
            m_variables.insert(match.captured(1));
            addProducers(row->cells.mid(1).join(cellGap), model, row->line);
            addRow(row->cells.join(cellGap) + cellGap + u"# "_s + Tr::tr("added"), model);
        }
    }

    void addRow(const QString& row, const Step& model)
    {
        static const QRegularExpression result(uR"(\G[$@&]\{([^}]*)\} ?=? *)"_s);
        for (const QRegularExpressionMatch& match : result.globalMatch(row))
            m_variables.insert(match.captured(1));
        addWhatItNames(row, model.location.file);
        m_rows.append(row);
    }

    /// Returns the model, if one serves.
    Model callByModel(const Function& function, const StepPlan& plan, DraftedStep& drafted)
    {
        std::pair<Model, Rephrasing> best;
        for (const Model& model : plan.models) {
            for (const Call& call :
                 languageOf(*model.step)->calls.isTabular ? unpackCalls(model.step->calls) : std::vector<Call>()) {
                QStringList cells = QStringList(call.results) << call.name;
                for (const Argument& argument : call.arguments)
                    cells.append(argument.keyword.isEmpty() ? argument.value
                                                            : argument.keyword + u'=' + argument.value);
                Rephrasing wording = call.function == function.name
                                         ? rephrased(cells.join(cellGap), model, *plan.step, escapedCell)
                                         : Rephrasing();
                if (call.function == function.name && (!best.first.step || wording.cost < best.second.cost))
                    best = {model, std::move(wording)};
            }
        }
        if (const Step* model = best.first.step) {
            addSettings(model->location.file, false);
            addProducers(best.second.line, *model, model->location.line);
            addRow(best.second.line, *model);
            for (DraftedValue& value : best.second.values)
                addValue(drafted, std::move(value), *plan.step);
        }
        return best.first;
    }

    void callAsDeclared(const Function& function, const StepPlan& plan, DraftedStep& drafted)
    {
        static const QRegularExpression embedded(uR"(\$\{[^}]*\})"_s);
        std::vector<Slot> places;
        places.reserve(function.parameters.size());
        for (const Parameter& parameter : function.parameters)
            places.push_back(slotOfParameter(function, parameter, m_history));
        fillSlots(places, StepWords(plan.step->text), StepWords({}));
        const bool isKeyword = code::languageNamed(function.language).library.definesKeywords;
        QString row = isKeyword ? function.signature.section(cellGap, 0, 0) : function.signature.section(u'(', 0, 0);
        row = row.isEmpty() ? escapedCell(function.name) : row;
        for (std::size_t at = 0, from = 0; at < places.size(); ++at) {
            const Parameter::Kind kind = function.parameters[at].kind;
            const Slot& slot = places[at];
            if (!slot.stated &&
                (slot.isOptional || kind == Parameter::Kind::Variadic || kind == Parameter::Kind::VariadicKeyword))
                continue;
            const bool isSet = m_variables.contains(slot.parameter);
            const QString code = addValue(drafted,
                                          {slot.parameter,
                                           slot.stated ? escapedCell(slot.stated->value)
                                           : isSet     ? u"${%1}"_s.arg(slot.parameter)
                                                       : u"${None}"_s,
                                           !slot.stated && !isSet},
                                          *plan.step)
                                     .code;
            if (const QRegularExpressionMatch match = embedded.match(row, qsizetype(from));
                kind == Parameter::Kind::Embedded && match.hasMatch()) {
                row.replace(match.capturedStart(), match.capturedLength(), code);
                from = match.capturedStart() + code.size();
            } else {
                row += cellGap + (slot.isOptional ? slot.parameter + u'=' : QString()) + code;
            }
        }
        const QString& file = function.location.file;
        const bool holdsTests = isKeyword && std::ranges::count(blocks(file), u"testcases"_s, &Block::section) > 0;
        if (holdsTests) {
            addSettings(file, false);
            addWhatItNames(row, file);
        } else if (!function.definition.identity.isEmpty()) {
            add(u"settings"_s,
                (isKeyword ? u"Resource"_s : u"Library"_s) + cellGap + QFileInfo(m_path).dir().relativeFilePath(file));
        } else {
            drafted.doubt = Tr::tr("No test shows how to reach “%1”.").arg(function.name);
        }
        m_rows.append(row);
    }

    DraftedStep writeStep(const StepPlan& plan)
    {
        DraftedStep drafted{.text = plan.step->text,
                            .answer = plan.answer,
                            .confidence = plan.isPicked() ? Confidence::High : plan.answer.confidence,
                            .line = int(m_tests.size()) + 1};
        Model first;
        for (const int place : plan.functions) {
            const Function& function = m_history.function(place);
            const Model model = callByModel(function, plan, drafted);
            if (!model.step)
                callAsDeclared(function, plan, drafted);
            first = drafted.functions.isEmpty() ? model : first;
            drafted.functions.append(function.name);
        }
        drafted.model = first.step ? first.step->location : Location();
        drafted.doubt = drafted.doubt.isEmpty() ? doubtAbout(plan, first) : drafted.doubt;
        QStringList lines = {u"# "_s + plan.step->text.simplified()};
        for (const QString& note : notesOn(drafted, plan, m_history))
            lines.append((lines.size() == 1 ? u"# TODO: "_s : u"# "_s) + note.simplified());
        if (!drafted.isSettled())
            lines.append(u"Fail"_s + cellGap + escapedCell(plan.step->text));
        for (const QString& line : lines + std::exchange(m_rows, {}))
            m_tests.append(cellGap + line);
        drafted.lastLine = int(m_tests.size());
        return drafted;
    }

    QString m_path;
    History& m_history;
    std::map<QString, std::vector<Block>> m_files;
    QHash<QString, QStringList> m_sections;
    QSet<QString> m_copied;
    QStringList m_tests;
    /// Those of the step and of the test that are being written.
    QStringList m_rows;
    QSet<QString> m_variables;
};

} // namespace

void writeTabularSuite(Draft& draft, std::span<const CasePlan> cases, const QString& style, History& history)
{
    draft.text = TabularWriter(draft.path, history).write(cases, style, draft.cases);
}

} // namespace tl::drafting
