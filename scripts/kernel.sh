#!/bin/sh
# Usage: kernel.sh GONB [ARGUMENT...]
# Starts the kernel. The user's own Jupyter and VS Code come here past make, so
# what an update has outdated is built first.
set -eu

scripts=$(cd "$(dirname "$0")" && pwd -P)
root=${scripts%/*}
# A first `make lab` opens before it has built the kernel. This waits for that
# build, and tries again if it failed.
if [ "${ALGONOTE_CHECKOUT:-}" != "$root" ] || [ ! -e "$root/.algonote/stamps/go-tools" ]; then
	"$scripts/run.sh" build
fi
exec "$@"
