"""Times the import of made-up suites in each language, at two sizes.

usage: import_code_benchmark.py TESTLOOM-CLI
"""
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SIZES = (100, 1000)
METHODS = 20
# For each language: the library's path, head, method and end, then the same for its tests.
LANGUAGES = {
    "Python": (
        "lib/page{n}.py", "class Page{n}:\n",
        '    def act{m}(self, name):\n        """Does act {m} of page {n}."""\n        self.act0(name)\n\n', "",
        "tests/test_{n}.py", "from lib.page{n} import Page{n}\n\n",
        "def test_{m}():\n    page = Page{n}()\n    # Do act {m} on page {n}\n"
        "    page.act{m}('a')\n    assert page.act0('b') == 1\n\n", ""),
    "Java": (
        "lib/Page{n}.java", "package lib;\npublic class Page{n} {{\n",
        "  /** Does act {m} of page {n}. */\n  public void act{m}(String name) {{\n    act0(name);\n  }}\n", "}}\n",
        "tests/T{n}Test.java", "package tests;\nimport lib.Page{n};\nclass T{n}Test {{\n",
        "  @Test void acts{m}() {{\n    Page{n} page = new Page{n}();\n"
        '    // Do act {m} on page {n}\n    page.act{m}("a");\n    assertEquals(1, page.act0("b"));\n  }}\n', "}}\n"),
    "TypeScript": (
        "lib/page{n}.ts", "export class Page{n} {{\n",
        "  /** Does act {m} of page {n}. */\n  async act{m}(name: string) {{\n    await this.act0(name);\n  }}\n",
        "}}\n",
        "tests/t{n}.spec.ts", "import {{ Page{n} }} from '../lib/page{n}';\n",
        "test('acts {m}', async () => {{\n  const page = new Page{n}();\n"
        "  // Do act {m} on page {n}\n  await page.act{m}('a');\n  expect(await page.act0('b')).toBe(1);\n}});\n", ""),
    "JavaScript": (
        "lib/page{n}.js", "module.exports = class Page{n} {{\n",
        "  /** Does act {m} of page {n}. */\n  act{m}(name) {{\n    this.act0(name);\n  }}\n", "}};\n",
        "tests/t{n}.test.js", "const Page = require('../lib/page{n}');\n",
        "it('acts {m}', () => {{\n  const page = new Page();\n"
        "  // Do act {m} on page {n}\n  page.act{m}('a');\n  expect(page.act0('b')).toBe(1);\n}});\n", ""),
    "Go": (
        "p{n}/page.go", "package p{n}\n",
        "// Act{m} does act {m} of page {n}.\nfunc Act{m}(name string) {{\n\tAct0(name)\n}}\n", "",
        "tests/t{n}_test.go", 'package tests\nimport "example.test/p{n}"\n',
        "func TestP{n}Acts{m}(t *testing.T) {{\n"
        '\t// Do act {m} on page {n}\n\tp{n}.Act{m}("a")\n\tp{n}.Act0("b")\n}}\n\n', ""),
    "Ruby": (
        "lib/page{n}.rb", "class Page{n}\n",
        "  # Does act {m} of page {n}.\n  def act{m}(name)\n    act0(name)\n  end\n", "end\n",
        "spec/t{n}_spec.rb", "describe Page{n} do\n",
        "  it 'acts {m}' do\n    page = Page{n}.new\n    # Do act {m} on page {n}\n"
        "    page.act{m}('a')\n    expect(page.act0('b')).to eq(1)\n  end\n", "end\n"),
    "Robot Framework": (
        "lib/page{n}.resource", "*** Keywords ***\n",
        "Act {m} Of {n}\n    [Documentation]    Does act {m} of page {n}.\n    Log    a\n\n", "",
        "tests/t{n}.robot", "*** Settings ***\nResource    ../lib/page{n}.resource\n*** Test Cases ***\n",
        "Acts {m}\n    # Do act {m} on page {n}\n    Act {m} Of {n}\n    Act 0 Of {n}\n    Log    b\n\n", ""),
    "Gherkin": (
        "steps/s{n}.js", "",
        "// Does act {m}.\nWhen('page {n} does act {m} with {{string}}', function (name) {{\n"
        "  console.log(name);\n}});\n", "",
        "features/f{n}.feature", "Feature: Page {n}\n",
        "  Scenario: Acts {m}\n    The act is done twice.\n"
        '\n    When page {n} does act {m} with "a"\n    And page {n} does act 0 with "b"\n\n', ""),
}


def write_suite(folder, parts, size):
    lines = 0
    for number in range(size):
        for path, head, method, end in (parts[:4], parts[4:]):
            text = (head + "".join(method.replace("{m}", str(m)) for m in range(METHODS)) + end).format(n=number)
            file = folder / path.format(n=number)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text)
            lines += text.count("\n")
    return lines


def import_seconds(cli, folder):
    project = folder.with_suffix(".testloom")
    project.unlink(missing_ok=True)
    start = time.perf_counter()
    subprocess.run([cli, "import", project, folder], check=True, capture_output=True)
    return time.perf_counter() - start


def main():
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for language, parts in LANGUAGES.items():
        seconds = []
        for size in SIZES:
            with tempfile.TemporaryDirectory() as scratch:
                lines = write_suite(Path(scratch, "suite"), parts, size)
                seconds.append(min(import_seconds(sys.argv[1], Path(scratch, "suite")) for _ in range(2)))
        print(f"{language}: {lines / seconds[1]:,.0f} lines a second; "
              f"ten times the files take {seconds[1] / seconds[0]:.1f} times as long", flush=True)


main()
