#include "ui/faults/comparison_dialog.h"

#include "core/debugging/localizing.h"
#include "ui/faults/fault_controls.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/detail_view.h"

namespace tl {

ComparisonDialog::ComparisonDialog(FaultAnalysis& analysis, QWidget* parent)
    : Dialog("comparisonDialog", Tr::tr("Compare two runs"), parent, QDialogButtonBox::Close), m_analysis(analysis),
      m_other(choiceBox("earlierRun", Tr::tr("Earlier run"), {}, 20)),
      m_view(new DetailView("comparison", windowTitle())), m_comparing(analysis.session().jobs(), this)
{
    const RunSummary& chosen = analysis.subject().summary;
    for (const RunSummary& run : analysis.runs()) {
        if (run.id != chosen.id)
            m_other->addItem(run.name);
    }
    const auto before =
        std::ranges::find_if(analysis.runs(), [&](const RunSummary& run) { return run.id < chosen.id; });
    if (before != analysis.runs().end())
        m_other->setCurrentText(before->name);
    body()->addLayout(rowOf({plainLabel(Tr::tr("What has changed in %1 since").arg(chosen.name)), m_other, nullptr}));
    body()->addWidget(m_view);
    resize(parent->window()->size() * 0.65);
    connect(m_other, &QComboBox::currentIndexChanged, this, &ComparisonDialog::compare);
    compare();
}

void ComparisonDialog::compare()
{
    m_comparing.start(
        Tr::tr("Comparing"),
        [path = m_analysis.session().path(), name = m_other->currentText(), later = m_analysis.localization()](
            const Progress& progress) { return differenceFrom(path, name, *later, progress); },
        [this](const RunDifference& difference) { showDifference(difference); });
}

void ComparisonDialog::showDifference(const RunDifference& difference)
{
    constexpr qsizetype mostListed = 200;
    DetailText text;
    const auto leadingTo = [this](const Link& link) {
        return [this, link] {
            m_analysis.session().go(link);
            accept();
        };
    };
    const auto list = [&](const QString& title, const QStringList& names) {
        text.heading(u"%1: %2"_s.arg(title, QLocale().toString(names.size())));
        for (const QString& name : names.mid(0, mostListed))
            text.item().link(name, leadingTo({Screen::Faults, Link::Kind::Test, name}));
        if (names.size() > mostListed)
            text.item().muted(Tr::tr("… and %1 more").arg(names.size() - mostListed));
    };
    list(Tr::tr("Newly failing"), difference.newlyFailing);
    list(Tr::tr("Mended"), difference.mended);
    list(Tr::tr("Still failing"), difference.stillFailing);
    if (!difference.moves.empty())
        text.heading(Tr::tr("Ranks that moved"));
    for (const RunDifference::Move& move : difference.moves) {
        const auto& [file, line] = move.place;
        text.item().text(moveText(move) + u"  "_s);
        text.link(u"%1:%2"_s.arg(file, QString::number(line)),
                  leadingTo({Screen::Faults, Link::Kind::Line, file, line}));
        addEditLink(text, m_analysis, file, line);
        text.code(u"  "_s + move.code);
    }
    m_view->setContent(std::move(text));
}

} // namespace tl
