#!/bin/sh
# Usage: check-solutions.sh [NUMBER...]
# Grades the model solutions, by default all and those in subfolders too, with `algonote check`.
set -eu
cd "$(dirname "$0")/.."

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM
go build -o "$work/algonote" ./cmd/algonote
cd solutions
[ $# -gt 0 ] || set -- [0-9]*
find "$@" -type f \( -name 'main.*' -o -name Main.java \) >"$work/sources"

# shellcheck disable=SC2016 # the inner shell expands them
sort "$work/sources" | LC_ALL=C xargs -n 1 -P "$(getconf _NPROCESSORS_ONLN)" sh -c '
	if report=$("$0" check "${1%%/*}" "$1" 2>&1); then
		printf "%s: %s\n" "$1" "$(printf "%s\n" "$report" | sed -n "/^Worst case/,\$p")"
	else
		printf "%s FAILED\n%s\n" "$1" "$report"
		exit 1
	fi' "$work/algonote"
