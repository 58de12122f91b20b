version: "2"

linters:
  default: standard
  enable: [depguard, errorlint, gocritic, misspell, revive, testifylint, unconvert, unparam]
  settings:
    misspell:
      locale: UK
      # Go's own libraries spell these the American way, and names follow them.
      ignore-rules: [center, centered, color, colors, dialog, gray]
    depguard: # Imports run one way: main → gui → engine → puzzle.
      rules:
        puzzle:
          files: ["**/puzzle/**", "!$test"]
          list-mode: strict
          allow: [$gostd, hanoi/puzzle]
        mathematics:
          files: ["**/puzzle/*.go", "!$test"]
          deny:
            - { pkg: time, desc: the mathematics has no clock }
            - { pkg: os, desc: the mathematics has no files }
            - { pkg: hanoi/puzzle/notation, desc: notation builds on the mathematics }
        engine:
          files: ["**/engine/**"]
          deny:
            - { pkg: hanoi/gui, desc: gui builds on engine }
        pictures:
          files: ["**/gui/picture/**", "**/gui/export/**"]
          deny:
            - { pkg: hanoi/gui$, desc: the window builds on pictures and exports }
            - { pkg: hanoi/gui/kit, desc: kit brings Fyne with it }
        no-fyne:
          files: ["**/puzzle/**", "**/engine/**", "**/gui/picture/**", "**/gui/export/**"]
          deny:
            - { pkg: fyne.io, desc: this package works without a window }

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
