#!/bin/sh
# Usage: dist.sh [FOLDER]
# Writes the last commit as a release archive, by default into dist/.
set -eu
cd "$(dirname "$0")/.."
folder=${1:-dist}

if [ ! -e .git ]; then
	echo "algonote: a release is made from a git clone, and this folder is not one" >&2
	exit 1
fi
[ -z "$(git status --porcelain)" ] || echo "Leaving out the changes that are not committed" >&2

name=algonote-$(git describe --tags --always)
mkdir -p "$folder"
git archive --format=tar.gz --prefix="$name/" --output="$folder/$name.part" HEAD
mv "$folder/$name.part" "$folder/$name.tar.gz"
echo "Wrote $folder/$name.tar.gz"
