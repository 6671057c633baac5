#!/bin/sh
# Installs the lab environment. For as long as that takes, Go fills its cache for the
# steps that follow, which report any failure of Go's.
set -eu
cd "$(dirname "$0")/.."
GOTMPDIR=$(mktemp -d)
export GOTMPDIR GOWORK=off CGO_ENABLED=0

# With -export, list compiles and does not link.
nice go -C tools list -export github.com/janpfeifer/gonb golang.org/x/tools/cmd/goimports >/dev/null 2>&1 &
kernel=$!
GOOS=js GOARCH=wasm nice go list -export -trimpath -buildvcs=false ./cmd/engine >/dev/null 2>&1 &
engine=$!
trap 'kill $kernel $engine 2>/dev/null || true; wait; rm -rf "$GOTMPDIR" 2>/dev/null || true' EXIT
trap 'exit 130' HUP INT TERM

scripts/environment.sh lab
