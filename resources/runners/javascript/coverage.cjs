// The lines of the source that have run, from V8's counts for each block.
'use strict';

const { appendFileSync } = require('node:fs');
const { join } = require('node:path');
const { isProjectFile, post, scriptWithId } = require('./inspector.cjs');
const { emit, relativePath, settings } = require('./journal.cjs');

/** @typedef {import('./script.cjs').Script} Script */
/** @typedef {import('node:inspector').Profiler.FunctionCoverage} FunctionCoverage */
/** @typedef {Map<string, Set<number>>} Lines By absolute path. */

const testCode = /(^|\/)(tests?|spec|__tests__|__mocks__)\/|(^|[/.])(test|spec)\.\w+$/;
/** What Jest and Vitest put before a module's text. */
const wrapper = /^(\(\{"Object\.<anonymous>":function\(|'use strict';async \()/;
/** A function up to its body, unless a parameter has a default value. */
const signature = /(?:[\w$#*\s]*\([^()=]*\)\s*(?:=>\s*)?|[\w$\s]+=>\s*)\{/y;

/** @type {Set<string>} */
const testFiles = new Set();
/** @type {Map<string, string | undefined>} */
const reportedPaths = new Map();
/** @type {WeakMap<Script, boolean>} */
const traceable = new WeakMap();

/** Counts from now on. Calling it again lets V8 free the modules that are no longer used. */
function start() {
    post('Profiler.enable');
    post('Profiler.stopPreciseCoverage');
    post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
}

/**
 * @param {Script} script
 * @param {FunctionCoverage} covered
 */
function isWholeModule(script, { functionName, ranges: [range] }) {
    if (range.startOffset < (wrapper.exec(script.text)?.[0].length ?? 0)) return true;
    return functionName === '' && range.startOffset === 0 && range.endOffset >= script.text.length;
}

/**
 * Adds the lines of the blocks that ran. V8 lists a range before those inside it, which overrule it.
 * @param {Lines} lines
 * @param {Script} script
 * @param {FunctionCoverage[]} functions
 * @param {number} leastCount
 */
function addLines(lines, script, functions, leastCount) {
    const hasRun = new Uint8Array(script.tokens.length);
    for (const covered of functions) {
        if (isWholeModule(script, covered)) continue;
        for (const { startOffset, endOffset, count } of covered.ranges)
            hasRun.fill(Number(count >= leastCount), script.tokenAt(startOffset), script.tokenAt(endOffset));
        const begin = (signature.lastIndex = covered.ranges[0].startOffset);
        if (signature.test(script.text)) hasRun.fill(0, script.tokenAt(begin), script.tokenAt(signature.lastIndex));
    }
    for (let index = hasRun.indexOf(1); index >= 0; index = hasRun.indexOf(1, index + 1)) {
        const { file, line } = script.tokens[index];
        lines.set(file, (lines.get(file) ?? new Set()).add(line));
    }
}

/**
 * Reports what can run in a script that has just loaded. Returns whether its lines can be told.
 * @param {Script} script
 * @param {FunctionCoverage[]} functions
 */
function introduce(script, functions) {
    if (!script.isTraceable()) {
        const message = `${relativePath(script.file)} was compiled without an inline source map, so it is left out.`;
        emit({ event: 'warning', message });
        return false;
    }
    /** @type {Lines} */
    const code = new Map();
    addLines(code, script, functions, 0);
    for (const [file, lines] of Object.entries(toJson([code]))) {
        emit({ event: 'code', file, lines });
        // A change to such a file reaches the tests only through the project's build.
        if (file !== relativePath(script.file)) appendFileSync(join(settings.cache, 'built-sources.txt'), `${file}\n`);
    }
    return true;
}

/** What has run since the last call, less the top level of modules. */
function take() {
    /** @type {Lines} */
    const lines = new Map();
    for (const { scriptId, functions } of post('Profiler.takePreciseCoverage').result) {
        const script = scriptWithId(scriptId);
        if (!script || !reportedPath(script.file)) continue;
        if (!traceable.has(script)) traceable.set(script, introduce(script, functions));
        if (traceable.get(script)) addLines(lines, script, functions, 1);
    }
    return lines;
}

/**
 * Empty for the code of tests and of packages.
 * @param {string} file
 */
function reportedPath(file) {
    if (!reportedPaths.has(file)) {
        const path = relativePath(file);
        reportedPaths.set(file, isProjectFile(file) && !testCode.test(path) ? path : undefined);
    }
    return testFiles.has(file) ? undefined : reportedPaths.get(file);
}

/**
 * All these lines, as the journal has them.
 * @param {Lines[]} parts
 */
function toJson(parts) {
    /** @type {Record<string, number[]>} */
    const joined = {};
    for (const [file, lines] of parts.flatMap((part) => [...part])) {
        const path = reportedPath(file);
        if (path) joined[path] = [...new Set([...(joined[path] ?? []), ...lines])];
    }
    return joined;
}

module.exports = { start, take, testFiles, toJson };
