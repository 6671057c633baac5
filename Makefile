# docs/setup.md, docs/publishing.md and CONTRIBUTING.md describe these targets and variables.
NB =
DIR =
OUT =
COPY =
URL =
ARGS =
ONLY ?=
LANGUAGES =
SYSTEMS =
KERNEL =

# Paths reach the recipes through the environment, so that any character is safe in them.
override NB := $(value NB)
override DIR := $(value DIR)
override OUT := $(value OUT)
override URL := $(value URL)
export OUT COPY URL
export NB DIR ONLY LANGUAGES SYSTEMS KERNEL

# With exec, a signal to make reaches the command and not just its shell.
RUN = exec scripts/run.sh
SITE = --dir="$$DIR" --output="$$OUT" --copy="$$COPY" --url="$$URL" --languages="$$LANGUAGES" --systems="$$SYSTEMS" --kernel="$$KERNEL"

.PHONY: lab kernel unkernel reset carry-over notebooks site preview slides export pdf dist
.PHONY: new-problem new-lesson
.PHONY: test quick test-vscode lint bench sweep clean

lab:
	@$(RUN) lab --dir="$$DIR" --completion="$$COMPLETION" -- $(ARGS)

kernel:
	@$(RUN) kernel --dir="$$DIR" --completion="$$COMPLETION"

unkernel:
	@$(RUN) unkernel --dir="$$DIR"

reset:
	@$(RUN) reset -- "$$NB"

carry-over:
	@$(RUN) carry-over --dir="$$DIR"

notebooks:
	@$(RUN) notebooks -- "$$NB"

site:
	@$(RUN) site $(SITE)

preview:
	@$(RUN) preview $(SITE) $(ARGS)

slides export:
	@$(RUN) $@ --output="$$OUT" --copy="$$COPY" -- "$$NB"

pdf:
	@$(RUN) pdf --dir="$$DIR" --output="$$OUT" --copy="$$COPY" --url="$$URL" -- "$$NB"

dist:
	@scripts/dist.sh
	@scripts/binaries.sh

test:
	@$(RUN) exec scripts/test.sh

quick:
	@$(RUN) exec scripts/quick.sh

test-vscode:
	@$(RUN) exec node --test tests/vscode/figures.test.js

lint:
	@$(RUN) exec scripts/lint.sh

bench:
	@$(RUN) exec scripts/bench.sh

sweep:
	@$(RUN) exec node tests/browser/practice-sweep.js "$$LANGUAGES" $(ARGS)
	@$(RUN) exec node tests/browser/stepping-sweep.js "$$LANGUAGES" $(ARGS)

new-problem:
	@go run ./problems/internal/start "$$NUMBER" "$$NAME"
	@go generate ./problems

new-lesson:
	@notebook=$$(go -C lessons run ./internal/generate "$$NAME") && $(RUN) notebooks -- "$$notebook"

clean:
	@scripts/clean.sh
