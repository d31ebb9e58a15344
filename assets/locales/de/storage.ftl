## Stored files

ledger-runs = Die Arcade-Läufe
ledger-puzzles = Deine Aufgaben
ledger-positions = Die gespeicherten Stellungen
ledger-newer = { $what } stammen von einem neueren Parlour. Du kannst weitermachen, aber Änderungen werden nicht gespeichert.
ledger-stuck = Die Datei { $file } ist nicht lesbar. Du kannst weitermachen: Änderungen werden nachgetragen, sobald es geht.
ledger-damaged = { $what } waren nicht lesbar und beginnen von vorn. Die Datei bleibt erhalten als { $path }
