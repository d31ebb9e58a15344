## Stored files

stored-title = Fout in een bestand
stored-line = regel { $line }
stored-newer = { $file } komt van een nieuwere Parlour. Je kunt doorgaan, maar wijzigingen erin worden niet opgeslagen.
stored-stuck = { $file } is niet te lezen. Je kunt doorgaan: je wijzigingen komen erbij zodra het weer lukt.
stored-to-mend = Een deel van { $file } is onleesbaar: { $places }. De rest wordt gebruikt. Het bestand blijft zoals het is, en wijzigingen worden pas opgeslagen als het is hersteld of gewist.
stored-damaged = Een deel van { $file } is onleesbaar: { $places }. De rest wordt gebruikt. Het oude bestand is bewaard als { $path }
rescued = Wat niet in de gegevensmap kon, staat in { $path }. Bij de volgende start komt het vanzelf terug, tenzij het systeem die map heeft geleegd.
brought-back = Wat vorige keer niet is opgeslagen, staat weer in de gegevensmap.
not-brought-back = Wat vorige keer niet is opgeslagen, staat nog in { $path }: { $cause }
