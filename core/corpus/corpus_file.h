#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/corpus/corpus.h"
#include "core/corpus/source_settings.h"

namespace tl {

/// A file on its way in, with what tells its format.
struct CorpusFile {
    /// Reads the file's start. Throws Error.
    static CorpusFile peek(const QString& path, const QString& name, const SourceSettings& settings, bool named,
                           const Progress& progress = {});

    QString path;
    /// What a document is called: its path below the source's folder.
    QString name;
    SourceSettings settings;
    /// Whether the user named it. In a folder, only a file that is clearly of use is read.
    bool named = false;
    Progress progress;
    /// In lower case, and without ".gz".
    QString suffix;
    QByteArray start;
    /// `start`, decoded.
    QString text;

    bool hasSuffix(const QStringList& suffixes) const { return suffixes.contains(suffix); }
    bool isBinary() const { return text.contains(QChar::Null); }
};

/// Reports how far a reader has come, at every so many calls, and throws on Cancel at each.
void reportNowAndThen(const CorpusFile& file, qint64 done, qint64 total);

/// What one file gives.
struct FileContent {
    /// Unknown for a file that is of no use.
    SourceKind kind = SourceKind::Unknown;
    Corpus corpus = {};
    Warnings warnings = {};
};

/// Whether some reader would try the file.
bool isCorpusFile(const CorpusFile& file);

/// Reads a document, a table, JSON Lines or CoNLL-U, whichever the file is.
/// Throws an Error if it is broken, or if it is named and is none of these.
FileContent readCorpusFile(const CorpusFile& file);

} // namespace tl
