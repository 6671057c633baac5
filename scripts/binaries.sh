#!/bin/sh
# Usage: binaries.sh [FOLDER [SYSTEM-PROCESSOR...]]
# Builds the last commit's command for each system, by default into dist/command/.
set -eu
cd "$(dirname "$0")/.."
folder=${1:-dist/command}
if [ $# -gt 1 ]; then shift; else set -- linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64; fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM
git archive HEAD | tar -x -C "$work"
mkdir -p "$folder"

for target; do
	case $target in
	windows-*) program=algonote.exe format=zip ;;
	*) program=algonote format=tar.gz ;;
	esac
	(
		cd "$work"
		export GOOS="${target%-*}" GOARCH="${target#*-}" CGO_ENABLED=0
		go build -trimpath -buildvcs=false -ldflags='-s -w' -o "$program" ./cmd/algonote
		{
			echo "Go"
			cat "$(go env GOROOT)/LICENSE"
			go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/algonote | sort -u |
				while read -r module files; do
					printf '\n%s\n' "$module"
					cat "$files/LICENSE"
				done
		} >NOTICES.txt
	)
	name=algonote-$(git describe --tags --always)-$target
	git archive --format="$format" --prefix="$name/" --add-file="$work/$program" --add-file="$work/NOTICES.txt" \
		--output="$folder/$name.part" HEAD LICENSE docs/command.md
	mv "$folder/$name.part" "$folder/$name.$format"
	echo "Wrote $folder/$name.$format"
done
