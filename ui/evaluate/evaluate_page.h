#pragma once

#include "ui/session/page.h"

class QLabel;

namespace tl {

class Banner;
struct ProjectEvaluation;

/// How well recommendation works on this project's own history, or on a file of queries.
class EvaluatePage : public Page {
public:
    explicit EvaluatePage(Session& session);

    QList<QAction*> exportActions() const override;

protected:
    void refresh(Topics changed) override;

private:
    /// With no file, test files of the history are held out.
    void evaluate(const QString& queryFile);
    void evaluateFile();
    void showEvaluation();
    void showState();
    void exportJson();

    QLabel* m_summary;
    Banner* m_banner;
    QAction* m_export;
    QWidget* m_report = nullptr;
    std::shared_ptr<const ProjectEvaluation> m_result;
    /// What the result was measured on.
    std::weak_ptr<const Knowledge> m_measured;
    Task m_evaluating;
};

} // namespace tl
