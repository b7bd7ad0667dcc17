WEB := gateway/web
PEER := cmd/cheatbench/peer
LINTER_VERSION := v2.15.0
LINTER := .cache/golangci-lint-$(LINTER_VERSION)/golangci-lint
APICHECK := .cache/apicheck
WIREGEN := .cache/wiregen
FENCED := events/bus/journal/term.go
PLATFORMS := linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64 windows-arm64

.NOTPARALLEL:
.PHONY: test lint api wire wiregen test-go test-page browsers faults failovers unfenced soak page fresh-page bench bench-page dist

# Everything that CI checks. It installs what it needs.
test: fresh-page lint test-go test-page

lint: api wiregen $(LINTER) $(WEB)/node_modules
	$(LINTER) run
	go mod tidy -diff
	$(WIREGEN) -check
	sh .ci/check-libc
	cd $(WEB) && npm run --silent lint && npm run --silent typecheck
	cd $(PEER) && $(abspath $(WEB))/node_modules/.bin/biome check --error-on-warnings --config-path $(abspath $(WEB)) server.cjs

# Compares the exported Go API with the release's, by apidiff. A module of its own keeps that out of go.mod.
api:
	go build -C .ci/apicheck -o $(abspath $(APICHECK)) .
	$(APICHECK) .ci/apicheck/released.api

# Writes the page's types for the wire, and the manual's table of refusals, from the Go source.
wire: wiregen
	$(WIREGEN)

wiregen:
	go build -C .ci/wiregen -o $(abspath $(WIREGEN)) .

test-go:
	sh .ci/install-programs
	go test -race ./...

test-page: $(WEB)/node_modules
	cd $(WEB) && npm run --silent test:unit
	sh .ci/install-chromium
	cd $(WEB) && npm run --silent test

# Plays a short journey in Firefox and in WebKit. SHOTS=/tmp/shots saves pictures, and BROWSERS="--project webkit" runs less.
browsers: $(WEB)/node_modules
	sh .ci/install-browsers
	cd $(WEB) && PATH="$$PATH:$(abspath .cache/geckodriver/bin)" SHOTS="$(abspath $(SHOTS))" \
		xvfb-run -a -s "-screen 0 1600x1200x24 -nolisten tcp" npm run --silent test:browsers -- $(BROWSERS)

# Kills the server's parts 1,000 times while games are in play. It takes about 40 minutes.
faults:
	go test -count=1 -timeout=2h -v -run=TestKillingThe\|TestKillingEach ./cmd/cheat/internal/faults -kills=1000

# Kills, freezes, wipes and cuts off a replicated shard's engines and NATS nodes 300 times. It takes about 40 minutes.
failovers:
	go test -count=1 -timeout=3h -v -run=TestAReplicatedShardOutlivesFaults ./cmd/cheat/internal/faults -faults=300

# Shows that those faults can be failed: it passes only if an engine without the journal's fence fails them.
unfenced:
	mkdir -p .cache
	sed 's/fence := .*/&; if after > 0 { fence = jetstream.WithRetryAttempts(0) }/' $(FENCED) >.cache/unfenced.go.txt
	! cmp -s $(FENCED) .cache/unfenced.go.txt
	echo '{"Replace": {"$(abspath $(FENCED))": "$(abspath .cache/unfenced.go.txt)"}}' >.cache/unfenced.json
	GOFLAGS=-overlay=$(abspath .cache/unfenced.json) go test -count=1 -timeout=1h -run=TestAReplicatedShardOutlivesFaults ./cmd/cheat/internal/faults -faults=25 | \
		tee .cache/unfenced.log | grep -e 'does not follow from the one before it' -e 'its end is lost'

# Plays 10,000 games of computers alone, under random house rules, to their ends.
soak:
	go test -count=1 -timeout=1h -v -run=TestGamesEndUnderAnyHouseRules ./bots -tables=10000

# Builds the page's bundle, which is committed so that the server builds without Node, and its English catalogue.
page: $(WEB)/node_modules
	cd $(WEB) && npm run --silent build

fresh-page: $(WEB)/node_modules
	rm -rf .cache/page && mkdir -p .cache/page && cp -R $(WEB)/dist $(WEB)/messages .cache/page
	cd $(WEB) && npm run --silent build
	@diff -rq .cache/page/dist $(WEB)/dist && diff -rq .cache/page/messages $(WEB)/messages || \
		{ echo "The bundle or the catalogue was stale and has been rebuilt: commit $(WEB)."; exit 1; }

# Measures the server beside a bare relay and boardgame.io: see docs/performance.md.
# To run less, name scenarios or flags, as in make bench BENCH="flat --rounds 1".
bench: $(PEER)/node_modules
	go build -o . ./cmd/cheat ./cmd/cheatbench github.com/nats-io/nats-server/v2
	./cheatbench $(BENCH)

# Times the page on a slow phone.
bench-page: $(WEB)/node_modules
	sh .ci/install-chromium
	cd $(WEB) && npm run --silent bench

# An archive for each platform, in dist/.
dist: $(PLATFORMS:%=dist/cheat-%)

dist/cheat-%: FORCE
	rm -rf $@ $@.* && mkdir -p $@ && cp -R README.md LICENSE docs $@
	CGO_ENABLED=0 GOOS=$(word 1,$(subst -, ,$*)) GOARCH=$(word 2,$(subst -, ,$*)) go build -trimpath -ldflags=-s -o $@/ ./cmd/cheat
	$(if $(filter windows-%,$*),cd dist && zip -qr cheat-$*.zip cheat-$*,tar -C dist -czf $@.tar.gz cheat-$*)
	rm -rf $@

FORCE:

$(LINTER):
	GOBIN=$(abspath $(@D)) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINTER_VERSION)

%/node_modules: %/package-lock.json
	cd $* && npm ci --no-audit --no-fund
	touch $@
