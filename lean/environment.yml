name: decksat-lean
channels:
  - conda-forge
  - nodefaults
dependencies:
  - lean4=4.33.0
