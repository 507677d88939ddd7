#include "core/base/limits.h"
#include "corpus/reading.h"
#include "support/testing.h"
#include "support/zip.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

using namespace tl;
using namespace tl::testing;

namespace {

QStringList paragraphsOf(const QString& name, const QByteArray& bytes)
{
    return readAs(name, bytes).corpus.documents.at(0).text.split("\n\n");
}

QByteArray docxOf(const QByteArray& body, const QByteArray& prologue = {})
{
    return zipped(
        {{"word/document.xml", prologue + "<w:document xmlns:w='w'><w:body>" + body + "</w:body></w:document>"}});
}

QByteArray pdfOf(const QList<QStringList>& pages)
{
    constexpr int lineHeight = 300;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    QPainter painter(&writer);
    for (bool isFirst = true; const QStringList& lines : pages) {
        if (!std::exchange(isFirst, false))
            writer.newPage();
        for (int row = 0; const QString& line : lines) {
            const bool isFoot = line.startsWith("Page");
            painter.drawText(isFoot ? writer.width() / 2 : 0, isFoot ? writer.height() : ++row * lineHeight, line);
        }
    }
    painter.end();
    return buffer.data();
}

} // namespace

class DocumentsTest : public QObject {
    Q_OBJECT

private slots:
    void reducesMarkdown()
    {
        const QByteArray markdown =
            "---\ntitle: x\n---\n# Ports<a name=\"p\"></a>\n\nRun `show` <interface name> to\n"
            "see **the** [port](http://x).\n\n```sh\nrm -rf x\n```\n\n"
            "| Name | Use |\n|---|---|\n| mtu | 端口 |\n\n<table><tr><td>In HTML</td></tr></table>\n";
        QCOMPARE(paragraphsOf("a.md", markdown), (QStringList{"Ports", "Run show <interface name> to see the port.",
                                                              "Name", "Use", "mtu", "端口", "In HTML"}));
    }

    void reducesHtml()
    {
        const QByteArray html = "<!DOCTYPE html><html><head><meta charset=gbk><title>T</title><style>p{}</style></head>"
                                "<nav><a>Home</a></nav><h1>Ports<a class=headerlink>#</a></h1><script>x<1</script>"
                                "<p>The <b>port</b> <i>is</i><br>up &amp; 好.<pre>code</pre><ul><li>One<li>Two</ul>";
        QCOMPARE(paragraphsOf("saved", html), (QStringList{"Ports", "The port is up & 好.", "One", "Two"}));
        QVERIFY(
            errorOf([] { readAs("a.html", "<div>"_ba.repeated(limits::nesting + 1)); }).message().contains("nested"));
    }

    void reducesRst()
    {
        const QByteArray rst =
            ".. _bgp:\n\n***\nBGP\n***\n\nSee :ref:`the *basics* <b>` and ``no_export``\nin "
            ":rfc:`4271` [1]_::\n\n   router bgp 1\n\n.. clicmd:: bgp graceful-restart\n   :opt: x\n\n"
            "   Enables **restart**.\n\n   .. code-block:: frr\n\n      neighbor x\n\n"
            ".. a comment\n   goes on\n\n.. note:: Mind\n   this.\n\n- One\n- Two\n";
        QCOMPARE(paragraphsOf("a.rst", rst), (QStringList{"BGP", "See the basics and no_export in 4271:",
                                                          "Enables restart.", "Mind this.", "One", "Two"}));
    }

    void reducesDocx()
    {
        const QByteArray body = "<w:p><w:r><w:t>The po</w:t></w:r><w:del><w:delText>x</w:delText></w:del>"
                                "<w:r><w:t>rt</w:t><w:tab/><w:t>is up.</w:t></w:r></w:p>"
                                "<w:p><w:pPr><w:pStyle w:val='SourceCode'/></w:pPr><w:r><w:t>ls</w:t></w:r></w:p>"
                                "<w:tbl><w:tr><w:tc><w:p><w:r><w:t>Cell</w:t></w:r></w:p></w:tc></w:tr></w:tbl>";
        QCOMPARE(paragraphsOf("no-suffix", docxOf(body)), (QStringList{"The port is up.", "Cell"}));
        QVERIFY(errorOf([&] { readAs("a.docx", docxOf(body).left(60)); }).message().contains("damaged"));
        QVERIFY(errorOf([&] { readAs("a.docx", docxOf(body, "<!DOCTYPE d [<!ENTITY e 'x'>]>")); })
                    .message()
                    .contains("damaged"));
    }

    void reducesPdf()
    {
        const QByteArray pdf = pdfOf({{"Manual", "The router keeps its routes during a graceful", "restart.", "Page 1"},
                                      {"Manual", "The neighbour then sends them all again, and", "waits.", "Page 2"},
                                      {"Manual", "Stale routes are removed when the timer", "ends.", "Page 3"}});
        QCOMPARE(paragraphsOf("a.pdf", pdf), (QStringList{"The router keeps its routes during a graceful restart.",
                                                          "The neighbour then sends them all again, and waits.",
                                                          "Stale routes are removed when the timer ends."}));
        QVERIFY(errorOf([] { readAs("scan.pdf", pdfOf({{}})); }).message().contains("no text"));
        QVERIFY(errorOf([] { readAs("a.pdf", "%PDF-1.4 and no more"); }).message().contains("damaged"));
    }

    void readsAPdfDownItsColumns()
    {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        QPdfWriter writer(&buffer);
        QPainter painter(&writer);
        const QStringList left{"A write-back cache holds the data", "until it is flushed. Any write-",
                               "back cache needs a good bat-", "tery."};
        const QStringList right{"The second column speaks of the", "disks behind it, and of how they", "fail."};
        for (int row = 0; row < left.size(); ++row) {
            painter.drawText(0, 2000 + 230 * row, left[row]);
            painter.drawText(writer.width() / 2, 2000 + 230 * row, right.value(row));
        }
        painter.setFont(QFont("DejaVu Sans Mono"));
        painter.drawText(0, 6000, "cachectl flush");
        painter.end();
        QCOMPARE(
            paragraphsOf("a.pdf", buffer.data()),
            (QStringList{
                "A write-back cache holds the data until it is flushed. Any write-back cache needs a good battery.",
                "The second column speaks of the disks behind it, and of how they fail."}));
    }

    void readsAPageAsABrowserDoes()
    {
        QCOMPARE(paragraphsOf("a.htm", "<meta charset=\"gb2312\"><p>\xb6\xcb\xbf\xda"), QStringList{"端口"});
        QCOMPARE(paragraphsOf("a.htm", "<meta charset=\"iso-8859-1\"><p>It\x92s"), QStringList{"It’s"});
        QCOMPARE(paragraphsOf("a.htm",
                              "<button>Menu</button><p>Press <button>Go</button> on a <x-term>rou</x-term>t&shy;er"),
                 QStringList{"Press Go on a router"});
    }

    void opensAdmonitions()
    {
        const QByteArray markdown = "!!! tip \"Fans\"\n\n    Dust them.\n\n    ??? note\n        Gently.\n\n"
                                    "    ```\n    !!! rm\n    ```\n!!! bug\n\tNoisy.\n\nCode:\n\n    ls\n\n"
                                    ":::info\nCool.\n:::\n\n> [!NOTE]\n> Quiet.\n\n```{warning}\nHot.\n```\n";
        QCOMPARE(paragraphsOf("a.md", markdown),
                 (QStringList{"Fans", "Dust them.", "Gently.", "Noisy.", "Code:", "Cool.", "Quiet.", "Hot."}));
    }

    void readsEachCellOfAnRstTable()
    {
        const QByteArray rst =
            "+------+-------+\n| 端口 | a | b |\n| 状态 +-------+\n|      | c     |\n+------+-------+\n\n"
            "====  =====\nup    link\n      is on\ndown  off\n====  =====\n\nAfter.\n";
        QCOMPARE(paragraphsOf("a.rst", rst),
                 (QStringList{"a | b", "端口状态", "c", "up", "link is on", "down", "off", "After."}));
    }

    void readsTheNotesAndStylesOfADocx()
    {
        const auto paragraph = [](const QByteArray& style, const QByteArray& text) {
            return QByteArray("<p><pPr><pStyle val='" + style + "'/></pPr><r><t>" + text + "</t></r></p>");
        };
        const QByteArray docx = zipped(
            {{"word/document.xml", "<d>" + paragraph("a1", "ls") + paragraph("a2", "Scan it.") + "</d>"},
             {"word/_rels/document.xml.rels",
              "<R><R Type='x/styles' Target='s.xml'/><R Type='x/endnotes' Target='e.xml'/></R>"},
             {"word/s.xml",
              "<s><style styleId='a0'><name val='Source Code'/></style><style styleId='a1'>"
              "<name val='Mine'/><basedOn val='a0'/></style><style styleId='a2'><name val='Barcode'/></style></s>"},
             {"word/e.xml", "<e>" + paragraph("", "Twice.") + "</e>"}});
        QCOMPARE(paragraphsOf("a.docx", docx), (QStringList{"Scan it.", "Twice."}));
    }

    void takesOnlyProseFromAFolder()
    {
        const auto kindInFolder = [](const QString& name, const QByteArray& bytes) {
            return readAs(name, bytes, {}, false).kind;
        };
        QCOMPARE(kindInFolder("notes.txt", "The port is up."), SourceKind::Docs);
        QCOMPARE(kindInFolder("notes.txt", "端口已打开，MTU为1500。"), SourceKind::Docs);
        QCOMPARE(kindInFolder("routes.txt", "O>* 10.0.1.0/24 [110/10] via 10.0.3.2, r1-eth0\n"), SourceKind::Unknown);
        QCOMPARE(kindInFolder("requirements.txt", "pytest\n"), SourceKind::Unknown);
        QCOMPARE(kindInFolder("logo.png", "\x89PNG\0\0"_ba), SourceKind::Unknown);
        QVERIFY(errorOf([] { readAs("logo.png", "\x89PNG\0\0"_ba); }).message().contains("binary"));
    }

    void keepsParsesApart()
    {
        const Corpus corpus = readAs("parsed", "# text = Go\n1\tGo\tgo\tVERB\t_\t_\t0\troot\t_\t_\n").corpus;
        QCOMPARE(corpus.parses.size(), 1U);
        QVERIFY(corpus.documents.empty());
    }
};

TL_TEST(DocumentsTest)
#include "documents_test.moc"
