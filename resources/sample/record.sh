#!/bin/sh
# Runs the tests, and records their outcomes and the lines that each one ran in recorded/.
# It needs pytest and pytest-cov. PYTHON names the interpreter that has them.
set -eu
cd "$(dirname "$0")"
python=${PYTHON:-/usr/bin/python3}
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
export COVERAGE_FILE="$work/coverage" COVERAGE_CORE=ctrace PYTHONDONTWRITEBYTECODE=1

# Status 1 means only that some tests failed.
"$python" -m pytest -q -p no:cacheprovider --tb=short --cov=depot --cov-context=test --cov-report= \
    --junitxml="$work/results.xml" || [ $? = 1 ]
mkdir -p recorded
"$python" -m coverage json -q --show-contexts -o recorded/coverage.json
sed 's/ hostname="[^"]*"//' "$work/results.xml" >recorded/results.xml
