# docs/setup.md and docs/publishing.md describe these targets and variables.
NB =
DIR =
ARGS =

# Paths reach the recipes through the environment, so that any character is safe in them.
override NB := $(value NB)
override DIR := $(value DIR)
export NB DIR

# With exec, a signal to make reaches the command and not just its shell.
RUN = exec scripts/run.sh

.PHONY: lab notebooks site preview export dist test lint bench clean

lab:
	@$(RUN) lab --dir="$$DIR" -- $(ARGS)

notebooks:
	@$(RUN) notebooks -- "$$NB"

site:
	@$(RUN) site --dir="$$DIR"

preview:
	@$(RUN) preview $(ARGS)

export:
	@$(RUN) export -- "$$NB"

dist:
	@scripts/dist.sh
	@scripts/binaries.sh

test:
	@$(RUN) exec scripts/test.sh

lint:
	@$(RUN) exec scripts/lint.sh

bench:
	@$(RUN) exec scripts/bench.sh

clean:
	@scripts/clean.sh
