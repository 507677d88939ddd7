// Follows the events of Mocha's runner.
'use strict';

const { readSelection, settings } = require('./journal.cjs');
const log = require('./test_log.cjs');

/** @typedef {{title: string, file?: string, parent: Suite, type: string, fullTitle(): string}} Runnable */
/**
 * @typedef {object} Suite
 * @property {string} title
 * @property {Runnable[]} tests
 * @property {Suite[]} suites
 * @property {Runnable[]} _beforeAll
 * @property {Runnable[]} _afterAll
 * @property {(isOn: boolean) => void} bail
 */
/** @typedef {NodeJS.EventEmitter & {suite: Suite, _grep: RegExp, _invert?: boolean}} Runner */
/** @typedef {import('./test_log.cjs').Test} Test */

/** @type {WeakMap<Runnable, number | undefined>} */
const lineOfTest = new WeakMap();

/**
 * Names the tests, and has Mocha pass over those that are not wanted.
 * @param {Runner} runner
 */
function chooseTests(runner) {
    const { wants } = readSelection();
    /** @type {Map<string, ReturnType<typeof log.namerOf>>} */
    const namers = new Map();
    /** @type {Map<Runnable, Test>} */
    const tests = new Map();
    /**
     * @param {Suite} suite
     * @param {Suite[]} suites From the root to this one.
     */
    function visit(suite, suites) {
        suite.bail(false);
        suite.tests = suite.tests.filter((test) => {
            const file = test.file ?? settings.folder;
            const nameOf = namers.get(file) ?? log.namerOf(file);
            namers.set(file, nameOf);
            const name = nameOf([...suites.slice(1), test].map(({ title }) => title));
            const isFound = test.fullTitle().search(runner._grep) >= 0;
            if (wants(name) && isFound !== Boolean(runner._invert))
                tests.set(test, { name, file, line: lineOfTest.get(test), suites });
            return tests.has(test);
        });
        suite.suites.forEach((child) => visit(child, [...suites, child]));
    }
    visit(runner.suite, [runner.suite]);
    return tests;
}

/** @param {Runner} runner */
function listen(runner) {
    const waiting = chooseTests(runner);
    /** @type {{test: Test, failures: string[], isRetried?: boolean, isSkipped?: boolean} | undefined} */
    let running;
    const waitingIn = (/** @type {Suite} */ suite) => [...waiting].filter(([, { suites }]) => suites.includes(suite));

    // Mocha says that a test has ended before its afterEach hooks run, so only the next step shows the true end.
    function finish() {
        if (running?.isSkipped) log.skip(running.test);
        else if (running?.failures.length) log.end(running.test, 'fail', running.failures);
        else if (running) log.end(running.test, running.isRetried ? 'flaky' : 'pass', []);
        running = undefined;
    }
    /** @param {Runnable} runnable */
    function start(runnable) {
        // A retry is a copy of the test, which is still running then.
        const test = waiting.get(runnable);
        if (!test) return;
        finish();
        waiting.delete(runnable);
        running = { test, failures: [] };
        log.start(test);
    }

    runner.on('test', start);
    runner.on('retry', () => running && (running.isRetried = true));
    runner.on('pending', (/** @type {Runnable} */ test) => {
        start(test);
        if (running) running.isSkipped = true;
    });
    runner.on('hook', (/** @type {Runnable} */ hook) => {
        if (hook.parent._beforeAll.includes(hook)) {
            finish();
            log.setUp(hook.parent, waitingIn(hook.parent)[0]?.[1]);
        } else if (hook.parent._afterAll.includes(hook)) {
            finish();
            log.pause();
        }
    });
    runner.on('fail', (/** @type {Runnable} */ runnable, error) => {
        // Mocha gives up the tests whose suite could not be set up.
        const isSetUp = runnable.parent?._beforeAll.includes(runnable);
        for (const [test] of isSetUp ? waitingIn(runnable.parent) : []) {
            start(test);
            running?.failures.push(log.textOf(error));
        }
        if (!isSetUp) running?.failures.push(log.textOf(error));
    });
    runner.prependListener('end', () => {
        finish();
        log.pause();
    });
}

/** @param {{Runner: Function, Suite: Function}} Mocha */
function report({ Runner, Suite }) {
    log.open();
    process.setSourceMapsEnabled(true);
    const { run } = Runner.prototype;
    /** @param {unknown[]} values */
    Runner.prototype.run = function (...values) {
        listen(this);
        return run.apply(this, values);
    };
    if (settings.mode !== 'record') return;
    const { currentFrames } = require('./inspector.cjs');
    const { addTest } = Suite.prototype;
    /** @param {Runnable} test */
    Suite.prototype.addTest = function (test) {
        lineOfTest.set(test, log.lineIn(currentFrames(), test.file ?? ''));
        return addTest.call(this, test);
    };
}

module.exports = { report };
