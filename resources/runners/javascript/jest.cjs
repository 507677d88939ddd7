// Overrules those of Jest's settings that would spoil a run, and chooses the test files.
'use strict';

const { join } = require('node:path');
const { onLoad } = require('./hooks.cjs');
const { begin, isWarm, serveTrials } = require('./invocation.cjs');
const { readSelection, settings } = require('./journal.cjs');

/** @param {NodeJS.Module} jestConfig */
function overruleSettings(jestConfig) {
    const original = jestConfig.exports;
    /** @param {unknown[]} values */
    async function readConfigs(...values) {
        begin();
        const { globalConfig, configs, ...rest } = await original.readConfigs(...values);
        const overruled = {
            bail: 0,
            collectCoverage: false,
            forceExit: true,
            watch: false,
            watchAll: false,
            watchman: false,
            workerThreads: false,
            ...(settings.mode === 'trial' && { maxWorkers: 1, runInBand: true, workerIdleMemoryLimit: undefined }),
        };
        const cacheDirectory = join(settings.cache, 'jest');
        return {
            ...rest,
            globalConfig: Object.freeze({ ...globalConfig, ...overruled }),
            configs: configs.map((/** @type {object} */ config) => Object.freeze({ ...config, cacheDirectory })),
        };
    }
    jestConfig.exports = Object.create(original, { readConfigs: { value: readConfigs } });
}

/** @param {NodeJS.Module} jestRunner */
function chooseFiles(jestRunner) {
    const { prototype } = jestRunner.exports.default;
    const { runTests } = prototype;
    /**
     * @param {{path: string}[]} files
     * @param {unknown[]} values
     */
    prototype.runTests = function (files, ...values) {
        const runChosen = () => {
            const { wantsFile } = readSelection();
            return runTests.call(
                this,
                files.filter((file) => wantsFile(file.path)),
                ...values,
            );
        };
        return isWarm ? serveTrials(runChosen) : runChosen();
    };
}

function install() {
    onLoad(/\/jest-config\/build\/index\.js$/, overruleSettings);
    onLoad(/\/jest-runner\/build\/index\.js$/, chooseFiles);
    onLoad(/\/jest-circus\/(build\/)?runner\.js$/, (circus) => {
        circus.exports = require('./jest_circus.cjs').reporting(circus.exports.default ?? circus.exports);
    });
}

module.exports = { install };
