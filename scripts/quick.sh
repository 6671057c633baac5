#!/bin/sh
# The body of `make quick`, which runs it inside the environment: the tests that need no kernel, browser or other language.
set -eu

go test -short ./...
node --test --test-reporter=dot tests/promises/*.test.js
