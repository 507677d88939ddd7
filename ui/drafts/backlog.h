#pragma once

#include "core/backlog/readiness.h"
#include "ui/session/session.h"

namespace tl {

/// The project's manual cases, with the user's choices and the drafter. The screen's parts all show this.
class Backlog : public QObject {
    Q_OBJECT

public:
    Backlog(Session& session, QWidget* owner);

    Session& session() const { return m_session; }
    /// Takes the session's latest snapshot.
    void reload();
    /// It is empty until the cases have been loaded.
    const std::optional<Drafter>& drafter() const { return m_drafter; }
    const std::vector<BacklogCase>& cases() const { return m_cases; }
    /// −1 if there is none.
    int indexOf(const QString& name) const { return m_indexes.value(name, -1); }

    /// Adds or replaces a case, as an act that can be undone. A case with no steps is removed. The `history` is
    /// recorded in the same act.
    void change(const QString& label, const BacklogCase& changed, const std::vector<CaseStep>& history = {});
    /// For a case whose saved test turns out to be gone.
    void forgetFile(const QString& name);

signals:
    /// Cases have come or gone, so their indexes have changed.
    void listChanged();
    void caseChanged(const QString& name);
    void drafterChanged();

private:
    void take(const BacklogCase& changed);
    void announceList();

    Session& m_session;
    /// Read from the project once. From then on it runs ahead of the writes.
    std::optional<WorkedCases> m_worked;
    std::optional<Drafter> m_drafter;
    std::vector<BacklogCase> m_cases;
    QHash<QString, int> m_indexes;
    Task m_loading;
};

/// The place of a case in the window; with no name, that of the list. `step` counts from 1.
inline Link linkToCase(const QString& name = {}, int step = 0)
{
    return {Screen::Recommend, Link::Kind::Case, name, step};
}

} // namespace tl
