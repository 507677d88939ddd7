// What Testloom tells the plugin, and the reverse. See core/run/journal.h and core/run/plugin_run.h.
'use strict';

// Tests often replace these functions with mocks.
const { existsSync, openSync, readFileSync, writeFileSync, writeSync } = require('node:fs');
const { join, relative } = require('node:path');
const { pathToFileURL } = require('node:url');

const settings = {
    /** The suite's folder in the working copy. */
    folder: process.env.TESTLOOM_FOLDER ?? '',
    cache: process.env.TESTLOOM_CACHE ?? '',
    mode: /** @type {'record' | 'discover' | 'trial'} */ (process.env.TESTLOOM_MODE),
    journal: process.env.TESTLOOM_JOURNAL ?? '',
    selection: process.env.TESTLOOM_SELECTION ?? '',
};

/** @type {number | undefined} */
let descriptor;

/** @param {object} event */
function emit(event) {
    descriptor ??= openSync(join(settings.journal, `${process.pid}.jsonl`), 'a');
    writeSync(descriptor, JSON.stringify(event) + '\n');
}

/**
 * Leaves a mark that all processes of this run can see.
 * @param {string} name
 */
function mark(name) {
    writeFileSync(join(settings.journal, name), '');
}

/** @param {string} name */
function isMarked(name) {
    return existsSync(join(settings.journal, name));
}

/** @param {string} file */
function relativePath(file) {
    return relative(settings.folder, file);
}

/** @param {string} text */
function withRelativePaths(text) {
    return text.replaceAll(`${pathToFileURL(settings.folder).href}/`, '').replaceAll(`${settings.folder}/`, '');
}

/** A warm process runs many trials, so this is read anew for each test file. */
function readSelection() {
    /** @type {{only: string[], done: string[]}} */
    const { only, done } = JSON.parse(readFileSync(settings.selection, 'utf8'));
    const chosen = new Set(only);
    const finished = new Set(done);
    return {
        /** @param {string} name */
        wants: (name) => (chosen.size === 0 || chosen.has(name)) && !finished.has(name),
        /** @param {string} file */
        wantsFile(file) {
            const start = `${relativePath(file)} `;
            return chosen.size === 0 || only.some((name) => name.startsWith(start) && !finished.has(name));
        },
    };
}

/** @param {string[]} only */
function writeSelection(only) {
    writeFileSync(settings.selection, JSON.stringify({ only, done: [] }));
}

module.exports = { emit, isMarked, mark, readSelection, relativePath, settings, withRelativePaths, writeSelection };
