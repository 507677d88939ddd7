// Reports the tests of this process, each with the lines that it ran. Trials need no lines.
'use strict';

const { inspect } = require('node:util');
const { emit, mark, relativePath, settings, withRelativePaths } = require('./journal.cjs');

/** @typedef {import('./coverage.cjs').Lines} Lines */
/**
 * @typedef {object} Test
 * @property {string} name
 * @property {string} file
 * @property {number} [line]
 * @property {object[]} suites Those around it, whose set-up is its own too.
 */

const now = process.hrtime.bigint;
const coverage = settings.mode === 'record' ? require('./coverage.cjs') : undefined;

/** @type {WeakMap<object, Lines[]>} */
const linesBySuite = new WeakMap();
/** The test that runs, or that waits for a suite's set-up. @type {Test | undefined} */
let current;
/** Where the lines that run now belong; they are dropped if it is empty. @type {Lines[] | undefined} */
let owner;
/** Whether code may have run since the counts were last taken. */
let isStale = true;
let isTaking = false;
let hasTested = false;
let startTime = 0n;
let steps = 0;
/** @type {Int32Array | undefined} */
let watchedStep;

function collect() {
    if (!coverage) return;
    isTaking = true;
    const lines = coverage.take();
    owner?.push(lines);
    isTaking = false;
}

/** @param {Test} test */
function eventOf({ name, file, line, suites }) {
    const lines = coverage?.toJson([...(owner ?? []), ...suites.flatMap((suite) => linesBySuite.get(suite) ?? [])]);
    return { test: name, file: relativePath(file), line, lines };
}

/** Saves what is known of a test that may never end. */
function save() {
    if (!current || isTaking) return;
    const failure = withRelativePaths(require('./inspector.cjs').currentFrames());
    collect();
    emit({ event: 'lines', ...eventOf(current), failure: failure || undefined });
}

/**
 * @param {Test | undefined} test
 * @param {Lines[] | undefined} newOwner
 */
function switchTo(test, newOwner) {
    if (isStale && (owner || newOwner)) collect();
    [current, owner, isStale] = [test, newOwner, true];
    if (watchedStep) Atomics.store(watchedStep, 0, test ? ++steps : 0);
}

/** Call it before the project's code loads. */
function open() {
    coverage?.start();
    if (!coverage || watchedStep) return;
    watchedStep = require('./watchdog.cjs').startWatchdog(save);
    process.on('exit', save);
    const { abort, kill } = process;
    process.abort = () => (save(), abort());
    process.kill = (id, signal) => (id === process.pid && save(), kill(id, signal));
}

/**
 * Gives each test of a file a name that no other has.
 * @param {string} file
 * @param {string} [project] Several may run one file.
 */
function namerOf(file, project) {
    process.env.TESTLOOM_IN_TEST = '1';
    coverage?.testFiles.add(file);
    const start = relativePath(file) + (project ? ` [${project}]` : '');
    const taken = new Set();
    return (/** @type {string[]} */ titles) => {
        const plain = [start, ...titles].join(' > ');
        let name = plain;
        for (let number = 2; taken.has(name); ++number) name = `${plain} #${number}`;
        taken.add(name);
        return name;
    };
}

/**
 * What runs from now on sets up a suite. If that never ends, its first test takes the blame.
 * @param {object} suite
 * @param {Test | undefined} firstTest
 */
function setUp(suite, firstTest) {
    if (!linesBySuite.has(suite)) linesBySuite.set(suite, []);
    switchTo(firstTest, linesBySuite.get(suite));
}

/** What runs from now on belongs to no test. */
function pause() {
    switchTo(undefined, undefined);
}

/** @param {Test} test */
function start(test) {
    switchTo(test, []);
    emit({ event: 'start', test: test.name, file: relativePath(test.file), line: test.line });
    startTime = now();
}

/**
 * @param {Test} test
 * @param {'pass' | 'fail' | 'flaky'} outcome
 * @param {string[]} failures
 */
function end(test, outcome, failures) {
    const seconds = Number(now() - startTime) / 1e9;
    collect();
    emit({ event: 'end', ...eventOf(test), outcome, seconds, failure: withRelativePaths(failures.join('\n\n')) });
    owner = undefined;
    pause();
    // Taking the counts is the main cost of recording, so it is done only once between two tests.
    isStale = false;
    if (!hasTested) mark('tested');
    hasTested = true;
}

/** @param {Test} test */
function skip(test) {
    if (current === test) pause();
    emit({ event: 'end', test: test.name, file: relativePath(test.file), line: test.line, outcome: 'skip' });
}

/**
 * The message, and then the stack trace.
 * @param {any} error Anything can be thrown.
 */
function textOf(error) {
    if (typeof error?.stack !== 'string') return typeof error === 'string' ? error : inspect(error);
    return error.stack.includes(error.message ?? '') ? error.stack : `${error.message}\n${error.stack}`;
}

/**
 * The line of a trace's innermost frame in a file.
 * @param {string} trace
 * @param {string} file
 */
function lineIn(trace, file) {
    const frame = trace.split('\n').find((line) => line.includes(`${file}:`));
    return frame ? parseInt(frame.slice(frame.lastIndexOf(`${file}:`) + file.length + 1)) : undefined;
}

/**
 * @param {string} file
 * @param {string} failure
 */
function failToLoad(file, failure) {
    mark('unloadable');
    const reason = withRelativePaths(failure).split('\n').slice(0, 12).join('\n');
    emit({ event: 'warning', message: `The tests of ${relativePath(file)} could not be loaded: ${reason}` });
}

const isTesting = () => Boolean(current);

module.exports = { end, failToLoad, isTesting, lineIn, namerOf, open, pause, setUp, skip, start, textOf };
