name: decksat
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Tool chain
  - cxx-compiler
  - cmake>=3.25
  - ninja
  # Every command
  - cadical=3.0.1
  - libboost-devel>=1.88
  - nauty=2.9
  - icu
  - inja
  - expat
  - minizip>=4
  - freexl=2
  # print
  - cairo
  - pango
  - gdk-pixbuf
  - librsvg
  - giflib
  - libexif
  - libwebp-base
  - libheif=*=lgpl*
  - libjpeg-turbo
  - glib
  - zlib
  - fonts-conda-forge
  - font-ttf-noto-emoji
  # Python
  - nanobind
  - scikit-build-core
  - pip
  # Tests
  - pytest
  - catch2=3
  - python>=3.11
