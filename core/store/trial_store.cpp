#include "core/store/trial_store.h"

#include "core/store/run_encoding.h"

namespace tl {

Trials loadTrials(const Database& project, qint64 run, const Run& content)
{
    Trials trials;
    if (Statement row = project.query("SELECT trial_milliseconds, trial_obstacle FROM run WHERE id = ?", run);
        row.next())
        trials = {{}, double(row.integer(0)) / 1000, row.text(1)};
    QHash<int, QString> texts;
    for (Statement row =
             project.query("SELECT file, kind, line, start, old_text, new_text, built, whole_suite, effects "
                           "FROM run_trial WHERE run = ? ORDER BY position",
                           run);
         row.next();) {
        TriedChange tried{
            int(row.integer(0)),
            {Change::Kind(row.integer(1)), int(row.integer(2)), int(row.integer(3)), row.text(4), row.text(5)},
            row.integer(6) != 0,
            {},
            row.integer(7) != 0};
        const std::optional<std::vector<Hit>> effects = decodeHits(row.blob(8), content.tests.size());
        if (!effects || !content.sources.contains(tried.file) || tried.file >= content.files.size())
            continue;
        if (!texts.contains(tried.file))
            texts.insert(tried.file, content.sources.at(tried.file).join(u'\n'));
        const Change& change = tried.change;
        if (texts[tried.file].mid(change.offset, change.before.size()) != change.before ||
            change.before.count(u'\n') != change.after.count(u'\n'))
            continue;
        for (const Hit& effect : *effects)
            tried.effects[int(effect.line)] = Effect(effect.count - 1);
        trials.changes.push_back(std::move(tried));
    }
    return trials;
}

void saveTrials(Database& project, qint64 run, const Trials& trials)
{
    project.write([&] {
        if (project.integer("SELECT count(*) FROM run WHERE id = ?", run) == 0)
            return;
        project.run("UPDATE run SET trial_milliseconds = ?, trial_obstacle = ? WHERE id = ?",
                    qRound64(trials.seconds * 1000), trials.obstacle, run);
        project.run("DELETE FROM run_trial WHERE run = ?", run);
        Statement add = project.prepare("INSERT INTO run_trial VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
        for (qint64 position = 0; const TriedChange& tried : trials.changes) {
            std::vector<Hit> effects;
            effects.reserve(tried.effects.size());
            for (const auto& [test, effect] : tried.effects)
                effects.push_back({std::uint32_t(test), std::uint32_t(effect) + 1});
            const Change& change = tried.change;
            add.run(run, position++, tried.file, int(change.kind), change.line, change.offset, change.before,
                    change.after, tried.isBuilt, tried.ranWholeSuite, encodeHits(effects));
        }
    });
}

} // namespace tl
