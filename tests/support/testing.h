#pragma once

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

#include <functional>
#include <memory>

namespace tl::testing {

using TestFactory = std::unique_ptr<QObject> (*)();
bool registerTest(const char* file, TestFactory factory) noexcept;

/// Ends NAME_test.cpp, before its #include "NAME_test.moc". Run it alone with `test-program NAME`.
#define TL_TEST(Class)                                                                                                 \
    static const bool registered##Class =                                                                              \
        tl::testing::registerTest(__FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

/// How long a test waits for work on another thread before it gives up.
constexpr int patienceMs = 60'000;

/// A folder that lasts as long as this object.
class Scratch {
public:
    QString path(const QString& name = {}) const;
    /// Writes a file, and the folders above it, and returns its path.
    QString write(const QString& name, const QByteArray& content) const;

private:
    QTemporaryDir m_folder;
};

/// A file's bytes; none if it is missing.
QByteArray contentOf(const QString& path);

/// A path in the source tree, for fixtures.
QString sourcePath(const QString& relative);

/// The Error that `work` throws; one with no message if it throws none.
Error errorOf(const std::function<void()>& work);

struct CliResult {
    int status = -1;
    QByteArray out;
    QString err;

    QJsonDocument json() const { return QJsonDocument::fromJson(out); }
};

/// Runs the real testloom-cli, with no display, and with any further environment `variables`.
CliResult runCli(const QStringList& arguments, const QMap<QString, QString>& variables = {});

} // namespace tl::testing
