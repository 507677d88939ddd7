#pragma once

#include "core/base/tr.h"
#include "core/run/recorder.h"
#include "core/run/runners/go_command.h"

#include <QJsonObject>

namespace tl::go {

/// A package with tests.
struct Package {
    QString importPath;
    QString folder;
    /// What the names of its tests start with: "store/cache." below the suite's folder, and nothing in it.
    QString prefix;

    /// Those of the suite's tests that are this package's, without the prefix.
    QStringList ownTests(const QStringList& names) const;
};

/// Lines that run together.
struct Probe {
    QString file;
    std::vector<int> lines;
};

/// By the name of a package's file of marks.
using Probes = std::map<QString, std::vector<Probe>>;

/// How a suite's test binaries are built and started. They are built from the user's folder with an overlay, so that
/// go.work, vendor and replace directives hold as they are.
class Build {
public:
    /// Lists the packages, and writes the overlays to the folder `name` of the cache. Throws Error.
    Build(const Suite& suite, const QString& name, const Progress& progress);

    const std::vector<Package>& packages() const { return m_packages; }
    const Probes& probes() const { return m_probes; }
    QString path(const QString& name) const { return m_folder + u'/' + name; }
    /// Where a file that belongs to one package lies.
    QString path(const Package& package, const QString& suffix) const;

    /// The overlay with which tests also mark their probes.
    QString probesOverlay() const { return path(u"probes.json"_s); }
    /// Writes an overlay in which `file` has another text, and returns it.
    QString changedOverlay(const QString& file, const QByteArray& text) const;

    /// It does nothing if the binary is up to date. With no overlay, it builds the source as it is.
    ChildProcess compiler(const Package& package, const QString& overlay) const;
    ChildProcess testBinary(const Package& package) const;

private:
    void findToolchain(const Suite& suite, const Progress& progress);
    void instrument(const Suite& suite, const Progress& progress) const;
    void readPlan(const Suite& suite);
    ChildProcess goProcess(const QStringList& arguments) const;

    QString m_folder;
    Command m_command;
    QString m_goroot;
    std::vector<Package> m_packages;
    Probes m_probes;
};

QString buildAdvice(const Suite& suite);

} // namespace tl::go
