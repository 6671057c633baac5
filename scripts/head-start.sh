#!/bin/sh
# Installs the lab environment, while Go fills its cache for the steps that follow.
# Those steps report any failure of Go's.
set -eu
cd "$(dirname "$0")/.."
export GOWORK=off CGO_ENABLED=0

# With -export, list compiles and does not link.
go -C tools list -export github.com/janpfeifer/gonb golang.org/x/tools/cmd/goimports >/dev/null 2>&1 &
kernel=$!
GOOS=js GOARCH=wasm go list -export -trimpath -buildvcs=false ./cmd/engine >/dev/null 2>&1 &
engine=$!
trap 'kill $kernel $engine 2>/dev/null || true' EXIT
trap 'exit 130' HUP INT TERM

scripts/environment.sh lab
echo "Compiling the kernel and the figures' engine" >&2
wait
trap - EXIT
