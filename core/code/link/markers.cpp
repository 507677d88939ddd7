#include "core/code/link/markers.h"

#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/code/link/vocabulary.h"
#include "core/code/link/wording.h"
#include "core/code/word_set.h"

#include <QRegularExpression>

#include <map>

namespace tl::code {
namespace {

constexpr std::size_t mostSuggestions = 3;

bool readsLikeStep(const QString& text)
{
    static const QRegularExpression start(
        uR"(^(\p{Lu}\p{Ll}|\p{Han}|(add|check|configure|create|delete|open|remove|restart|send|start|stop|verify|wait)(ing)? ))"_s);
    return text.contains(start) && isProse(text);
}

} // namespace

bool onlyReports(Symbol function, const Markers& markers)
{
    if (isPlumbing(function.isMethod() ? function.parent()->name : QString(), function->name))
        return true;
    if (!function->onlyMakesCalls)
        return false;
    bool logs = false;
    for (const Event& event : function->events) {
        if (event.kind != Event::Kind::Call)
            continue;
        if (isLogLine(event.target))
            logs = true;
        else if (!markers.names(event.target) && !function.file->language().builtins.isName(event.target))
            return false;
    }
    return logs;
}

QString markerName(QStringView target)
{
    static const QRegularExpression own(uR"(^(self|cls|this)\.|^@|\(\))"_s);
    return target.toString().remove(own);
}

Markers::Markers(const QStringList& own, const QStringList& excludes)
{
    for (const QString& glob : excludes)
        m_excludes.push_back(QRegularExpression::fromWildcard(glob, Qt::CaseSensitive));
    for (const QString& name : own)
        m_own.append(u'.' + looseName(markerName(name.trimmed())));
}

bool Markers::names(QStringView expression) const
{
    static const WordSet common(u"step substep logstep teststep tcstep startstep beginstep addstep nextstep newstep "
                                u"printstep reportstep logteststep stepinfo steplog stepstart 步骤");
    const QStringView name = lastName(expression);
    if (name == u"By" || expression.endsWith(u"steps.start") ||
        (mentionsStep(name) && common.contains(looseName(name))))
        return true;
    const QString loose = m_own.isEmpty() ? QString() : u'.' + looseName(markerName(expression));
    return std::ranges::any_of(m_own, [&](const QString& own) { return loose.endsWith(own); });
}

std::optional<StepRole> Markers::roleOf(const Event& event, const File& file) const
{
    if (event.kind == Event::Kind::Step || event.kind == Event::Kind::Setup)
        return event.role;
    if (event.kind != Event::Kind::Call || event.text.isEmpty())
        return std::nullopt;
    if (const auto role = event.blockEnd > 0 ? file.language().tests.roleOfBlock(lastName(event.target)) : std::nullopt)
        return role;

    const auto alias = file.aliases.constFind(event.target);
    const bool marks =
        names(event.target) || (alias != file.aliases.cend() && names(*alias)) || isNumberedStep(event.text);
    return marks && (m_excludes.empty() || !excludes(markerName(event.target))) ? std::optional(StepRole::Unknown)
                                                                                : std::nullopt;
}

bool Markers::isLoggedStep(const Event& event, const File& file) const
{
    if (event.kind != Event::Kind::Call || event.text.isEmpty() || !file.language().tests.mayLogSteps ||
        !isLogLine(event.target))
        return false;
    // A line that names the test's own file is a banner.
    const bool isBanner = file.module.contains(u'_') && event.text.contains(file.module, Qt::CaseInsensitive);
    const QString text = stepText(event.text);
    return !isBanner && isProse(text) && !isReport(text) && !excludes(markerName(event.target));
}

bool Markers::excludes(const QString& name) const
{
    return std::ranges::any_of(m_excludes, [&](const QRegularExpression& glob) {
        return name.contains(glob) || lastName(name).toString().contains(glob);
    });
}

std::vector<MarkerSuggestion> suggestMarkers(std::span<const File> files, const Markers& markers, int fewestUses)
{
    static const QRegularExpression verdict(
        u"fail|skip|error|exception|warn|assert|raise|fatal|debug|should|wait|(^|\\.)(get|set|select|search|contains|type|fill|click|find|match)"_s,
        QRegularExpression::CaseInsensitiveOption);
    // Few calls are common enough to matter, so they are counted before their texts are read.
    QHash<QStringView, std::vector<std::pair<const File*, const Event*>>> callsByName;
    for (const File& file : files) {
        for (const Scope& scope : file.summary.scopes) {
            for (const Event& event :
                 scope.kind == Scope::Kind::Test ? std::span(scope.events) : std::span<const Event>()) {
                if (event.kind == Event::Kind::Call && !event.text.isEmpty())
                    callsByName[lastName(event.target)].emplace_back(&file, &event);
            }
        }
    }
    // A marker stands in a good part of the tests.
    qsizetype tests = 0;
    for (const File& file : files)
        tests += std::ranges::count(file.summary.scopes, Scope::Kind::Test, &Scope::kind);
    fewestUses = std::max(fewestUses, int(tests / 4));
    std::map<QString, MarkerSuggestion> candidates;
    for (const auto& calls : std::as_const(callsByName)) {
        for (const auto& [file, event] : std::span(calls).first(std::ssize(calls) < fewestUses ? 0 : calls.size())) {
            if (markers.roleOf(*event, *file))
                continue;
            const QString name = markerName(event->target);
            const QString text = stepText(event->text);
            if (readsLikeStep(text) && !name.contains(verdict) && !name.contains(u'?') &&
                !file->language().builtins.isName(name))
                ++candidates.try_emplace(name, MarkerSuggestion{name, 0, text}).first->second.uses;
        }
    }
    std::vector<MarkerSuggestion> suggestions;
    for (const auto& [name, candidate] : candidates) {
        if (candidate.uses > 1 && candidate.uses >= fewestUses)
            suggestions.push_back(candidate);
    }

    std::ranges::stable_sort(suggestions, std::greater(), &MarkerSuggestion::uses);
    suggestions.resize(std::min(suggestions.size(), mostSuggestions));
    return suggestions;
}

} // namespace tl::code
