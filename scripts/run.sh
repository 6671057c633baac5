#!/bin/sh
# Usage: run.sh COMMAND [ARGUMENT...]
# Runs a command of the book package, first installing the Python it needs.
set -eu

root=$(cd "$(dirname "$0")/.." && pwd -P)

if ! command -v go >/dev/null; then
	echo "algonote: install Go 1.26 or later from https://go.dev/dl/" >&2
	exit 1
fi

# GoNB splits the path at commas, and PATH cannot hold a colon.
case $root in *[,:]*)
	echo "algonote: move this folder to a path with no comma or colon: $root" >&2
	exit 1
	;;
esac

[ -e "$root/.algonote/envs/lab/packages.txt" ] || "$root/scripts/head-start.sh"
"$root/scripts/environment.sh" lab
exec "$root/.algonote/envs/lab/bin/python" -E -s -X utf8 "$root/scripts/main.py" "$@"
