#include "code/linking.h"

using namespace tl;
using namespace tl::testing;

class SyntaxErrorsTest : public QObject {
    Q_OBJECT

private slots:
    void keepsTheRestOfAFile();
    void readsTodaysSyntax();
};

void SyntaxErrorsTest::keepsTheRestOfAFile()
{
    const CodeTexts broken = {
        {"a.py",
         "class A:\n  def one(self): pass\n  def two(self):\n    f(1,\n  def three(self):\n    \"\"\"x\ny\"\"\"\n"},
        {"A.java", "class A {\n  void one() {}\n  void two() {\n    if (a) {\n  }\n  void three() {}\n}\n"},
        {"a.ts", "export class A {\n  one() {}\n  two() {\n    f([1,\n  }\n  three() {}\n}\n"},
        {"a.rb", "class A\n  def one; end\n  def two\n    if a\n  end\n  def three; end\nend\n"}};
    QCOMPARE(namesOf(linked({{"A.java", "class A { int a;\nvoid one() {}\nvoid two() { int b = f() } }"}})),
             "A.one, A.two");
    for (const auto& [path, text] : broken) {
        QCOMPARE(namesOf(linked({{path, text}})), "A.one, A.three, A.two");
        QCOMPARE(warningsOf(path, text),
                 QStringList{"4: This statement has a syntax error. The rest of the file was read."});
    }
}

void SyntaxErrorsTest::readsTodaysSyntax()
{
    const CodeTexts modern = {
        {"a.py", "lazy import json\nclass A[T = str]: pass\ndef f[*Ts = *tuple[int]](): return t'{a}'"},
        {"a.go", "package a\ntype S[T any] = map[T]int\nfunc (r R) M[T any]() { p := new(1 + 2) }"},
        {"A.java", "import module java.base;\nclass A { A() {\nint x = 1;\nsuper(x);\n"
                   "switch (o) { case a.P(int y) when y > 1 -> {} case B _, C _ -> {} } } }"},
        {"a.ts", "export type * from 'a';\nimport defer * as b from 'b';\ninterface C<in out T> {}\n"
                 "await using d = f<typeof import('e')>() satisfies G;"},
        {"a.jsx", "const a = <a href='x?a=1&b=2'>m&sup3;\nsalt & pepper\n</a>;"},
        {"a.rb", "def f\n  a\n    && b\nend"}};
    for (const auto& [path, text] : modern)
        QVERIFY2(warningsOf(path, text).isEmpty(), path);
}

TL_TEST(SyntaxErrorsTest)
#include "syntax_errors_test.moc"
