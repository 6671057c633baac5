#!/usr/bin/env bash
# The body of `make test`, which runs it inside the environment. It runs every stage, and then lists their times.
# ONLY, a problem's number or a lesson's name, narrows it to the tests that read that variable.
set -uo pipefail
# As cells are built, so that Go compiles each package once.
export CGO_ENABLED=0

summary=$(mktemp)
trap 'rm -f "$summary"' EXIT
trap 'exit 130' INT TERM

stage() {
	local TIMEFORMAT="$1: %0R s, with %0U + %0S s of the processor"
	{ time "${@:2}" 2>&3; } 3>&2 2>>"$summary" || echo "FAILED: $1" >>"$summary"
}

pytest() {
	python -E -s -X utf8 -m pytest "$@"
}

# `make lint` vets.
go_test() {
	go test -vet=off -timeout 40m "$@"
}

# Go repeats the last pass while the code, the files and the variables that the tests read are the same.
problems_tests() {
	TOOL_VERSIONS=$(for tool in g++ javac python3; do "$tool" --version 2>&1; done) go_test ./problems
}

# The solvers and the lessons only compute. Other tests may start programs that read the checkout, which Go cannot see, so they always run.
other_go_tests() {
	local packages package computing=() others=() status=0
	packages=$(go list -f '{{if ne .Name "problems"}}{{.ImportPath}}{{end}}' ./... ./solutions) || return
	for package in $packages; do
		if [[ $package =~ /algonote/(algo(/.*)?|lessons(/[^/]+)?)$ ]]; then computing+=("$package"); else others+=("$package"); fi
	done
	go_test "${computing[@]}" || status=1
	go_test -count=1 "${others[@]}" && return $status
}

case ${ONLY:-} in
"")
	# The tools' tests use one core, so they run beside others, and their output waits in the pipe.
	stage tools pytest tests/tooling | {
		stage Go other_go_tests </dev/null
		stage problems problems_tests </dev/null
		stage promises node --test --test-reporter=dot tests/promises/*.test.js </dev/null
		stage Java node --test --test-reporter=dot tests/java/*.test.js </dev/null
		stage notebooks pytest tests/notebooks </dev/null
		stage browsers node tests/browser/run.js </dev/null
		cat
	}
	;;
*[!0-9]*)
	stage Go go_test -count=1 ./lessons/...
	stage notebooks pytest tests/notebooks
	stage browsers node tests/browser/run.js lessons
	;;
*)
	stage Go go_test -count=1 ./algo ./problems
	;;
esac

cat "$summary"
[[ $(<"$summary") != *FAILED* ]]
