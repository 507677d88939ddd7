// Overrules those of Mocha's settings that would spoil a run, and chooses the test files.
'use strict';

const { readFileSync } = require('node:fs');
const { resolve } = require('node:path');
const { changeArguments, mainScript, onLoad } = require('./hooks.cjs');
const { begin } = require('./invocation.cjs');
const { readSelection } = require('./journal.cjs');

/**
 * All files share one process, so a file that has no tests, or has root hooks, may be what the others need.
 * @param {string} file
 */
function holdsOnlyTests(file) {
    const text = readFileSync(file, 'utf8');
    return (
        /^(describe|it|suite|test)[.(]/m.test(text) &&
        !/^((before|after)(Each)?|setup|suiteSetup)\(|^global/m.test(text)
    );
}

/** @param {NodeJS.Module} mocha */
function adapt({ exports: Mocha }) {
    const { loadFilesAsync } = Mocha.prototype;
    /** @param {unknown[]} values */
    Mocha.prototype.loadFilesAsync = function (...values) {
        const { wantsFile } = readSelection();
        this.files = this.files.filter(
            (/** @type {string} */ file) => wantsFile(resolve(file)) || !holdsOnlyTests(file),
        );
        return loadFilesAsync.apply(this, values);
    };
    require('./mocha_runner.cjs').report(Mocha);
}

function install() {
    if (/\/mocha\/(bin\/_?mocha(\.js)?|lib\/cli\/cli\.c?js)$/.test(mainScript())) {
        begin();
        const unwanted = /^(-b|-w|--(no-)?(bail|watch|exit)(=.*)?)$/;
        changeArguments(unwanted, ['--no-bail', '--no-watch', '--exit']);
    }
    onLoad(/\/mocha\/lib\/mocha\.c?js$/, adapt);
}

module.exports = { install };
