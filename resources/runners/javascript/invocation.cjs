// One start of a framework by the test command. A workspace's command makes several.
'use strict';

const { appendFileSync, rmSync } = require('node:fs');
const { join } = require('node:path');
const { createInterface } = require('node:readline');
const { emit, isMarked, settings, writeSelection } = require('./journal.cjs');

/** Call it in the framework's main process, before the command line is changed. */
function begin() {
    if (settings.mode === 'discover') {
        const words = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
        const line = JSON.stringify({ words, folder: process.cwd(), environment: process.env });
        appendFileSync(join(settings.journal, 'invocations'), `${line}\n`);
        process.exit(0);
    }
    // After a status that tells of failing tests, a script or a workspace would not go on to its other tests.
    const emitter = /** @type {NodeJS.EventEmitter} */ (process);
    const emitEvent = emitter.emit;
    emitter.emit = function (name, ...values) {
        const wasHeard = emitEvent.call(this, name, ...values);
        if (name === 'exit' && isMarked('tested') && !require('./test_log.cjs').isTesting()) process.exitCode = 0;
        return wasHeard;
    };
}

/**
 * Answers the requests of core/run/trial_server.h. The changed file is in the working copy already.
 * @param {(changedFile: string) => Promise<void>} runTests
 */
async function serveTrials(runTests) {
    const requests = createInterface({ input: process.stdin });
    emit({ event: 'done' });
    for await (const line of requests) {
        const { file, tests } = JSON.parse(line);
        writeSelection(tests);
        rmSync(join(settings.journal, 'unloadable'), { force: true });
        await runTests(join(settings.folder, file));
        emit({ event: 'done', built: !isMarked('unloadable') });
    }
}

/** Whether this process stays for trial after trial. */
const isWarm = settings.mode === 'trial' && !process.env.TESTLOOM_ONE_TRIAL;

module.exports = { begin, isWarm, serveTrials };
