version: "2"

run:
  timeout: 10m

linters:
  default: standard
  enable:
    - bidichk
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - forbidigo
    - gocritic
    - intrange
    - misspell
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - usestdlibvars
    - wastedassign
  settings:
    depguard:
      rules:
        simulation:
          files:
            - "${config-path}/{components,systems}/**"
            - "${config-path}/internal/{sim,ecs,fixed,rng,fsm,nav,command,tower}/**"
            - "!$test"
          deny:
            - { pkg: time, desc: the simulation counts ticks and reads no clock }
            - { pkg: math$, desc: the simulation uses package fixed }
            - { pkg: math/rand, desc: the simulation draws from its own seeded package rng }
            - { pkg: crypto/rand, desc: the simulation draws from its own seeded package rng }
            - { pkg: os, desc: the simulation does no input or output }
            - { pkg: sync, desc: the simulation runs on one goroutine }
            - { pkg: threeroads/internal/platform, desc: the simulation knows commands and not devices }
            - { pkg: threeroads/scenes, desc: the simulation does not know how it is shown }
    forbidigo:
      forbid:
        - { pattern: "^(float|complex)[0-9]+$", msg: the simulation uses package fixed }
    gocritic:
      enabled-checks: [ruleguard]
      settings:
        ruleguard:
          failOn: all
          rules: ${config-path}/scripts/lintrules/rules.go
    misspell:
      locale: UK
      mode: restricted # comments only: names follow Go's library, as in image/color
      ignore-rules: [color, colors, dialog] # comments begin with those names
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets: [std-error-handling]
    rules:
      # forbidigo and the rules in scripts/lintrules are for the simulation alone, and not for its tests.
      - path-except: ^(components|systems|internal/(sim|ecs|fixed|rng|fsm|nav|command|tower))/
        text: the simulation (uses|ranges|has)
      - path: _test\.go$
        text: the simulation (uses|ranges|has)
      # This is about the pointer checks that cgo generates.
      - path: ^internal/platform/(sdl|raylib)/
        text: ^dupSubExpr

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
