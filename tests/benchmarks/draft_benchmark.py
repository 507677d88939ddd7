"""Holds test files out of a real suite, drafts their cases from the step texts, and compares them with the originals.

usage: draft_benchmark.py TESTLOOM-CLI SUITE [--files N] [--seed N] [--keep FOLDER] [--verbose]

Other people's tools check the drafts: flake8 for Python, javac for Java, and for TypeScript and JavaScript the
TypeScript compiler, which must be found on NODE_PATH.
"""
import argparse
import collections
import csv
import json
import random
import re
import shutil
import sqlite3
import subprocess
import tempfile
from pathlib import Path

ENDINGS = (".py", ".java", ".ts", ".js")
CASES_PER_FILE = 4
TYPESCRIPT_CHECK = """
const ts = require('typescript');
const files = process.argv.slice(1);
const options = {noResolve: true, allowJs: true, checkJs: true, target: ts.ScriptTarget.ESNext, types: [],
                 moduleDetection: ts.ModuleDetectionKind.Force};
const program = ts.createProgram(files, options);
const globals = /'(describe|it|test|expect|before|after|beforeEach|afterEach|cy|Cypress|require|process|context)'/;
for (const name of files) {
  const file = program.getSourceFile(name);
  const unknown = program.getSemanticDiagnostics(file).filter(
    each => [2304, 2552, 2448, 2451, 18004].includes(each.code) && !globals.test(each.messageText));
  for (const each of [...program.getSyntacticDiagnostics(file), ...unknown])
    console.log(name + ':0: ' + ts.flattenDiagnosticMessageText(each.messageText, ' '));
}
"""
Step = collections.namedtuple("Step", "file line case text functions calls")


def output_of(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    return done.stdout + done.stderr


def imported_steps(cli, project, suite):
    subprocess.run([cli, "import", project, suite], check=True, capture_output=True)
    with sqlite3.connect(project) as database:
        rows = database.execute("SELECT file, line, test_case, text, "
                                "(SELECT group_concat(name, char(10)) FROM step_function WHERE step_id = id), calls "
                                "FROM step ORDER BY id").fetchall()
    return [Step(*row[:4], (row[4] or "").split("\n") if row[4] else [], json.loads(row[5] or "[]")) for row in rows]


def java_problems(files, suite):
    roots = {str(file).split("/java/")[0] + "/java" for file in suite.rglob("*.java")}
    with tempfile.TemporaryDirectory() as classes:
        text = output_of("javac", "-proc:none", "-Xmaxerrs", "100000", "-XDshould-stop.ifError=FLOW", "-d", classes,
                         "-implicit:none", "-sourcepath", ":".join(roots), *files)
    for file, message, details in re.findall(r"(?m)^(/.*?):\d+: error: (.*)\n((?:[^/].*\n)*)", text):
        name = re.search(r"symbol: +\w+ (\w+)", details)
        # The suite's libraries are not installed, so only a name that no import can explain counts.
        is_bare = "location" not in details or f"location: class {Path(file).stem}\n" in details
        if file in files and name and is_bare:
            if not re.search(rf"import .*\.({name[1]}|\*);", Path(file).read_text()):
                yield f"{file}:0: {name[1]} is undefined"
        elif file in files and re.search("expected|illegal start|not a statement|already defined|end of file", message):
            yield f"{file}:0: {message}"


def problems_of(files, suite):
    """For each draft that does not parse or has an undefined name, the first complaint."""
    by_ending = {ending: [file for file in files if file.endswith(ending)] for ending in ENDINGS}
    lines = []
    if by_ending[".py"]:
        lines += output_of("flake8", "--isolated", "--select=E9,F821,F823", *by_ending[".py"]).splitlines()
    if by_ending[".java"]:
        lines += java_problems(by_ending[".java"], suite)
    if scripts := by_ending[".ts"] + by_ending[".js"]:
        lines += output_of("node", "-e", TYPESCRIPT_CHECK, *scripts).splitlines()
    return {line.split(":")[0]: line for line in reversed(lines)}


def parameters_in(project):
    """For each function, the names of its parameters."""
    names = collections.defaultdict(list)
    with sqlite3.connect(project) as database:
        for function, name in database.execute("SELECT function.name, parameter.name FROM function "
                                               "JOIN parameter ON function_id = id ORDER BY id, position"):
            names[function].append(name)
    return names


def arguments_of(call, parameters):
    """An argument is the same whether it is passed by place or by keyword, and in either kind of quotes."""
    return {keyword or dict(enumerate(parameters)).get(place, place): re.sub(r"\s", "", value).replace("'", '"')
            for place, (keyword, value) in enumerate(call[3])}


def compare(original, drafted, calls, parameters, counts):
    """`calls` are those that the draft has for the step. Yields a line for each argument that differs."""
    counts["steps"] += 1
    counts["settled"] += drafted["settled"]
    right = set(drafted["functions"]) & set(original.functions)
    counts["right"] += bool(right)
    counts["settled and right"] += bool(right) and drafted["settled"]
    for function in right:
        theirs = [call for call in original.calls if call[0] == function]
        ours = [call for call in calls if call[2] == theirs[0][2]] if theirs else []
        for their_call, our_call in zip(theirs, ours):
            given = arguments_of(our_call, parameters[function])
            counts["arguments"] += len(their_call[3])
            wanted = arguments_of(their_call, parameters[function])
            counts["equal"] += sum(given.get(key) == value for key, value in wanted.items())
            yield from (f"{original.text[:70]} | {function}({key}): {value[:60]} became {str(given.get(key))[:60]}"
                        for key, value in wanted.items() if given.get(key) != value)


def draft_cases(cli, project, folder, cases, scratch):
    table = scratch / "cases.csv"
    with table.open("w", newline="") as file:
        csv.writer(file).writerows([("case", "step")] + [(f"Held out {number}", step.text)
                                                         for number, steps in enumerate(cases) for step in steps])
    command = [cli, "draft", project, table, "--output", f"{folder}/", "--json"]
    return json.loads(subprocess.check_output(command))["cases"]


def measure(options, scratch):
    suite = Path(shutil.copytree(options.suite, scratch / "suite", symlinks=True))
    cases = collections.defaultdict(lambda: collections.defaultdict(list))
    for step in imported_steps(options.cli, scratch / "whole.testloom", suite):
        if step.functions and step.file.endswith(ENDINGS):
            cases[step.file][step.case].append(step)
    held = random.Random(options.seed).sample(sorted(cases), min(options.files, len(cases) // 5))
    for file in held:
        Path(file).unlink()
    project = scratch / "rest.testloom"
    imported_steps(options.cli, project, suite)
    pairs = []
    for file in held:
        chosen = list(cases[file].values())[:CASES_PER_FILE]
        pairs += zip(chosen, draft_cases(options.cli, project, Path(file).parent, chosen, scratch))

    written = collections.defaultdict(list)
    for step in imported_steps(options.cli, project, suite):
        written[step.file, step.line] = step.calls
    counts = collections.Counter()
    parameters = parameters_in(scratch / "whole.testloom")
    for steps, draft in pairs:
        for original, drafted in zip(steps, draft["steps"]) if len(steps) == len(draft["steps"]) else []:
            for difference in compare(original, drafted, written[draft["file"], drafted["line"]], parameters, counts):
                if options.verbose:
                    print(difference)
    problems = problems_of([draft["file"] for _, draft in pairs], suite)
    for line in problems.values():
        print(line)

    def share(part, whole):
        return f"{part / max(whole, 1):.0%} ({part} of {whole})"
    print("drafts that parse and have no undefined name:", share(len(pairs) - len(problems), len(pairs)))
    print("steps that call a right function:", share(counts["right"], counts["steps"]))
    print("of the steps that are not marked as open:", share(counts["settled and right"], counts["settled"]))
    print("arguments equal to the original's:", share(counts["equal"], counts["arguments"]))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli")
    parser.add_argument("suite")
    parser.add_argument("--files", type=int, default=12)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a new folder for the suite's copy and the drafts")
    parser.add_argument("--verbose", action="store_true", help="print each argument that differs")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        measure(options, (options.keep or Path(scratch)).resolve())


main()
