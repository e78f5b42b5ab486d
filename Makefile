# Go and Node.js are all that run, build and test need. Lint also needs Python 3.

GOLANGCI_VERSION := 2.15.0
PYTHON_LINTERS   := ruff==0.17.8 mypy==2.5.0

TOOLS   := bin/tools
MODULES := node_modules/.package-lock.json
WASM    := GOOS=js GOARCH=wasm
# Go's WebAssembly loader has room for only a few kilobytes of environment.
WASM_EXEC = env -i 'PATH=$(dir $(shell command -v node)):/usr/bin:/bin' '$(shell go env GOROOT)/lib/wasm/go_js_wasm_exec'

.PHONY: help run build site install test test-go test-wasm test-e2e test-hadoop lint lint-go lint-js lint-python clean
.PHONY: dist edge deploy test-release test-cluster bench

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  make %-12s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

run: ## Build the page and serve it
	go run . serve

build: site ## Write bin/mrplay, with the page inside it
	go build -tags site -o bin/mrplay .

install: site ## Install that command where go install puts programs
	go install -tags site .

site: $(MODULES) ## Write the static site to bin/site
	go run ./internal/site/buildsite -o bin/site

PLATFORMS := linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64 windows-arm64
DIST      := dist

dist: $(MODULES) ## Write to dist: the static site, mrplay.html, and a program for each system
	rm -rf '$(DIST)' && mkdir -p '$(DIST)'
	go run ./internal/site/buildsite -o bin/site -single '$(DIST)/mrplay.html'
	cp -R bin/site '$(DIST)/site'
	for p in $(PLATFORMS); do \
	  export CGO_ENABLED=0 GOOS=$${p%-*} GOARCH=$${p#*-}; \
	  go build -tags site -trimpath -ldflags='-s -w' -o "$(DIST)/mrplay-$$p$$(go env GOEXE)" . || exit; \
	done

CLOUDFLARE := deploy/cloudflare
WRANGLER   := cd $(CLOUDFLARE) && WRANGLER_SEND_METRICS=false WRANGLER_SEND_ERROR_REPORTS=false WRANGLER_HIDE_BANNER=true \
  CLOUDFLARE_CF_FETCH_ENABLED=false npx --no-install wrangler
EDGE_PORT  := 8787

edge: $(MODULES) $(CLOUDFLARE)/$(MODULES) ## Run the Cloudflare Worker on this machine (MRPLAY_TOKEN turns publishing on)
	go run ./internal/site/buildsite -quick -o bin/site -edge bin/edge
	$(WRANGLER) dev --local --ip 127.0.0.1 --port $(EDGE_PORT) --inspector-ip 127.0.0.1 --var "MRPLAY_TOKEN:$$MRPLAY_TOKEN"

deploy: $(MODULES) $(CLOUDFLARE)/$(MODULES) ## Publish the page and its short links to your Cloudflare account
	go run ./internal/site/buildsite -o bin/site -edge bin/edge
	$(WRANGLER) deploy

$(CLOUDFLARE)/$(MODULES): $(CLOUDFLARE)/package-lock.json
	cd $(CLOUDFLARE) && npm ci --ignore-scripts --prefer-offline

test: test-go test-wasm test-e2e ## Run the three suites below

test-go: $(MODULES) ## Run the tests that need no browser
	go test $$(go list ./... | grep -v '/e2e$$')

test-wasm: ## Run the conformance cases as WebAssembly
	$(WASM) go test -exec="$(WASM_EXEC)" ./conformance

# Go cannot see that these depend on the site's sources, so it must not reuse a result.
test-e2e: $(MODULES) ## Run the browser tests; finds or installs a browser (MRPLAY_BROWSER chooses one)
	go test -count=1 ./e2e

test-release: $(MODULES) ## Test make dist, and go install from a module's zip; takes some minutes
	go test -count=1 -timeout 30m -tags release ./e2e/release

test-cluster: ## Build exported lessons with Maven, and run them on a mini-cluster of Hadoop 3 (Linux)
	go test -count=1 -timeout 30m -tags cluster -v ./e2e/cluster

test-hadoop: $(if $(CASES),,test-cluster) ## Check the recordings on real Hadoop 2.7.3, and record new cases (Maven, JDK 8, Linux, root)
	conformance/hadoop.sh $(CASES)
	$(if $(CASES),,go test -count=1 -timeout 1h -tags hadoop -run 'OnHadoop|OnTheJVM' ./java ./lessons)

bench: build ## Time mrplay against real Hadoop (JDK, Maven) and its budgets; BENCH='-run Page' chooses a part
	cd bench && go test -count=1 -timeout 1h -tags bench $(BENCH)

lint: lint-go lint-js lint-python ## Run every linter and type checker, installing those that are missing

GOLANGCI := $(if $(filter $(GOLANGCI_VERSION),$(shell golangci-lint version --short 2>/dev/null)),,$(TOOLS)/golangci-$(GOLANGCI_VERSION)/)

lint-go: $(GOLANGCI:%=%golangci-lint)
	$(GOLANGCI)golangci-lint run ./...
	$(WASM) $(GOLANGCI)golangci-lint run ./wasm/...

lint-js: $(MODULES)
	npx --no-install eslint .
	npx --no-install tsc

lint-python: $(TOOLS)/python/installed
	$(TOOLS)/python/bin/ruff check --no-cache conformance/record.py
	$(TOOLS)/python/bin/mypy --cache-dir $(TOOLS)/python/cache conformance/record.py

clean: ## Remove all that was built or installed here
	rm -rf bin dist node_modules $(CLOUDFLARE)/node_modules

$(MODULES): package-lock.json
	npm ci --ignore-scripts --prefer-offline

$(TOOLS)/golangci-$(GOLANGCI_VERSION)/golangci-lint:
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(GOLANGCI_VERSION)

$(TOOLS)/python/installed:
	python3 -m venv $(@D)
	$(@D)/bin/pip install --quiet --disable-pip-version-check $(PYTHON_LINTERS)
	touch $@
