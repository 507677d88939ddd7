#pragma once

#include "ui/session/session.h"
#include "ui/widgets/empty_state.h"

class QStackedLayout;

namespace tl {

/// One of the window's screens. It is made when a project opens and destroyed when that closes.
class Page : public QWidget {
    Q_OBJECT

public:
    Page(Session& session, Screen screen);

    /// Shows what the link names. The page is visible by then, but its data may still be on the way.
    virtual void open(const Link& link);
    /// Where Back should return to.
    virtual Link place() const;
    /// For File > Export: the page's own exports, and one for each table that is shown.
    virtual QList<QAction*> exportActions() const;
    QList<QAction*> tableExports() const;

protected:
    Session& session() const { return m_session; }
    /// Lay the screen out in this. Its focus proxy gets the keyboard when the screen is chosen.
    QWidget* content() const { return m_content; }

    /// Called only while the page is visible, with all that has changed since the last call: at first, everything.
    virtual void refresh(Topics changed) = 0;

    void showContent();
    void showEmpty(const QString& iconName, const QString& title, const QString& text,
                   const std::vector<EmptyState::Button>& buttons = {});
    /// For an empty screen whose need is an import.
    std::vector<EmptyState::Button> importButtons() const;
    /// While there is no snapshot yet.
    void showLoading();

    void showEvent(QShowEvent* event) override;

private:
    void catchUp();

    Session& m_session;
    Screen m_screen;
    QWidget* m_content;
    EmptyState* m_empty;
    QStackedLayout* m_stack;
    Topics m_unseen = Topic::Corpus | Topic::Review | Topic::Runs | Topic::Snapshot;
};

} // namespace tl
