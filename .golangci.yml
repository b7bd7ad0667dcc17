version: "2"

run:
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - misspell
    - modernize
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  exclusions:
    presets:
      - std-error-handling
  settings:
    misspell:
      locale: UK
      mode: restricted
    # What each package may import from this module: see docs/architecture.md. Tests are free.
    depguard:
      rules:
        events:
          list-mode: lax
          files: ["**/events/*.go", "**/events/field/**", "!$test"]
          allow: [example.com/cheat/events/field$]
          deny: [{ pkg: example.com/cheat, desc: imports point down the table of packages }]
        store-and-bus:
          list-mode: lax
          files: ["**/events/store/**", "**/events/seating/**", "**/events/roster/**", "**/events/bus/**", "!$test"]
          allow: [example.com/cheat/events/bus/, example.com/cheat/events/store/internal/, example.com/cheat/events$]
          deny: [{ pkg: example.com/cheat, desc: imports point down the table of packages }]
        projection:
          list-mode: lax
          files: ["**/projection/*.go", "**/projection/readmodel/**", "!$test"]
          allow: [example.com/cheat/events$, example.com/cheat/events/field$, example.com/cheat/events/roster$, example.com/cheat/events/seating$]
          deny: [{ pkg: example.com/cheat, desc: imports point down the table of packages }]
        engine:
          list-mode: lax
          files: ["**/engine/*.go", "**/engine/internal/**", "!$test"]
          allow: [example.com/cheat/engine$, example.com/cheat/engine/internal, example.com/cheat/events$, example.com/cheat/events/roster$, example.com/cheat/events/seating$]
          deny: [{ pkg: example.com/cheat, desc: imports point down the table of packages }]
        host:
          list-mode: lax
          files: ["**/engine/host/**", "!$test"]
          allow: [example.com/cheat/engine$, example.com/cheat/engine/internal, example.com/cheat/engine/host/internal, example.com/cheat/events, example.com/cheat/projection]
          deny: [{ pkg: example.com/cheat, desc: imports point down the table of packages }]
        bots:
          list-mode: lax
          files: ["**/bots/*.go", "**/bots/internal/**", "!**/bots/internal/train/**", "!$test"]
          allow: [example.com/cheat/bots/internal, example.com/cheat/engine$, example.com/cheat/events$, example.com/cheat/projection$]
          deny: [{ pkg: example.com/cheat, desc: imports point down the table of packages }]
        trainer:
          list-mode: lax
          files: ["**/bots/internal/train/**", "!$test"]
          allow: [example.com/cheat/bots/arena$, example.com/cheat/bots/internal, example.com/cheat/engine$, example.com/cheat/events$]
          deny: [{ pkg: example.com/cheat, desc: imports point down the table of packages }]
        # A released strategy depends on nothing that may change but the events that it reads.
        released-strategies:
          list-mode: lax
          files: ["**/bots/internal/strategy1/**", "**/bots/internal/strategy2/**", "!$test"]
          allow: [example.com/cheat/bots/internal/strategy1, example.com/cheat/bots/internal/strategy2, example.com/cheat/events$]
          deny: [{ pkg: example.com/cheat, desc: a released strategy imports only released strategies and events }]
        arena-and-verify:
          list-mode: lax
          files: ["**/bots/arena/**", "**/bots/verify/**", "!$test"]
          allow: [example.com/cheat/bots$, example.com/cheat/bots/internal, example.com/cheat/engine$, example.com/cheat/events$, example.com/cheat/projection$]
          deny: [{ pkg: example.com/cheat, desc: imports point down the table of packages }]
        worker:
          list-mode: lax
          files: ["**/bots/worker/**", "!$test"]
          allow: [example.com/cheat/bots$, example.com/cheat/events$, example.com/cheat/events/bus$, example.com/cheat/events/bus/stream$, example.com/cheat/events/bus/execqueue$, example.com/cheat/projection$]
          deny: [{ pkg: example.com/cheat, desc: imports point down the table of packages }]
        gateway:
          list-mode: lax
          files: ["**/gateway/**", "!$test"]
          allow: [example.com/cheat/events$, example.com/cheat/events/bus$, example.com/cheat/events/bus/stream$, example.com/cheat/events/bus/execqueue$, example.com/cheat/gateway/, example.com/cheat/projection$]
          deny: [{ pkg: example.com/cheat, desc: imports point down the table of packages }]

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
