#!/bin/sh
# The body of `make test`, which runs it inside the environment.
# ONLY, a problem's number or a lesson's name, narrows it to the tests that read that variable.
set -eu

pytest() {
	python -E -s -X utf8 -m pytest "$@"
}

case ${ONLY:-} in
"")
	# The cache would spend a minute on the files that the graded programs touch.
	go test -count=1 -timeout 40m ./...
	node --test --test-reporter=dot tests/promises/*.test.js
	pytest
	node tests/browser/run.js
	;;
*[!0-9]*)
	go test ./lessons/...
	pytest tests/notebooks
	node tests/browser/run.js lessons
	;;
*)
	go test -count=1 ./algo ./problems
	;;
esac
