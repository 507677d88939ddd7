// Changes Vitest's command line, so that it runs once and loads our reporter.
'use strict';

const { join } = require('node:path');
const { changeArguments, mainScript } = require('./hooks.cjs');
const { begin } = require('./invocation.cjs');

function install() {
    if (!/\/vitest\/vitest\.mjs$/.test(mainScript())) return;
    begin();
    process.env.TESTLOOM_VITEST = mainScript();
    if (['watch', 'dev'].includes(process.argv[2])) process.argv[2] = 'run';
    changeArguments(/^(-w|--((no-)?(watch|ui|run|coverage|typecheck)|coverage\.enabled)(=.*)?)$/, [
        '--run',
        '--coverage.enabled=false',
        '--reporter=default',
        `--reporter=${join(__dirname, 'vitest_reporter.cjs')}`,
    ]);
}

module.exports = { install };
