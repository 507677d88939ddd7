#include "ui/drafts/open_case.h"

#include <QFileInfo>

namespace tl {

namespace {

void putValue(StepToDraft& step, const QString& parameter, const QString& code)
{
    if (code.isEmpty())
        step.values.remove(parameter);
    else
        step.values.insert(parameter, code);
}

} // namespace

OpenCase::OpenCase(Backlog& backlog, QWidget* owner)
    : m_backlog(backlog), m_drafting(backlog.session().jobs(), owner), m_saving(backlog.session().jobs(), owner)
{
    connect(&backlog, &Backlog::drafterChanged, this, &OpenCase::redraft);
    connect(&backlog, &Backlog::caseChanged, this, [this](const QString& name) {
        if (name == m_name)
            redraft();
    });
}

void OpenCase::open(const QString& name)
{
    m_name = name;
    m_drafting.cancel();
    m_draft.reset();
    m_lines.clear();
    emit drafted();
    redraft();
}

void OpenCase::redraft()
{
    if (m_backlog.indexOf(m_name) < 0)
        return;
    // No choice may be made in the draft of a case that has been rewritten.
    if (m_draft &&
        !std::ranges::equal(m_draft->steps(), manual().content.steps, {}, &DraftedStep::text, &StepToDraft::text))
        open(m_name);
    else
        draftFrom(manual());
}

void OpenCase::draftFrom(const BacklogCase& manual)
{
    using Drafted = std::pair<CaseDraftPtr, std::vector<SourceLine>>;
    m_drafting.start(
        Tr::tr("Drafting the case"),
        [drafter = *m_backlog.drafter(), manual](const Progress& progress) {
            const auto made = std::make_shared<const CaseDraft>(draftCase(drafter, manual, progress));
            return Drafted(made, colouredSource(made->draft.text.split(u'\n'), made->draft.path, progress));
        },
        [this, wasDone = manual.isDone()](Drafted made) {
            m_backlog.session().jobs().discard(std::exchange(m_draft, made.first));
            m_lines = std::move(made.second);
            emit drafted();
            if (wasDone && !m_draft->isSaved)
                m_backlog.forgetFile(m_name);
        });
}

// The draft may be a keystroke behind the choices.
QStringList OpenCase::functionsOf(int step) const
{
    return manual().content.steps.at(step).functions.value_or(m_draft->steps()[step].functions);
}

void OpenCase::pick(int step, const QStringList& functions)
{
    change(functions.isEmpty() ? Tr::tr("No code") : Tr::tr("Pick the functions"), step,
           [&](StepToDraft& changed) { chooseFunctions(changed, functionsOf(step), functions); });
}

void OpenCase::toggle(int step, const QString& function)
{
    // A guess that is in doubt is no choice to add to.
    const bool isGuess = !manual().content.steps.at(step).functions && !m_draft->steps()[step].doubt.isEmpty();
    QStringList functions = isGuess ? QStringList() : functionsOf(step);
    if (functions.removeAll(function) == 0)
        functions.append(function);
    pick(step, functions);
}

void OpenCase::tryValue(int step, const QString& parameter, const QString& code)
{
    BacklogCase tried = manual();
    tried.file.clear();
    putValue(tried.content.steps.at(step), parameter, code);
    draftFrom(tried);
}

void OpenCase::setValue(int step, const QString& parameter, const QString& code)
{
    change(Tr::tr("Set a value"), step, [&](StepToDraft& changed) { putValue(changed, parameter, code); });
}

void OpenCase::accept(int step)
{
    const DraftedStep& drafted = m_draft->steps()[step];
    change(Tr::tr("Accept the step"), step, [&](StepToDraft& changed) {
        if (!drafted.doubt.isEmpty()) {
            changed.functions = drafted.functions;
            return;
        }
        for (const DraftedValue& value : drafted.values) {
            if (value.isOpen)
                putValue(changed, value.parameter, value.code);
        }
    });
}

void OpenCase::reset(int step)
{
    change(Tr::tr("Reset the step"), step, [](StepToDraft& changed) { changed = {changed.text, changed.role}; });
}

void OpenCase::change(const QString& label, int step, const std::function<void(StepToDraft&)>& act)
{
    if (m_backlog.indexOf(m_name) < 0 || !m_draft)
        return;
    BacklogCase changed = manual();
    StepToDraft& target = changed.content.steps.at(step);
    const StepToDraft before = target;
    act(target);
    if (target.functions == before.functions && target.values == before.values) {
        redraft();
        return;
    }
    if (const QString file = std::exchange(changed.file, {}); !file.isEmpty())
        m_backlog.session().notify(
            Tr::tr("%1 stays as it is. Save writes the changed draft to a new file.").arg(QFileInfo(file).fileName()));
    m_backlog.change(label, changed);
}

void OpenCase::save(const QString& place, const std::function<void()>& next)
{
    if (m_saving.isRunning())
        return;
    m_saving.start(
        {},
        [drafter = *m_backlog.drafter(), manual = manual(), place](const Progress&) {
            return saveCase(drafter, manual, place);
        },
        [this, manual = manual(), next](const CaseDraft& saved) {
            BacklogCase done = manual;
            done.file = saved.draft.path;
            const std::vector<CaseStep> history = historyOf(manual, saved);
            m_backlog.change(Tr::tr("Record the case"), done, history);
            m_backlog.session().notify(
                (history.empty() ? Tr::tr("Saved %1.") : Tr::tr("Saved %1, and recorded your choices as history."))
                    .arg(done.file));
            if (next && m_name == done.name)
                next();
        });
}

} // namespace tl
