// Runs the command in its arguments for one trial. It does not answer "done": its end says that.
'use strict';

const { spawnSync } = require('node:child_process');
const { serveTrials } = require('./invocation.cjs');

const [program, ...words] = process.argv.slice(2);

serveTrials(async () => {
    const env = { ...process.env, TESTLOOM_ONE_TRIAL: '1' };
    process.exit(spawnSync(program, words, { env, stdio: ['ignore', 'inherit', 'inherit'] }).status ?? 1);
});
