#pragma once

#include "core/localize/localization.h"

#include <QWidget>

namespace tl {

/// A picture of a localization, which does its work only while it can be seen.
class SnapshotChart : public QWidget {
    Q_OBJECT

public:
    /// Not null.
    void setLocalization(LocalizationPtr localization);

signals:
    /// Indexes into the snapshot's run.
    void testActivated(int test);
    void lineActivated(int line);
    void fileActivated(int file);

protected:
    /// Null until one is set.
    const LocalizationPtr& localization() const { return m_localization; }
    virtual void refresh() = 0;
    void showEvent(QShowEvent* event) override;

private:
    void catchUp();

    LocalizationPtr m_localization;
    bool m_isStale = false;
};

} // namespace tl
