#!/bin/sh
# The body of `make quick`, which runs it inside the environment: the tests that need no kernel, browser or other language.
set -eu
# As cells are built, so that Go compiles each package once.
export CGO_ENABLED=0

go test -vet=off -short ./... ./solutions
node --test --test-reporter=dot tests/promises/*.test.js
