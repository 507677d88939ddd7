// A thread that interrupts a test which takes long, so that its coverage is saved even if it never returns.
'use strict';

const { Session } = require('node:inspector');
const { Worker, isMainThread, workerData } = require('node:worker_threads');

const intervalMilliseconds = 400;
const key = 'testloom.save';

/**
 * Has `save` called on this thread, also in the midst of a loop, while the returned counter stays the same and above 0.
 * @param {() => void} save
 */
function startWatchdog(save) {
    const counter = new Int32Array(new SharedArrayBuffer(4));
    Object.defineProperty(globalThis, Symbol.for(key), { value: save });
    new Worker(__filename, { workerData: counter, execArgv: [], env: {} }).unref();
    return counter;
}

/** @param {Int32Array} counter */
async function watch(counter) {
    // Waiting for the main thread's answer does not keep this thread alive.
    setInterval(() => {}, 1 << 30);
    for (;;) {
        const before = Atomics.load(counter, 0);
        await new Promise((resolve) => setTimeout(resolve, intervalMilliseconds));
        if (before === 0 || before !== Atomics.load(counter, 0)) continue;
        const session = new Session();
        session.connectToMainThread();
        const expression = `globalThis[Symbol.for('${key}')]()`;
        await new Promise((resolve) => session.post('Runtime.evaluate', { expression }, resolve));
        session.disconnect();
    }
}

if (!isMainThread) watch(workerData);

module.exports = { startWatchdog };
