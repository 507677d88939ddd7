#include "ui/drafts/backlog.h"

#include "core/writing/recommend.h"

namespace tl {

namespace {

struct LoadedBacklog {
    WorkedCases worked;
    std::vector<BacklogCase> cases;
    Drafter drafter;
};

} // namespace

Backlog::Backlog(Session& session, QWidget* owner) : m_session(session), m_loading(session.jobs(), owner)
{
    connect(&session, &Workspace::weightsLearned, this, [this] {
        if (m_drafter || m_loading.isRunning())
            reload();
    });
}

void Backlog::reload()
{
    m_loading.start(
        {},
        [snapshot = m_session.snapshot(), path = m_session.path(), known = m_worked](const Progress& progress) {
            const WorkedCases worked = known ? *known : loadWorkedCases(ProjectFile::open(path));
            return LoadedBacklog{worked, backlogOf(*snapshot->corpus, worked, progress),
                                 Drafter(snapshot->recommender())};
        },
        [this](LoadedBacklog loaded) {
            m_worked = std::move(loaded.worked);
            m_cases = std::move(loaded.cases);
            m_session.jobs().discard(
                std::make_shared<std::optional<Drafter>>(std::exchange(m_drafter, loaded.drafter)));
            announceList();
            emit drafterChanged();
        });
}

void Backlog::change(const QString& label, const BacklogCase& changed, const std::vector<CaseStep>& history)
{
    const int index = indexOf(changed.name);
    const BacklogCase before = index < 0 ? BacklogCase{changed.name} : m_cases[index];
    const auto write = [changed, history, recommender = m_drafter->recommender()](ProjectFile& project) {
        saveWorkedCase(project, changed);
        if (!history.empty())
            recordCase(project, recommender, history);
    };
    m_session.edit({label, history.empty() ? Topics() : Topic::Corpus, write, [this, before] { take(before); },
                    [this, changed] { take(changed); }});
    take(changed);
}

void Backlog::forgetFile(const QString& name)
{
    BacklogCase unsaved = m_cases[indexOf(name)];
    unsaved.file.clear();
    take(unsaved);
}

void Backlog::take(const BacklogCase& changed)
{
    m_worked->insert(changed.name, changed);
    if (m_loading.isRunning())
        reload();
    const int index = indexOf(changed.name);
    if (index >= 0 && !changed.content.steps.empty()) {
        m_cases[index] = changed;
    } else if (index >= 0) {
        m_cases.erase(m_cases.begin() + index);
        announceList();
    } else if (changed.isTyped()) {
        m_cases.push_back(changed);
        announceList();
    }
    emit caseChanged(changed.name);
}

void Backlog::announceList()
{
    m_indexes.clear();
    for (int index = 0; const BacklogCase& manual : m_cases)
        m_indexes.insert(manual.name, index++);
    emit listChanged();
}

} // namespace tl
