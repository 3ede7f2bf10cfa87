# "make" publishes the sample zine into out/.

GO ?= go

.PHONY: zine program test lint bench dist maps clean

zine: program
	bin/jikai build

program:
	$(GO) build -trimpath -o bin/jikai ./cmd/jikai

test:
	$(GO) test ./...

# The browser tests have a build tag, and are checked with the rest.
lint:
	@unformatted=$$(gofmt -l .); [ -z "$$unformatted" ] || { echo "gofmt would change:" $$unformatted; exit 1; }
	$(GO) vet -tags browser ./...
	$(GO) tool -modfile=.ci/tools.mod staticcheck -tags browser ./...

# Draws the built-in maps again, after a change to their boards or seeds.
maps: program
	for variant in standard nies worldiplomacy; do bin/jikai map $$variant || exit; cp out/maps/$$variant.outlines build/maps/outline/maps; done

# One package at a time and on one core, so that no benchmark disturbs another. Garbage is collected as in cmd/jikai/gc.go.
bench: program
	GOGC=800 $(GO) test -p 1 -cpu 1 -run '^$$' -bench . ./... | grep -E '^(Benchmark|FAIL|panic)'
	python3 .ci/bench
	python3 .ci/bench-limits

dist:
	$(GO) run ./cmd/dist -version "$$(git describe --tags --always 2>/dev/null || echo unreleased)"

clean:
	rm -rf bin dist out
