#!/bin/sh
# Usage: check-solutions.sh [NUMBER...]
# Grades the model solutions, by default all, with `algonote check`.
set -eu
cd "$(dirname "$0")/.."

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM
go build -o "$work/algonote" ./cmd/algonote
# shellcheck disable=SC2046 # numbers have no spaces
[ $# -gt 0 ] || set -- $(ls solutions)

# shellcheck disable=SC2016 # the inner shell expands them
for number; do
	for file in main.py main.cpp Main.java main.go; do echo "$number solutions/$number/$file"; done
done | LC_ALL=C xargs -n 2 -P "$(getconf _NPROCESSORS_ONLN)" sh -c '
	if report=$("$0" check "$1" "$2" 2>&1); then
		printf "%s: %s\n" "$2" "$(printf "%s\n" "$report" | sed -n "/^Worst case/,\$p")"
	else
		printf "%s FAILED\n%s\n" "$2" "$report"
		exit 1
	fi' "$work/algonote"
