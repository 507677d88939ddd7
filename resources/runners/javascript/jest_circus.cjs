// Follows the events of jest-circus, which runs one test file.
'use strict';

const { readSelection } = require('./journal.cjs');
const log = require('./test_log.cjs');

/**
 * A test or a describe block.
 * @typedef {object} Entry
 * @property {string} name
 * @property {Entry[]} [children]
 * @property {string} [mode]
 * @property {boolean} [concurrent]
 * @property {Error} asyncError Made where the test is defined.
 * @property {unknown[]} errors
 * @property {number} invocations
 */
/** @typedef {{name: string, test: Entry, hook: {type: string, parent: Entry}}} Event */
/** @typedef {{rootDescribeBlock: Entry, testNamePattern?: RegExp}} State */
/** @typedef {{handleTestEvent?(event: Event, state: State): unknown, global: Record<symbol, unknown>}} Environment */

/** Starting the counts again frees the modules of earlier files, but makes V8 optimise Jest's own code anew. */
const filesBetweenRestarts = 20;

/**
 * Names the tests, and has Jest skip those that are not wanted.
 * @param {State} state
 * @param {string} file
 * @param {string | undefined} project
 */
function chooseTests(state, file, project) {
    const nameOf = log.namerOf(file, project);
    const { wants } = readSelection();
    /** @type {Map<Entry, import('./test_log.cjs').Test>} */
    const tests = new Map();
    /**
     * @param {Entry} entry
     * @param {Entry[]} suites
     */
    function visit(entry, suites) {
        // The lines of tests that run at the same time could not be told apart.
        entry.concurrent = false;
        if (entry.children) {
            entry.children.forEach((child) => visit(child, [...suites, entry]));
            return;
        }
        const titles = [...suites.slice(1), entry].map(({ name }) => name);
        const name = nameOf(titles);
        if (wants(name) && (state.testNamePattern?.test(titles.join(' ')) ?? true))
            tests.set(entry, { name, file, line: log.lineIn(entry.asyncError.stack ?? '', file), suites });
        else entry.mode = 'skip';
    }
    visit(state.rootDescribeBlock, []);
    return tests;
}

/** @param {unknown} error What was thrown, perhaps paired with an Error that has the test's place. */
function failureOf(error) {
    if (!Array.isArray(error)) return log.textOf(error);
    const [thrown, place] = error;
    return thrown?.stack ? log.textOf(thrown) : `${log.textOf(thrown)}\n${place?.stack ?? ''}`;
}

/**
 * @param {Environment} environment
 * @param {string} file
 * @param {string | undefined} project
 */
function listen(environment, file, project) {
    /** @type {ReturnType<typeof chooseTests>} */
    let tests = new Map();
    /** @type {(event: Event, state: State) => void} */
    function follow({ name, test: entry, hook }, state) {
        const test = tests.get(entry);
        if (name === 'run_start') {
            tests = chooseTests(state, file, project);
        } else if (name === 'hook_start' && hook.type === 'beforeAll') {
            log.setUp(
                hook.parent,
                [...tests.values()].find(({ suites }) => suites.includes(hook.parent)),
            );
        } else if (name === 'run_finish' || (name === 'hook_start' && hook.type === 'afterAll')) {
            log.pause();
        } else if (test && name === 'test_start') {
            log.start(test);
        } else if (test && (name === 'test_skip' || name === 'test_todo')) {
            log.skip(test);
        } else if (test && name === 'test_done' && entry.errors.length === 0) {
            log.end(test, entry.invocations > 1 ? 'flaky' : 'pass', []);
        } else if (test && name === 'test_done') {
            const retries = Number(environment.global[Symbol.for('RETRY_TIMES')] ?? 0);
            if (entry.invocations > retries) log.end(test, 'fail', entry.errors.map(failureOf));
        }
    }
    const own = environment.handleTestEvent?.bind(environment);
    environment.handleTestEvent = (event, state) => {
        follow(event, state);
        return own?.(event, state);
    };
}

/** @param {(...values: unknown[]) => Promise<unknown>} runFile */
function reporting(runFile) {
    let files = 0;
    log.open();
    /**
     * @param {unknown} globalConfig
     * @param {{displayName?: {name: string}}} config
     * @param {Environment} environment
     * @param {unknown} runtime
     * @param {string} file
     * @param {unknown[]} rest
     */
    return async (globalConfig, config, environment, runtime, file, ...rest) => {
        listen(environment, file, config.displayName?.name);
        try {
            return await runFile(globalConfig, config, environment, runtime, file, ...rest);
        } catch (error) {
            log.failToLoad(file, log.textOf(error));
            throw error;
        } finally {
            if (++files % filesBetweenRestarts === 0) log.open();
        }
    };
}

module.exports = { reporting };
