#!/bin/sh
# The body of `make clean`.
set -eu
cd "$(dirname "$0")/.."

rm -rf node_modules tools/node_modules dist
# .algonote/jupyter stays: it remembers that the reader's edited notebooks are trusted.
[ ! -d .algonote ] || find .algonote -mindepth 1 -maxdepth 1 ! -name jupyter -exec rm -rf {} +

# site/ may hold the publisher's own files, so only those that a build listed go.
manifest=site/.algonote-files
if [ -f $manifest ]; then
	tail -n +2 $manifest | while IFS= read -r name; do
		case /$name/ in */../*) continue ;; esac
		rm -f "site/$name"
		rmdir -p "$(dirname "site/$name")" 2>/dev/null || true
	done
	rm $manifest
	[ "$(ls -A site/)" != .nojekyll ] || rm site/.nojekyll
	rmdir site 2>/dev/null || true
fi
[ ! -e site ] || echo "Left site/, which holds files that no build listed" >&2
