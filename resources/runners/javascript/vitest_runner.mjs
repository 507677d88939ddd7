// Extends the test runner of a Vitest worker.
import { createRequire } from 'node:module';
import { join } from 'node:path';

// Node.js loads these, and not Vite, so that a worker has them once.
const load = createRequire(import.meta.url);
const { readSelection } = /** @type {typeof import('./journal.cjs')} */ (load('./journal.cjs'));
const { mapFrames } = /** @type {typeof import('./inspector.cjs')} */ (load('./inspector.cjs'));
const log = /** @type {typeof import('./test_log.cjs')} */ (load('./test_log.cjs'));

/**
 * A file, a suite or a test.
 * @typedef {object} Task
 * @property {string} name
 * @property {string} mode
 * @property {boolean} [concurrent]
 * @property {Task[]} [tasks]
 * @property {{line: number}} [location]
 * @property {{state: string, retryCount?: number, errors?: {diff?: string}[]}} [result]
 */
/** @typedef {Task & {filepath: string, projectName?: string}} File */

const base = await import(/* @vite-ignore */ process.env.TESTLOOM_BASE_RUNNER ?? '');
/** @type {new (config: object) => Record<string, any>} */
const Base = base.VitestTestRunner ?? base.TestRunner ?? base.default;

// Since Vitest 4 a worker leaves it to the main process to map stack traces.
const { version } = load(join(process.env.TESTLOOM_VITEST ?? '', '../package.json'));
const inSource = parseInt(version) >= 4 ? mapFrames : (/** @type {string} */ trace) => trace;

/** The tests that have not ended. @type {Map<Task, import('./test_log.cjs').Test>} */
const waiting = new Map();

/** @param {Task} task */
function failuresOf(task) {
    return (task.result?.errors ?? []).map((error) =>
        [inSource(log.textOf(error)), error.diff ?? ''].join('\n').trim(),
    );
}

/** @param {Task} suite */
function waitingIn(suite) {
    return [...waiting].filter(([, { suites }]) => suites.includes(suite));
}

/**
 * Names the tests, and has Vitest skip those that are not wanted.
 * @param {File} file
 * @param {RegExp | undefined} pattern The team's filter.
 */
function chooseTests(file, pattern) {
    const nameOf = log.namerOf(file.filepath, file.projectName);
    const { wants } = readSelection();
    /**
     * @param {Task} task
     * @param {Task[]} suites
     */
    function visit(task, suites) {
        // The lines of tests that run at the same time could not be told apart.
        task.concurrent = false;
        if (task.tasks) {
            task.tasks.forEach((child) => visit(child, [...suites, task]));
            if (task.tasks.length > 0 && task.tasks.every(({ mode }) => mode === 'skip')) task.mode = 'skip';
            return;
        }
        const name = nameOf([...suites.slice(1), task].map((part) => part.name));
        const test = { name, file: file.filepath, line: task.location?.line, suites };
        if (!wants(name)) task.mode = 'skip';
        else if ([...suites, task].every(({ mode }) => mode !== 'skip' && mode !== 'todo')) waiting.set(task, test);
        else if (!pattern) log.skip(test);
    }
    visit(file, []);
}

/** @type {Record<string, (value: any, config: {testNamePattern?: RegExp}) => void>} */
const listeners = {
    onCollected(/** @type {File[]} */ files, config) {
        for (const file of files) {
            if (file.result?.state === 'fail') log.failToLoad(file.filepath, failuresOf(file).join('\n'));
            chooseTests(file, config.testNamePattern);
        }
    },
    onBeforeRunSuite(/** @type {Task} */ suite) {
        log.setUp(suite, waitingIn(suite)[0]?.[1]);
    },
    onBeforeRunTask(/** @type {Task} */ task) {
        const test = waiting.get(task);
        if (test) log.start(test);
    },
    onAfterRunTask(/** @type {Task} */ task) {
        const test = waiting.get(task);
        if (!test) return;
        waiting.delete(task);
        if (task.result?.state === 'fail') log.end(test, 'fail', failuresOf(task));
        else if (task.result?.state === 'pass') log.end(test, task.result.retryCount ? 'flaky' : 'pass', []);
        else log.skip(test);
    },
    onAfterRunSuite(/** @type {Task} */ suite) {
        // Vitest gives up the tests whose suite could not be set up.
        for (const [task, test] of waitingIn(suite)) {
            waiting.delete(task);
            log.start(test);
            if (suite.result?.errors) log.end(test, 'fail', failuresOf(suite));
            else log.skip(test);
        }
        log.pause();
    },
};

export default class Runner extends Base {
    /** @param {{inspector?: object}} config */
    constructor(config) {
        super(config);
        // Vitest 5 puts source maps into the scripts only for a debugger.
        config.inspector = { ...config.inspector, openInMainProcess: true };
    }
}

for (const [name, listener] of Object.entries(listeners)) {
    Runner.prototype[name] = function (/** @type {unknown} */ value) {
        listener(value, this.config);
        return Base.prototype[name]?.call(this, value);
    };
}
log.open();
