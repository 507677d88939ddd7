#pragma once

#include "core/corpus/corpus.h"

#include <functional>
#include <memory>

class QWidget;

namespace tl {

/// Opens a dialog that lists every function, and returns at once. `done` runs only on OK, with at least one name.
void pickFunctions(QWidget* parent, const std::shared_ptr<const Corpus>& corpus, const QString& step,
                   std::function<void(const QStringList& names)> done);

} // namespace tl
