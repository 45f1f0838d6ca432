decksat_test_folder(api decksat::decksat)
