## Stored files

ledger-runs = The arcade runs
ledger-puzzles = Your puzzles
ledger-positions = The saved positions
ledger-newer = { $what } were saved by a newer Parlour. You can go on, but no change to them will be saved.
ledger-stuck = The file { $file } cannot be read. You can go on: your changes are added to it once it can be.
ledger-damaged = { $what } could not be read, so they start afresh. The file is kept as { $path }
