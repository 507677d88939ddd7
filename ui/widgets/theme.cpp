#include "ui/widgets/theme.h"

#include "ui/widgets/flat_style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QFontInfo>
#include <QToolTip>

#include <array>

namespace tl::theme {

namespace {

QPalette paletteFor(bool dark)
{
    const QColor window(dark ? 0x25282d : 0xf4f5f7);
    const QColor base(dark ? 0x1b1d21 : 0xffffff);
    const QColor text(dark ? 0xe4e6ea : 0x1d2228);
    QPalette palette(dark ? QColor(0x33373e) : base, window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, mix(base, text, 0.03));
    palette.setColor(QPalette::Highlight, QColor(dark ? 0x2b64a3 : 0x1763ad));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(dark ? 0x6cb4f5 : 0x1763ad));
    palette.setColor(QPalette::PlaceholderText, mix(text, base, 0.45));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mix(text, window, 0.55));
    }
    return palette;
}

/// Left to itself, the font system draws Han characters in their Japanese forms unless the locale is Chinese.
QFont withChinese(QFont font)
{
    // In a list, an alias such as "monospace" would be passed over.
    font.setFamilies({QFontInfo(font).family(), QStringLiteral("Noto Sans CJK SC")});
    return font;
}

QColor current(QPalette::ColorRole role)
{
    return QApplication::palette().color(QPalette::Active, role);
}

} // namespace

void apply(Scheme scheme)
{
    static const bool systemIsDark = isDark();
    if (dynamic_cast<FlatStyle*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new FlatStyle);
        QApplication::setFont(withChinese(QApplication::font()));
    }
    const QPalette palette = paletteFor(scheme == Scheme::System ? systemIsDark : scheme == Scheme::Dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

bool isDark()
{
    return current(QPalette::Window).lightness() < current(QPalette::WindowText).lightness();
}

QColor colour(Hue hue)
{
    constexpr std::array<QRgb, 7> onLight{0x0072b2, 0xb87400, 0x00815e, 0xc8461a, 0xa8508a, 0x2b93cc, 0x6b7280};
    constexpr std::array<QRgb, 7> onDark{0x5aa9ea, 0xf0b03a, 0x36c29a, 0xf5825a, 0xdc92bd, 0x93d5f7, 0x9aa1ac};
    return {(isDark() ? onDark : onLight).at(static_cast<std::size_t>(hue))};
}

QColor tint(Hue hue)
{
    return mix(current(QPalette::Base), colour(hue), isDark() ? 0.2 : 0.13);
}

QColor heat(double share)
{
    const QColor warm(isDark() ? 0x5f4e1c : 0xffe39a);
    const QColor hot(isDark() ? 0xc2491f : 0xf07a4b);
    share = std::clamp(share, 0.0, 1.0);
    return share < 0.5 ? mix(current(QPalette::Base), warm, 2 * share) : mix(warm, hot, 2 * share - 1);
}

QColor mutedText()
{
    return mix(current(QPalette::Text), current(QPalette::Base), 0.33);
}

QColor line()
{
    return mix(current(QPalette::Window), current(QPalette::Text), 0.14);
}

QColor mix(const QColor& from, const QColor& to, double share)
{
    const auto blend = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {blend(from.red(), to.red()), blend(from.green(), to.green()), blend(from.blue(), to.blue())};
}

QFont codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return withChinese(font);
}

} // namespace tl::theme
