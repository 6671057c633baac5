#!/bin/sh
# The body of `make lint`, which runs it inside the environment.
set -eu
# As cells and tests are built, so that Go compiles each package once.
export CGO_ENABLED=0

scripts/environment.sh lint
(cd tools && GOBIN=$PWD/../.algonote/bin go install honnef.co/go/tools/cmd/staticcheck)
if ! cmp -s tools/package-lock.json tools/node_modules/.installed; then
	npm ci --prefix tools --no-audit --no-fund --ignore-scripts
	cp tools/package-lock.json tools/node_modules/.installed
fi
PATH=$PWD/.algonote/bin:$PWD/tools/node_modules/.bin:$PATH:$PWD/.algonote/envs/lint/bin

status=0
check() {
	echo "$*"
	"$@" || status=1
}

check find . \( -name '.?*' -o -name my-notebooks -o -name node_modules -o -name testdata \) -prune -o -name '*.go' -exec gofmt -d {} +
check go vet ./... ./solutions
check staticcheck ./... ./solutions
check env GOOS=js GOARCH=wasm go vet ./cmd/engine ./cmd/grader ./internal/app/practice
check env GOOS=js GOARCH=wasm staticcheck ./cmd/engine ./cmd/grader ./internal/app/practice
check env GOOS=js GOARCH=wasm go vet -tags=kernel ./internal/view/notebook ./internal/judge/run ./web/kernel/go/gonbui
check eslint --config tools/eslint.config.js --max-warnings 0 .
check tsc --project tools/tsconfig.json
check ruff check --quiet
check ruff format --quiet --check
check .algonote/envs/lint/bin/python -m mypy --python-executable .algonote/envs/lab/bin/python
check shellcheck scripts/*.sh scripts/cells/go .ci/run
check actionlint .github/workflows/*.yml
exit $status
