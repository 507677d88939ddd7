#include "ui/widgets/picture_export.h"

#include "core/base/output.h"
#include "core/base/tr.h"
#include "ui/widgets/dialogs.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QMenu>
#include <QPainter>
#include <QSvgGenerator>

namespace tl {

namespace {

void paintOn(QPaintDevice& device, const Picture& picture)
{
    QPainter painter(&device);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.fillRect(QRect({}, picture.size()), QApplication::palette().base());
    picture.paint(painter);
}

QImage imageOf(const Picture& picture)
{
    constexpr double longestSide = 6000;
    const QSize size = picture.size();
    const double scale = std::min(2.0, longestSide / std::max({size.width(), size.height(), 1}));
    QImage image(size * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    paintOn(image, picture);
    return image;
}

void writePng(const Picture& picture, QIODevice& output)
{
    imageOf(picture).save(&output, "PNG");
}

void writeSvg(const Picture& picture, QIODevice& output)
{
    QSvgGenerator generator;
    generator.setOutputDevice(&output);
    generator.setResolution(QImage(1, 1, QImage::Format_RGB32).logicalDpiY());
    generator.setSize(picture.size());
    generator.setViewBox(QRect({}, picture.size()));
    paintOn(generator, picture);
}

void save(QWidget* parent, const Picture& picture, const QString& extension, void (*write)(const Picture&, QIODevice&))
{
    const QString path = askFileToSave(parent, Tr::tr("Export picture"), picture.title + '.' + extension,
                                       u"%1 (*.%2)"_s.arg(extension.toUpper(), extension));
    if (path.isEmpty())
        return;
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    write(picture, bytes);
    showingErrors(parent, [&] { saveFile(path, bytes.data()); });
}

} // namespace

QMenu* pictureMenu(QWidget* parent, const Picture& picture)
{
    auto* menu = new QMenu(parent);
    menu->addAction(Tr::tr("Export as &PNG…"), parent, [=] { save(parent, picture, u"png"_s, writePng); })
        ->setObjectName("exportPng");
    menu->addAction(Tr::tr("Export as &SVG…"), parent, [=] { save(parent, picture, u"svg"_s, writeSvg); })
        ->setObjectName("exportSvg");
    menu->addAction(Tr::tr("&Copy picture"), parent, [=] { QApplication::clipboard()->setImage(imageOf(picture)); })
        ->setObjectName("copyPicture");
    return menu;
}

} // namespace tl
