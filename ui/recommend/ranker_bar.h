#pragma once

#include "core/recommend/answer.h"

#include <QWidget>

class QCheckBox;
class QComboBox;

namespace tl {

/// The switches for the ranker and the meta-paths. They are also the key to the colours of the score bars.
class RankerBar : public QWidget {
    Q_OBJECT

public:
    RankerBar();

    RecommendOptions options() const;

signals:
    void changed();

private:
    QComboBox* m_ranker;
    ByPathKind<QCheckBox*> m_follow;
};

} // namespace tl
