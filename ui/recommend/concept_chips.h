#pragma once

#include "core/writing/consultation.h"

#include <QWidget>

class QHBoxLayout;

namespace tl {

class Session;

/// The concepts that a step was linked to, and its unknown words, each of which a click makes a concept.
class ConceptChips : public QWidget {
public:
    explicit ConceptChips(Session& session);

    void showAnswer(const Consultation& consultation);

private:
    void addChip(const QString& text, const QString& toolTip, bool isConcept, const std::function<void()>& action);

    Session& m_session;
    QWidget* m_strip = nullptr;
};

} // namespace tl
