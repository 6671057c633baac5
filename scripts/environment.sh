#!/bin/sh
# Usage: environment.sh NAME
# Installs the packages of environments/NAME.txt into .algonote/envs/NAME.
set -eu

name=$1
root=$(cd "$(dirname "$0")/.." && pwd -P)
packages=$root/scripts/environments/$name.txt
prefix=$root/.algonote/envs/$name
lock=$prefix.lock

fail() {
	echo "algonote: $1" >&2
	exit 1
}

has() {
	command -v "$1" >/dev/null
}

# The list is copied in last, so an interrupted installation never counts.
installed() {
	cmp -s "$packages" "$prefix/packages.txt"
}

# The lock is a link to its owner's process id: macOS has no flock command.
take_lock() {
	waiting=
	until ln -s $$ "$lock" 2>/dev/null; do
		[ -w "$(dirname "$lock")" ] || fail "cannot write to $(dirname "$lock")"
		owner=$(readlink "$lock") || continue
		if kill -0 "$owner" 2>/dev/null; then
			[ "$waiting" ] || echo "Waiting for process $owner, which holds $lock" >&2
			waiting=yes
			sleep 1
		else
			rm -f "$lock"
		fi
	done
	trap 'rm -f "$lock"' EXIT
	trap 'exit 130' HUP INT TERM
}

install_with_conda() {
	# Python compiles the few modules that it loads; the installer would compile them all.
	MAMBA_COMPILE_PYC=false "$1" create --yes --prefix "$prefix" \
		--override-channels --channel conda-forge --file "$packages" >"$prefix.log" 2>&1 && return
	tail -n 15 "$prefix.log" >&2
	return 1
}

install_with_venv() {
	[ "$name" = lab ] || fail "install micromamba, mamba or conda to get the $name tools"
	python3 -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null ||
		fail "install micromamba, mamba or conda, or else Python 3.11 or later with venv"
	has npm || fail "install micromamba, mamba or conda, or else Node.js 22 or later with npm"
	python3 -m venv "$prefix" &&
		grep -Ev '^(python|nodejs)[<>=]' "$packages" >"$prefix/requirements.txt" &&
		"$prefix/bin/python" -m pip install --quiet --requirement "$prefix/requirements.txt" >&2
}

install_packages() {
	# Installed the usual way, each is a shell function, and a variable names its program.
	for installer in micromamba mamba "${MAMBA_EXE:-}" conda "${CONDA_EXE:-}"; do
		if [ "$installer" ] && has "$installer"; then
			install_with_conda "$installer"
			return
		fi
	done
	install_with_venv
}

installed && exit
mkdir -p "$(dirname "$prefix")"
take_lock
installed && exit

echo "Installing the $name environment" >&2
rm -rf "$prefix"
install_packages || fail "could not install the $name environment; this step needs the network"
cp "$packages" "$prefix/packages.txt"
