// The way back from the text that V8 runs to the lines of the source.
'use strict';

const { existsSync, readFileSync } = require('node:fs');
const { SourceMap } = require('node:module');
const { dirname, resolve } = require('node:path');
const { fileURLToPath } = require('node:url');

/** @typedef {{file: string, line: number}} Place */
/** @typedef {Place & {offset: number}} Token A word or an operator of the script, and where it came from. */

/** @param {string} url A file URL, or a path. */
function pathOfUrl(url) {
    return url.startsWith('file://') ? fileURLToPath(url) : url;
}

/**
 * @param {string} file
 * @param {string} url From the sourceMappingURL comment.
 */
function readSourceMap(file, url) {
    const isInline = url.startsWith('data:');
    const mapFile = isInline ? file : resolve(dirname(file), url);
    if (!url || !existsSync(mapFile)) return undefined;
    const data = url.slice(url.indexOf(',') + 1);
    const inlineText = () =>
        url.includes(';base64,') ? Buffer.from(data, 'base64').toString() : decodeURIComponent(data);
    const payload = JSON.parse(isInline ? inlineText() : readFileSync(mapFile, 'utf8'));
    // Tools disagree on what a source's path is relative to, but a file that is compiled as it loads is its own source.
    const sources = (payload.sources ?? []).map((/** @type {string | null} */ source) => {
        const path = resolve(dirname(mapFile), pathOfUrl(payload.sourceRoot ?? ''), pathOfUrl(source ?? ''));
        return payload.sources.length > 1 || existsSync(path) ? path : file;
    });
    return new SourceMap({ ...payload, sources });
}

class Script {
    /** @type {Token[] | undefined} */
    #tokens;

    /**
     * @param {string} file
     * @param {string} text
     * @param {string} sourceMapUrl
     */
    constructor(file, text, sourceMapUrl) {
        this.file = file;
        this.text = text;
        this.map = readSourceMap(file, sourceMapUrl);
    }

    /** Whether its lines can be told. Without a map it must be the file's own text, perhaps in a wrapper. */
    isTraceable() {
        return Boolean(this.map) || this.text.includes(readFileSync(this.file, 'utf8').replace(/^\uFEFF?(#!.*)?/, ''));
    }

    /**
     * @param {number} line From 0.
     * @param {number} column From 0.
     * @returns {Place | undefined}
     */
    placeOf(line, column) {
        if (!this.map) return { file: this.file, line: line + 1 };
        const entry = /** @type {import('node:module').SourceMapping} */ (this.map.findEntry(line, column));
        const isMapped = entry.generatedLine === line && entry.originalSource;
        return isMapped ? { file: entry.originalSource, line: entry.originalLine + 1 } : undefined;
    }

    /** In the order of the text. Closing brackets are left out: V8 often counts them with the block before. */
    get tokens() {
        if (this.#tokens) return this.#tokens;
        this.#tokens = [];
        let line = 0;
        let lineStart = 0;
        const pattern = /\n|\/\/# sourceMappingURL=data:.*|[\w$\u0080-\uffff]+|["'`[]/g;
        for (const { 0: word, index = 0 } of this.text.matchAll(pattern)) {
            if (word === '\n') {
                line += 1;
                lineStart = index + 1;
                continue;
            }
            const place = this.placeOf(line, index - lineStart);
            if (place) this.#tokens.push({ ...place, offset: index });
        }
        return this.#tokens;
    }

    /**
     * The index of the first token that starts at or after an offset.
     * @param {number} offset
     */
    tokenAt(offset) {
        let [low, high] = [0, this.tokens.length];
        while (low < high) {
            const middle = (low + high) >> 1;
            if (this.tokens[middle].offset < offset) low = middle + 1;
            else high = middle;
        }
        return low;
    }
}

module.exports = { Script, pathOfUrl };
