#!/bin/sh
# The body of `make bench`, which runs it inside the environment.
set -eu

go test -run '^$' -bench . ./algo ./problems

printf '\nbench/solve\n'
go run ./bench/solve

for script in bench/*.py; do
	printf '\n%s\n' "$script"
	python -E -s -X utf8 "$script"
done

for script in bench/*.js; do
	printf '\n%s\n' "$script"
	node "$script"
done
