#include "ui/faults/charts/test_kind.h"

#include "core/base/tr.h"
#include "ui/widgets/theme.h"

namespace tl {

TestKind kindOfTest(const Localization& localization, int test)
{
    if (localization.spectrum->roles[test] == Role::Failing)
        return TestKind::Failing;
    return localization.verdicts[test].isCc ? TestKind::Cc : TestKind::Passing;
}

QString testKindName(TestKind kind)
{
    const std::array names{Tr::tr("Failing"), Tr::tr("Possibly CC"), Tr::tr("Passing")};
    return names.at(static_cast<std::size_t>(kind));
}

QColor testKindColour(TestKind kind)
{
    constexpr std::array hues{theme::Hue::Red, theme::Hue::Orange, theme::Hue::Blue};
    return theme::colour(hues.at(static_cast<std::size_t>(kind)));
}

} // namespace tl
