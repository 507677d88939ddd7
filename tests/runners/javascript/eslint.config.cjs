// .ci/lint-javascript has Node.js find these packages in build/node-packages.
'use strict';

const js = require('@eslint/js');
const globals = require('globals');

module.exports = [
    js.configs.recommended,
    {
        languageOptions: { globals: globals.node },
        rules: { eqeqeq: 'error', 'max-len': ['error', 120], 'no-var': 'error', 'prefer-const': 'error' },
    },
];
