#include "core/base/csv.h"
#include "core/base/tr.h"
#include "core/localize/reports/report.h"

namespace tl {

QByteArray csvReport(const FaultReport& report)
{
    const Run& run = report.localization->run();
    const auto number = [](double value) { return QString::number(value, 'g', QLocale::FloatingPointShortest); };
    QByteArray csv = csvRow(u"rank,ties,rank_before,score,ef,ep,file,line,function,mark"_s.split(u','));
    for (const RankedLine& entry : report.ranking(report.level)) {
        const CodeLine& place = run.lines[entry.line];
        const QString mark = entry.isFaulty ? u"faulty"_s : entry.isInnocent ? u"innocent"_s : QString();
        csv += csvRow({number(entry.rank), QString::number(entry.ties), number(entry.before.rank), number(entry.score),
                       QString::number(entry.tests.failing), QString::number(entry.tests.passing),
                       run.files[place.file], QString::number(place.number), functionOf(run, entry.line), mark});
    }
    return csv;
}

} // namespace tl
