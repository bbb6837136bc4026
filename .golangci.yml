version: "2"

run:
  timeout: 10m
  allow-parallel-runners: true

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

linters:
  default: standard
  enable: [depguard, errorlint, gocritic, misspell, nolintlint, revive, unconvert, unparam]

  exclusions:
    rules:
      - linters: [misspell]
        path: spelling_script_test.go # of what the runner says to a misspelling
      # gopher-lua's own name for a state is L, and every binding has the signature func(L) int.
      - linters: [gocritic]
        text: "captLocal: `L'"
      - linters: [unparam]
        source: 'LState\) int \{'

  settings:
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    # misspell has no locale, so it takes British and American spelling alike.
    nolintlint:
      require-explanation: true
      require-specific: true

    # The layers of docs/architecture.md. Each rule denies the project's own packages, then allows some back.
    # Tests may import anything.
    depguard:
      rules:
        lua-stays-in-luaapi:
          files: ["**/engine/**", "**/mods/**", "!$test"]
          deny:
            - { pkg: github.com/yuin/gopher-lua, desc: the engine knows nothing of Lua }
        luar-stays-in-the-host:
          files: ["**/engine/**", "**/mods/**", "**/luaapi/internal/**", "**/luaapi/lib/**", "!$test"]
          deny:
            - { pkg: layeh.com/gopher-luar, desc: only package luaapi binds through luar }
        devices-stay-in-desktop:
          files: ["$all", "!**/engine/desktop/**", "!**/cmd/runner/**", "!**/cmd/web/**", "!$test"]
          deny:
            - { pkg: hotdeck/engine/desktop, desc: only the commands open a window }
            - { pkg: github.com/hajimehoshi/ebiten, desc: only engine/desktop touches the window and the GPU }
            - { pkg: github.com/ebitengine, desc: only engine/desktop touches the speaker }
        data:
          list-mode: lax
          files: ["**/mods/**", "**/luaapi/lib/**", "!$test"]
          deny: &project
            - { pkg: hotdeck/, desc: the table in docs/architecture.md does not allow it }
          allow:
            - hotdeck/engine/report
            - hotdeck/engine/random
            - hotdeck/engine/plain
        luaapi:
          list-mode: lax
          files: ["**/luaapi/*.go", "!$test"]
          deny: *project
          allow:
            - hotdeck/engine/
            - hotdeck/internal/terminal
            - hotdeck/luaapi/internal/
            - hotdeck/luaapi/lib
        web:
          list-mode: lax
          files: ["**/cmd/web/**", "!$test"]
          deny: *project
          allow:
            - hotdeck/engine/
            - hotdeck/luaapi
        terminal:
          list-mode: lax
          files: ["**/internal/terminal/**", "!$test"]
          deny: *project
          allow:
            - hotdeck/engine/report
        scaffold:
          list-mode: lax
          files: ["**/internal/scaffold/**", "!$test"]
          deny: *project
          allow:
            - hotdeck/luaapi
            - hotdeck/internal/terminal
            - hotdeck/engine/modfs
        pack:
          list-mode: lax
          files: ["**/internal/pack/**", "!$test"]
          deny: *project
          allow:
            - hotdeck/luaapi
            - hotdeck/engine/modfs
            - hotdeck/engine/report
            - hotdeck/internal/build
            - hotdeck/internal/licences
        shipping:
          list-mode: lax
          files: ["**/tools/licences/**", "**/tools/release/**", "!$test"]
          deny: *project
          allow:
            - hotdeck/internal/build
            - hotdeck/internal/licences
        standalone:
          list-mode: lax
          files: ["**/internal/build/**", "**/internal/licences/**", "**/internal/testenv/**", "**/tools/bench/**", "**/tools/demo/**", "!$test"]
          deny: *project
          allow:
            - hotdeck/engine/report
            - hotdeck/engine/random
            - hotdeck/engine/plain
        assets:
          list-mode: lax
          files: ["**/tools/assets/**", "!$test"]
          deny: *project
          allow:
            - hotdeck/mods
        examples:
          list-mode: lax
          files: ["**/examples/**", "!$test"]
          deny: *project
          allow:
            - hotdeck/engine/
            - hotdeck/luaapi
            - hotdeck/mods
        love:
          list-mode: lax
          files: ["**/luaapi/internal/love/**", "!$test"]
          deny: *project
          allow:
            - hotdeck/luaapi/internal/love
            - hotdeck/luaapi/internal/dialect
            - hotdeck/luaapi/internal/reload
            - hotdeck/engine/bitmap
            - hotdeck/engine/glsl
            - hotdeck/engine/particles
            - hotdeck/engine/gfx
            - hotdeck/engine/sound
            - hotdeck/engine/input
            - hotdeck/engine/modfs
            - hotdeck/engine/report
            - hotdeck/engine/random
            - hotdeck/engine/plain
        rules:
          list-mode: lax
          files: ["**/luaapi/internal/rules/**", "!$test"]
          deny: *project
          allow:
            - hotdeck/luaapi/internal/luadata
            - hotdeck/luaapi/internal/outline
            - hotdeck/luaapi/internal/player
            - hotdeck/luaapi/internal/dialect
            - hotdeck/engine/match
            - hotdeck/engine/script
            - hotdeck/engine/world
            - hotdeck/engine/modfs
            - hotdeck/engine/report
            - hotdeck/engine/random
            - hotdeck/engine/plain
        locale:
          list-mode: lax
          files: ["**/luaapi/internal/locale/**", "!$test"]
          deny: *project
          allow:
            - hotdeck/luaapi/internal/dialect
            - hotdeck/luaapi/internal/rules
            - hotdeck/engine/modfs
            - hotdeck/engine/report
        hud:
          list-mode: lax
          files: ["**/luaapi/internal/hud/**", "!$test"]
          deny: *project
          allow:
            - hotdeck/engine/gfx
            - hotdeck/engine/input
            - hotdeck/engine/report
        stubs:
          list-mode: lax
          files: ["**/luaapi/internal/stubs/**", "**/luaapi/internal/outline/**", "!$test"]
          deny: *project
          allow:
            - hotdeck/luaapi/internal/outline
            - hotdeck/engine/report
            - hotdeck/engine/plain
        formats:
          list-mode: lax
          files: ["**/luaapi/internal/formats/**", "!$test"]
          deny: *project
          allow:
            - hotdeck/luaapi/internal/formats
            - hotdeck/luaapi/internal/dialect
            - hotdeck/engine/report
        player:
          list-mode: lax
          files: ["**/luaapi/internal/player/**", "**/luaapi/internal/luadata/**", "!$test"]
          deny: *project
          allow:
            - hotdeck/luaapi/internal/dialect
            - hotdeck/luaapi/internal/luadata
            - hotdeck/engine/match
            - hotdeck/engine/world
            - hotdeck/engine/report
            - hotdeck/engine/plain
            - hotdeck/engine/random
        reload:
          list-mode: lax
          files: ["**/luaapi/internal/reload/**", "!$test"]
          deny: *project
          allow:
            - hotdeck/luaapi/internal/reload
            - hotdeck/luaapi/internal/dialect
            - hotdeck/engine/report
            - hotdeck/engine/random
            - hotdeck/engine/plain
        dialect:
          list-mode: lax
          files: ["**/luaapi/internal/dialect/**", "!$test"]
          deny: *project
          allow:
            - hotdeck/luaapi/internal/dialect
            - hotdeck/engine/report
            - hotdeck/engine/random
            - hotdeck/engine/plain
        sim:
          list-mode: lax
          files: ["**/engine/sim/**", "!$test"]
          deny: *project
          allow:
            - hotdeck/engine/sim
            - hotdeck/internal/terminal
            - hotdeck/engine/match
            - hotdeck/engine/world
            - hotdeck/engine/report
            - hotdeck/engine/random
            - hotdeck/engine/plain
        server:
          list-mode: lax
          files: ["**/engine/server/**", "!$test"]
          deny: *project
          allow:
            - hotdeck/engine/wire
            - hotdeck/engine/filelock
            - hotdeck/engine/match
            - hotdeck/engine/world
            - hotdeck/engine/report
            - hotdeck/engine/random
            - hotdeck/engine/plain
        client:
          list-mode: lax
          files: ["**/engine/client/**", "!$test"]
          deny: *project
          allow:
            - hotdeck/engine/wire
            - hotdeck/engine/match
            - hotdeck/engine/report
            - hotdeck/engine/random
            - hotdeck/engine/plain
        wire:
          list-mode: lax
          files: ["**/engine/wire/**", "!$test"]
          deny: *project
          allow:
            - hotdeck/engine/match
            - hotdeck/engine/world
            - hotdeck/engine/report
            - hotdeck/engine/random
            - hotdeck/engine/plain
        match:
          list-mode: lax
          files: ["**/engine/match/**", "!$test"]
          deny: *project
          allow:
            - hotdeck/engine/world
            - hotdeck/engine/report
            - hotdeck/engine/random
            - hotdeck/engine/plain
        script:
          list-mode: lax
          files: ["**/engine/script/**", "!$test"]
          deny: *project
          allow:
            - hotdeck/engine/script
            - hotdeck/engine/world
            - hotdeck/engine/report
            - hotdeck/engine/random
            - hotdeck/engine/plain
        desktop:
          list-mode: lax
          files: ["**/engine/desktop/**", "!$test"]
          deny: *project
          allow:
            - hotdeck/engine/glsl
            - hotdeck/engine/gfx
            - hotdeck/engine/sound
            - hotdeck/engine/input
            - hotdeck/engine/report
            - hotdeck/engine/random
            - hotdeck/engine/plain
        drawing:
          list-mode: lax
          files: ["**/engine/gfx/**", "**/engine/particles/**", "!$test"]
          deny: *project
          allow:
            - hotdeck/engine/gfx
            - hotdeck/engine/glsl
            - hotdeck/engine/report
            - hotdeck/engine/random
            - hotdeck/engine/plain
        saves:
          list-mode: lax
          files: ["**/engine/saves/**", "!$test"]
          deny: *project
          allow:
            - hotdeck/engine/modfs
            - hotdeck/engine/plain
        # Every other engine package is a leaf, and so is a new one until it gets a rule.
        leaves:
          list-mode: lax
          files:
            - "**/engine/**"
            - "!**/engine/sim/**"
            - "!**/engine/wire/**"
            - "!**/engine/server/**"
            - "!**/engine/client/**"
            - "!**/engine/saves/**"
            - "!**/engine/match/**"
            - "!**/engine/script/**"
            - "!**/engine/desktop/**"
            - "!**/engine/gfx/**"
            - "!**/engine/particles/**"
            - "!$test"
          deny: *project
          allow:
            - hotdeck/engine/report
            - hotdeck/engine/random
            - hotdeck/engine/plain
