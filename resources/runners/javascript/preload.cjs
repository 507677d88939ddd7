// NODE_OPTIONS loads this into every Node.js process of the test command.
'use strict';

const { isMainThread } = require('node:worker_threads');
const { keepFirstOnPath, switchOffNyc } = require('./hooks.cjs');

// A test may itself start a test framework, and those tests are not the suite's.
if (isMainThread && !process.env.TESTLOOM_IN_TEST) {
    keepFirstOnPath();
    switchOffNyc();
    require(`./${process.env.TESTLOOM_FRAMEWORK}.cjs`).install();
}
