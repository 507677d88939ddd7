#include "ui/faults/coloured_source.h"

#include "core/base/tr.h"

#include <QFile>

#include <array>
#include <mutex>
#include <span>
#include <srchilite/formattermanager.h>
#include <srchilite/instances.h>
#include <srchilite/langdefmanager.h>
#include <srchilite/langmap.h>
#include <srchilite/sourcehighlighter.h>

namespace tl {

namespace {

constexpr int tabWidth = 4;
/// What is past these is generated, and is shown cut or plain.
constexpr int longestLine = 500;
constexpr std::size_t mostColouredLines = 20'000;

/// By the names of GNU Source-highlight's elements.
constexpr std::array<std::pair<const char*, theme::Hue>, 7> hues{{{"keyword", theme::Hue::Blue},
                                                                  {"type", theme::Hue::Blue},
                                                                  {"preproc", theme::Hue::Purple},
                                                                  {"number", theme::Hue::Purple},
                                                                  {"string", theme::Hue::Green},
                                                                  {"specialchar", theme::Hue::Green},
                                                                  {"comment", theme::Hue::Grey}}};

class PieceCollector : public srchilite::Formatter {
public:
    PieceCollector(std::vector<SourceLine::Piece>& pieces, std::optional<theme::Hue> hue) : m_pieces(pieces), m_hue(hue)
    {
    }

    void format(const std::string& text, const srchilite::FormatterParams* /*params*/) override
    {
        m_pieces.push_back({static_cast<int>(text.size()), m_hue});
    }

private:
    std::vector<SourceLine::Piece>& m_pieces;
    std::optional<theme::Hue> m_hue;
};

void colour(std::vector<SourceLine>& lines, const QString& path, const Progress& progress)
{
    // The library keeps its languages, and the parser that reads them, in globals.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    const std::string language =
        srchilite::Instances::getLangMap()->getMappedFileNameFromFileName(QFile::encodeName(path).toStdString());
    if (language.empty())
        return;

    std::vector<SourceLine::Piece> pieces;
    srchilite::FormatterManager formatters(srchilite::FormatterPtr(new PieceCollector(pieces, {})));
    for (const auto& [element, hue] : hues)
        formatters.addFormatter(element, srchilite::FormatterPtr(new PieceCollector(pieces, hue)));
    srchilite::SourceHighlighter highlighter(srchilite::Instances::getLangDefManager()->getHighlightState(language));
    highlighter.setFormatterManager(&formatters);
    for (SourceLine& line : std::span(lines).first(std::min(lines.size(), mostColouredLines))) {
        progress.check();
        // Latin-1 has a byte for each QChar, so the pieces' lengths fit the text.
        highlighter.highlightParagraph(line.text.toLatin1().toStdString());
        line.pieces = std::exchange(pieces, {});
    }
}

} // namespace

std::vector<SourceLine> colouredSource(const QStringList& text, const QString& path, const Progress& progress)
{
    std::vector<SourceLine> lines;
    for (const QString& line : text)
        lines.push_back({line.left(longestLine).replace(u'\t', QString(tabWidth, u' '))});
    try {
        colour(lines, path, progress);
    } catch (const std::exception&) {
        // Without its data files the library throws, and plain text will do.
        progress.check();
    }
    return lines;
}

} // namespace tl
