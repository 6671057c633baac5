#!/bin/sh
# The body of `make quick`, which runs it inside the environment: the tests that need no kernel or browser.
set -eu

go test ./...
node --test --test-reporter=dot tests/promises/*.test.js
