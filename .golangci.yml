version: "2"
run:
  relative-path-mode: gomod
linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - misspell
    - unconvert
  settings:
    depguard:
      # Imports point one way: wasm and internal, then java, then inputformat, then engine.
      rules:
        engine:
          files: ["${base-path}/engine/**", "!$test"]
          deny:
            - { pkg: github.com/mrplay/mrplay/inputformat, desc: the engine knows no input format }
        engine-and-formats:
          files: ["${base-path}/engine/**", "${base-path}/inputformat/**", "!$test"]
          deny:
            - { pkg: github.com/mrplay/mrplay/java, desc: the engine and its formats know no Java }
        libraries:
          files: ["${base-path}/engine/**", "${base-path}/inputformat/**", "${base-path}/java/**", "!$test"]
          deny:
            - { pkg: github.com/mrplay/mrplay/internal, desc: the libraries know neither the page nor the command }
            - { pkg: github.com/mrplay/mrplay/lessons, desc: the libraries know neither the page nor the command }
        plain-go:
          files: ["$all", "!${base-path}/wasm/**"]
          deny:
            - { pkg: syscall/js, desc: only wasm/ talks to JavaScript }
            - { pkg: honnef.co/go/js, desc: only wasm/ talks to JavaScript }
            - { pkg: github.com/mrplay/mrplay/wasm, desc: only wasm/ talks to JavaScript }
        small-binaries:
          files:
            - ${base-path}/wasm/{page,worker,bridge}/**
            - ${base-path}/{engine,inputformat,java}/**
            - ${base-path}/internal/{ui,host,debugger,scene,program,workspace,project,viewer,catalogue}/**
          deny:
            - { pkg: net/http, desc: it would add half a megabyte to the page or its worker }
  exclusions:
    presets:
      - std-error-handling
    paths:
      - node_modules
formatters:
  enable:
    - gofmt
