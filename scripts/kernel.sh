#!/bin/sh
# Usage: kernel.sh GONB [ARGUMENT...]
# Starts the kernel. The user's own Jupyter and VS Code come here past make, so
# what an update has outdated is built first.
set -eu

scripts=$(cd "$(dirname "$0")" && pwd -P)
[ "${ALGONOTE_CHECKOUT:-}" = "${scripts%/*}" ] || "$scripts/run.sh" build
# A first `make lab` opens before it has built the kernel.
until [ -e "${scripts%/*}/.algonote/stamps/go-tools" ]; do sleep 1; done
exec "$@"
