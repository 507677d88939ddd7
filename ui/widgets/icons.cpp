#include "ui/widgets/icons.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace tl {

namespace {

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, std::optional<theme::Hue> hue) : m_name(std::move(name)), m_hue(hue) {}

    QIconEngine* clone() const override { return new TintedIcon(m_name, m_hue); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        const QString ink = inkFor(mode).name();
        const QString key = m_name + ink + QString::number(size.width());
        QPixmap pixmap;
        if (size.isEmpty() || QPixmapCache::find(key, &pixmap))
            return pixmap;

        QFile file(":/icons/" + m_name + ".svg");
        file.open(QIODevice::ReadOnly);
        pixmap = QPixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        QSvgRenderer(file.readAll().replace("currentColor", ink.toLatin1())).render(&painter);
        painter.end();
        QPixmapCache::insert(key, pixmap);
        return pixmap;
    }

private:
    QColor inkFor(QIcon::Mode mode) const
    {
        const QPalette palette = QApplication::palette();
        if (mode == QIcon::Disabled)
            return palette.color(QPalette::Disabled, QPalette::Text);
        if (mode == QIcon::Selected)
            return palette.color(QPalette::HighlightedText);
        return m_hue ? theme::colour(*m_hue) : palette.color(QPalette::Text);
    }

    QString m_name;
    std::optional<theme::Hue> m_hue;
};

} // namespace

QIcon icon(const QString& name, std::optional<theme::Hue> hue)
{
    return QIcon(new TintedIcon(name, hue));
}

} // namespace tl
