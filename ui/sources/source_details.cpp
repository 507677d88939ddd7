#include "ui/sources/source_details.h"

#include "core/base/tr.h"

namespace tl {

namespace {

void addSuggestions(DetailText& text, const QJsonArray& suggestions, const SourceLinks& links)
{
    if (suggestions.isEmpty())
        return;
    text.heading(Tr::tr("Does one of these calls mark a step?"));
    for (const auto& suggestion : suggestions) {
        const QJsonObject marker = suggestion.toObject();
        const QString name = marker["name"].toString();
        text.item().code(name).text(u" "_s).link(Tr::tr("Use as step marker"), std::bind_front(links.useMarker, name));
        text.item().muted(Tr::tr("%1, such as “%2”")
                              .arg(counted(marker["uses"].toInt(), Tr::tr("%1 call"), Tr::tr("%1 calls")),
                                   marker["example"].toString()));
    }
}

void addSettings(DetailText& text, const SourceSettings& settings, const SourceLinks& links)
{
    text.heading(Tr::tr("Settings"));
    const auto add = [&](const QString& label, const QString& value) {
        if (!value.isEmpty())
            text.item().muted(label + u"  "_s).text(value);
    };
    QStringList columns;
    for (const auto& [field, column] : settings.columns.asKeyValueRange())
        columns.append(field + '=' + column);
    add(Tr::tr("Read as"), settings.kind == SourceKind::Unknown ? QString() : sourceKindTitle(settings.kind));
    add(Tr::tr("Encoding"), settings.encoding);
    add(Tr::tr("Sheet"), settings.sheet);
    add(Tr::tr("Columns"), columns.join(", "));
    add(Tr::tr("Step markers"), settings.stepMarkers.join(", "));
    add(Tr::tr("Left out"), settings.excludes.join(", "));
    if (settings == SourceSettings())
        text.item().muted(Tr::tr("Read as UTF-8, with the common step markers and nothing left out."));
    text.item().link(Tr::tr("Change…"), links.editSettings);
}

} // namespace

DetailText describeSource(const SourceSummary& summary, const SourceLinks& links)
{
    DetailText text;
    text.title(summary.name);
    const bool isRecorded = summary.run == 0 && summary.source.path.isEmpty();
    text.item().muted(
        isRecorded ? Tr::tr("The functions that you chose for steps, on the Recommend screen and in its backlog.")
                   : summary.source.path);
    if (summary.isMissing)
        text.paragraph().coloured(Tr::tr("It is not on this machine. The project keeps what it gave."),
                                  theme::Hue::Orange);
    text.paragraph().text(Tr::tr("It gave %1.").arg(summary.description));
    if (!summary.languages.empty())
        text.item().muted(describeLanguages(summary.languages));
    if (const QString unread = describeUnreadCode(summary); !unread.isEmpty())
        text.paragraph().muted(unread);
    if (summary.run != 0) {
        text.paragraph().link(Tr::tr("Show its faults"), links.showRun);
    } else if (!isRecorded && !summary.isMissing) {
        addSuggestions(text, summary.source.suggestions, links);
        addSettings(text, summary.source.settings, links);
    }
    return text;
}

} // namespace tl
