#include "core/reviewing/origin.h"

#include "core/base/input.h"
#include "core/base/tr.h"
#include "core/store/document_files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tl {

Origin originOfNode(const Knowledge& knowledge, NodeId id)
{
    const Node& node = knowledge.graph.node(id);
    if (node.kind == NodeKind::Step) {
        const Step& step = knowledge.corpus->steps[node.steps.front()];
        return {step.testCase, step.location, id};
    }
    const Function& function = knowledge.corpus->functions[node.function];
    return {function.name, function.location, id};
}

std::optional<NodeId> nodeOf(const Knowledge& knowledge, const Passage& passage)
{
    const Corpus& corpus = *knowledge.corpus;
    switch (passage.kind) {
    case Passage::Kind::Function:
        return passage.index;
    case Passage::Kind::Parameter: {
        const Function& function = corpus.functions[passage.index];
        return knowledge.graph.find({NodeKind::Parameter, function.parameters[passage.part].name, function.name});
    }
    case Passage::Kind::Step:
        return knowledge.graph.find({NodeKind::Step, corpus.steps[passage.index].text});
    default:
        return std::nullopt;
    }
}

Origin originOf(const Knowledge& knowledge, const Sentence& sentence)
{
    const Passage& passage = knowledge.analysis->passageOf(sentence);
    if (const auto node = nodeOf(knowledge, passage))
        return originOfNode(knowledge, *node);
    const Corpus& corpus = *knowledge.corpus;
    const Document& document = (passage.kind == Passage::Kind::Parse ? corpus.parses : corpus.documents)[passage.index];
    return {document.name, {document.name}, {}, document, knowledge.analysis->textOf(sentence).toString()};
}

Location placeInFile(const ProjectFile& project, const Origin& origin)
{
    const bool isDocument = !origin.document.name.isEmpty();
    const QString file = isDocument ? fileOfDocument(project, origin.document) : origin.location.file;
    if (!QFileInfo(file).isFile())
        throw Error(Tr::tr("The file is no longer there."), file.isEmpty() ? origin.location.file : file);
    if (!isDocument)
        return origin.location;
    if (const QByteArray start = peekBytes(file); start.startsWith("%PDF") || start.startsWith("PK\3\4"))
        return {file};
    // Markup and line breaks may stand between the words.
    constexpr int wordsSought = 8;
    static const QRegularExpression gaps(uR"([^\p{L}\p{N}]+)"_s);
    const QStringList words = origin.sentence.split(gaps, Qt::SkipEmptyParts).mid(0, wordsSought);
    const QString text = QString::fromUtf8(readBytes(file));
    const qsizetype at = text.indexOf(QRegularExpression(words.join(uR"((?:<[^<>]*>|[^\p{L}\p{N}])++)"_s)));
    return {file, 1 + static_cast<int>(QStringView(text).first(std::max<qsizetype>(at, 0)).count(u'\n'))};
}

} // namespace tl
