// This process's session with V8's inspector, and the project's scripts that it has seen.
'use strict';

const { existsSync } = require('node:fs');
const { Session } = require('node:inspector');
const { settings } = require('./journal.cjs');
const { Script, pathOfUrl } = require('./script.cjs');

/** @typedef {{file: string, hash: string, sourceMapUrl: string}} Parsed */

const session = new Session();
/** @type {Map<string, Parsed>} */
const parsedById = new Map();
/** @type {Map<string, string>} */
const newestIdByFile = new Map();
/** Jest loads a module anew for each test file. @type {Map<string, Script>} */
const scriptsByText = new Map();

/**
 * A session with its own thread answers at once.
 * @param {string} method
 * @param {object} [parameters]
 * @returns {any}
 */
function post(method, parameters) {
    let answer;
    session.post(method, parameters, (error, result) => (answer = error ?? result));
    if (/** @type {unknown} */ (answer) instanceof Error) throw answer;
    return answer;
}

/** @param {string} file */
function isProjectFile(file) {
    return file.startsWith(`${settings.folder}/`) && !file.includes('/node_modules/', settings.folder.length);
}

/**
 * Empty if the script is not one of the project's.
 * @param {string} id
 */
function scriptWithId(id) {
    const parsed = parsedById.get(id);
    if (!parsed) return undefined;
    const key = parsed.file + parsed.hash;
    if (!scriptsByText.has(key)) {
        const { scriptSource } = post('Debugger.getScriptSource', { scriptId: id });
        scriptsByText.set(key, new Script(parsed.file, scriptSource, parsed.sourceMapUrl));
    }
    return scriptsByText.get(key);
}

/**
 * Turns the frames of a stack trace, as V8 wrote them, into those of the source.
 * @param {string} trace
 */
function mapFrames(trace) {
    return trace.replace(
        /^(\s*at (?:.*? \(|async )?)((?:file:\/\/)?\/.*):(\d+):(\d+)/gm,
        (frame, start, url, line, column) => {
            const place = scriptWithId(newestIdByFile.get(pathOfUrl(url)) ?? '')?.placeOf(line - 1, column - 1);
            return place ? `${start}${place.file}:${place.line}:1` : frame;
        },
    );
}

/** The frames of the project's own code that led here, in the source. */
function currentFrames() {
    const { prepareStackTrace, stackTraceLimit } = Error;
    Error.stackTraceLimit = 40;
    Error.prepareStackTrace = (_, sites) =>
        sites
            .filter((site) => isProjectFile(pathOfUrl(site.getFileName() ?? '')))
            .map((site) => `    at ${site}`)
            .join('\n');
    const trace = new Error().stack ?? '';
    Object.assign(Error, { prepareStackTrace, stackTraceLimit });
    return mapFrames(trace);
}

session.connect();
session.on('Debugger.scriptParsed', ({ params }) => {
    const file = params.url.startsWith('file:///') || params.url.startsWith('/') ? pathOfUrl(params.url) : '';
    if (!isProjectFile(file) || !existsSync(file)) return;
    parsedById.set(params.scriptId, { file, hash: params.hash, sourceMapUrl: params.sourceMapURL ?? '' });
    newestIdByFile.set(file, params.scriptId);
});
post('Debugger.enable');
post('Debugger.setSkipAllPauses', { skip: true });

module.exports = { currentFrames, isProjectFile, mapFrames, post, scriptWithId };
