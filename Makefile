# BACKEND is raylib where pkg-config finds it, and sdl elsewhere. Set it to choose: make run BACKEND=sdl
# The packages are always on SDL, which every distribution has.
ifneq ($(filter dist,$(MAKECMDGOALS)),)
override BACKEND := sdl
endif
ifndef BACKEND
BACKEND := $(shell pkg-config --atleast-version=5.5 raylib 2>/dev/null && echo raylib || echo sdl)
endif
ifeq ($(filter $(BACKEND),sdl raylib),)
$(error BACKEND is "$(BACKEND)": it must be sdl or raylib)
endif

PREFIX ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)
# The linker leaves out the debugger's tables, a third of the binary. Stack traces do not need them.
COMMIT := $(shell git describe --always --abbrev=12 --dirty --exclude='*' 2>/dev/null)
LINK := -s -w -X threeroads/internal/version.commit=$(COMMIT)
BENCH ?= .
# Property tests draw the same cases on every run. RAPID_SEED=0 draws fresh ones.
export RAPID_SEED ?= 1
BENCHED = $(sort $(dir $(shell grep -rl --include='*_test.go' '^func Benchmark' .)))
MAPS ?= $(if $(THREEROADS_TESTDATA),$(THREEROADS_TESTDATA)/movingai)

# These are in the environment so that tests which build the game get the same back end.
export CGO_ENABLED := 1
ifeq ($(BACKEND),raylib)
export GOFLAGS := $(shell go env GOFLAGS) -tags=raylib
# Go's build cache does not see pkg-config's answers change, and the loader does not know every place raylib may be.
export CGO_CFLAGS := $(shell go env CGO_CFLAGS) $(shell pkg-config --cflags raylib 2>/dev/null)
export CGO_LDFLAGS := $(shell go env CGO_LDFLAGS) -Wl,-rpath,$(shell pkg-config --variable=libdir raylib 2>/dev/null)
endif

.PHONY: run build install uninstall dist hashes test lint proofs bench bench-paths build-deps test-deps

run: build
	bin/threeroads $(ARGS)

build: build-deps
	go build -ldflags '$(LINK)' -o bin/threeroads .

install: build
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 bin/threeroads "$(DESTDIR)$(PREFIX)/bin/threeroads"
ifeq ($(shell uname),Linux)
	scripts/dist/desktop "$(DESTDIR)$(PREFIX)/share" "$(PREFIX)/bin/threeroads"
endif

uninstall:
	cd "$(DESTDIR)$(PREFIX)" && rm -f bin/threeroads share/applications/threeroads.desktop share/icons/hicolor/*/apps/threeroads.png

dist:
	@scripts/deps sdl dist
	@scripts/dist/build '$(LINK)'

hashes:
	@scripts/deps sdl hashes
	@scripts/hashes

test: test-deps
	go test ./...

lint: build-deps
	go vet ./...
	scripts/lint

proofs: build-deps
	go run . level proofs

# One package at a time, or they would time each other.
bench: test-deps
	@{ go test -p 1 -run '^$$' -bench '$(BENCH)' -benchtime 300ms -timeout 0 $(BENCHED) || echo FAIL; \
	  $(if $(and $(MAPS),$(filter .,$(BENCH))),go run ./internal/bench/paths "$(MAPS)" || echo FAIL;) } | go run ./internal/bench/table

# MAPS is a folder of Moving AI maps, each NAME.map beside its NAME.map.scen.
bench-paths:
	@go run ./internal/bench/paths "$(MAPS)"

build-deps:
	@scripts/deps $(BACKEND)

test-deps:
	@scripts/deps $(BACKEND) test
