# scripts/dist/build sets the variables, and runs nfpm beside the usr folder that it has laid out.
name: threeroads
arch: ${ARCH}
version: ${VERSION}
version_schema: none
section: games
priority: optional
maintainer: ${MAINTAINER}
license: MIT
description: |
  pixel-art dungeon, platformer and runner
  The procession of the dead has carried off the three bells of Teis, a rainy
  Galician harbour town. Three roads leave it, each a game of its own. It has a
  level editor, takes keyboard or controller, and seats two.
depends:
  - libc6 (>= ${GLIBC})
  - libsdl2-2.0-0 (>= 2.26)
recommends:
  - libgl1 # without OpenGL, SDL draws in software
  - xdg-utils # opens a folder in the file manager
contents:
  - { src: usr, dst: /usr, type: tree }
