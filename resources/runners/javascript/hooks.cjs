// Ways into a framework that need no change to its configuration.
'use strict';

const { ChildProcess } = require('node:child_process');
const fs = require('node:fs');
const Module = require('node:module');

/**
 * Calls `change` after a CommonJS module with a matching path has loaded.
 * @param {RegExp} pattern
 * @param {(loaded: NodeJS.Module) => void} change
 */
function onLoad(pattern, change) {
    const prototype = /** @type {NodeJS.Module & {load(file: string): void}} */ (Module.prototype);
    const load = prototype.load;
    prototype.load = function (file) {
        load.call(this, file);
        if (pattern.test(file)) change(this);
    };
}

/** The real path of the script that this process runs; empty if there is none. */
function mainScript() {
    const script = process.argv[1] ?? '';
    return fs.existsSync(script) ? fs.realpathSync(script) : script;
}

/**
 * Takes matching arguments out of this process's command line, and puts others in.
 * @param {RegExp} unwanted
 * @param {string[]} added
 */
function changeArguments(unwanted, added) {
    const kept = process.argv.splice(2).filter((word) => !unwanted.test(word));
    kept.splice(kept.includes('--') ? kept.indexOf('--') : kept.length, 0, ...added);
    process.argv.push(...kept);
}

/** nyc would put its counters into the code, and hide the lines of the source. */
function switchOffNyc() {
    if (/\/nyc\/bin\/nyc\.js$/.test(mainScript())) process.argv.splice(2, 0, '--instrument=false');
}

/** Yarn puts a `node` of its own on the PATH of a script, before bin/node. */
function keepFirstOnPath() {
    if (!/yarn[^/]*$/.test(mainScript())) return;
    const prototype = /** @type {ChildProcess & {spawn(options: {envPairs: string[]}): unknown}} */ (
        ChildProcess.prototype
    );
    const { spawn } = prototype;
    prototype.spawn = function (options) {
        const envPairs = options.envPairs.map((pair) => pair.replace(/^PATH=/, () => `PATH=${__dirname}/bin:`));
        return spawn.call(this, { ...options, envPairs });
    };
}

module.exports = { changeArguments, keepFirstOnPath, mainScript, onLoad, switchOffNyc };
