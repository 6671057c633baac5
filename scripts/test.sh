#!/bin/sh
# The body of `make test`, which runs it inside the environment.
set -eu

scripts/quick.sh
python -E -s -X utf8 -m pytest

if node tests/browser/harness/has-chromium.js; then
	node --test --test-concurrency=1 --test-timeout=900000 --test-reporter=spec tests/browser/*.test.js
else
	echo "Skipped the browser tests: install Chromium (Debian: apt install chromium) or set CHROMIUM to its path." >&2
	[ "${CI:-}" != true ]
fi
