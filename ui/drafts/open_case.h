#pragma once

#include "ui/drafts/backlog.h"
#include "ui/drafts/draft_view.h"

namespace tl {

/// The case that the user works on. Each choice is saved in the project, and is followed by a new draft.
class OpenCase : public QObject {
    Q_OBJECT

public:
    OpenCase(Backlog& backlog, QWidget* owner);

    /// With no name, none is open.
    void open(const QString& name);
    const QString& name() const { return m_name; }
    const BacklogCase& manual() const { return m_backlog.cases()[m_backlog.indexOf(m_name)]; }
    /// Null until the first draft of this case is there.
    const CaseDraftPtr& draft() const { return m_draft; }
    const std::vector<SourceLine>& lines() const { return m_lines; }
    void redraft();

    void pick(int step, const QStringList& functions);
    void toggle(int step, const QString& function);
    /// Shows a value in the draft while it is typed, and saves nothing.
    void tryValue(int step, const QString& parameter, const QString& code);
    void setValue(int step, const QString& parameter, const QString& code);
    /// Takes the step's functions as they are drafted or, if those are settled, its open values.
    void accept(int step);
    void reset(int step);
    /// Writes the test at `place`, or where the draft says, and records its steps as history. Then `next` runs.
    void save(const QString& place, const std::function<void()>& next = {});

signals:
    void drafted();

private:
    void draftFrom(const BacklogCase& manual);
    QStringList functionsOf(int step) const;
    void change(const QString& label, int step, const std::function<void(StepToDraft&)>& act);

    Backlog& m_backlog;
    QString m_name;
    CaseDraftPtr m_draft;
    std::vector<SourceLine> m_lines;
    Task m_drafting;
    Task m_saving;
};

} // namespace tl
