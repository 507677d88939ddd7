// A reporter sees the settings of every project before a test runs. This one changes them, and chooses the test files.
'use strict';

const { createRequire } = require('node:module');
const { dirname, join } = require('node:path');
const { isWarm, serveTrials } = require('./invocation.cjs');
const { readSelection } = require('./journal.cjs');

/** @typedef {{config: Record<string, any>, server: {moduleGraph: {onFileChange(file: string): void}}}} Project */
/** @typedef {{moduleId?: string, 1?: string}} Specification Before Vitest 2.1 it is a pair of project and file. */
/**
 * @typedef {object} Vitest
 * @property {Record<string, any>} config
 * @property {Project[]} projects
 * @property {(files: Specification[], areAll: boolean) => Promise<unknown>} runFiles
 * @property {(file: string) => void} [invalidateFile]
 */

/** The module with Vitest's own test runner, which has no entry point of its own since Vitest 5. */
function runnerModule() {
    const folder = dirname(process.env.TESTLOOM_VITEST ?? '');
    const { exports } = createRequire(__filename)(join(folder, 'package.json'));
    return join(folder, exports['./runners'] ? 'dist/runners.js' : 'dist/index.js');
}

/** @param {Project['config']} config */
function overruleSettings(config) {
    config.env = { ...config.env, TESTLOOM_BASE_RUNNER: config.runner ?? runnerModule() };
    config.runner = join(__dirname, 'vitest_runner.mjs');
    config.bail = 0;
    config.includeTaskLocation = true;
    // Only a process of its own can be interrupted, or crash alone.
    config.pool =
        { threads: 'forks', vmThreads: 'forks', vmForks: 'forks' }[/** @type {string} */ (config.pool)] ?? config.pool;
    const { threads, forks } = config.poolOptions ?? {};
    config.poolOptions = { ...config.poolOptions, forks: { singleFork: threads?.singleThread, ...forks } };
    if (isWarm) config.isolate = config.poolOptions.forks.isolate = true;
}

module.exports = class Reporter {
    /** @param {Vitest} vitest */
    onInit(vitest) {
        new Set([vitest, ...vitest.projects].map(({ config }) => config)).forEach(overruleSettings);
        const runFiles = vitest.runFiles.bind(vitest);
        /** @param {string} file */
        const forget = (file) => {
            if (vitest.invalidateFile) vitest.invalidateFile(file);
            else vitest.projects.forEach(({ server }) => server.moduleGraph.onFileChange(file));
        };
        vitest.runFiles = (files, areAll) => {
            const runChosen = () => {
                const { wantsFile } = readSelection();
                return runFiles(
                    files.filter((file) => wantsFile(file.moduleId ?? file[1] ?? '')),
                    areAll,
                );
            };
            if (!isWarm) return runChosen();
            return serveTrials(async (changedFile) => {
                forget(changedFile);
                await runChosen();
                forget(changedFile);
            });
        };
    }
};
