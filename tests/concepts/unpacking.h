#pragma once

#include "core/concepts/analysis_cache.h"

#include <QBuffer>

namespace tl::testing {

inline Analysis unpacked(QByteArray bytes)
{
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return unpackAnalysis(buffer);
}

} // namespace tl::testing
