#pragma once

#include <QSize>
#include <QString>

#include <functional>

class QMenu;
class QPainter;
class QWidget;

namespace tl {

/// Something that can draw itself, at size(), on any painter.
struct Picture {
    /// The start of the file's name.
    QString title;
    std::function<QSize()> size;
    std::function<void(QPainter&)> paint;
};

/// A menu, owned by `parent`, that saves the picture as PNG or SVG or copies it.
/// Its actions are named exportPng, exportSvg and copyPicture.
QMenu* pictureMenu(QWidget* parent, const Picture& picture);

} // namespace tl
