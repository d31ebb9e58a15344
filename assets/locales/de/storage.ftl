## Stored files

stored-title = Eine Datei hat einen Fehler
stored-line = Zeile { $line }
stored-newer = { $file } stammt von einem neueren Parlour. Du kannst weitermachen, aber Änderungen daran werden nicht gespeichert.
stored-stuck = { $file } lässt sich nicht lesen. Du kannst weitermachen: Deine Änderungen kommen hinzu, sobald es wieder geht.
stored-to-mend = Ein Teil von { $file } ist unlesbar: { $places }. Der Rest wird verwendet. Die Datei bleibt, wie sie ist, und Änderungen werden erst gespeichert, wenn sie berichtigt oder entfernt ist.
stored-damaged = Ein Teil von { $file } ist unlesbar: { $places }. Der Rest wird verwendet. Die unveränderte Datei liegt unter { $path }
rescued = Was nicht in den Datenordner ging, liegt in { $path }. Beim nächsten Start kommt es von selbst zurück, falls das System diesen Ordner nicht geleert hat.
brought-back = Was sich zuletzt nicht speichern ließ, ist wieder im Datenordner.
not-brought-back = Was sich zuletzt nicht speichern ließ, liegt noch in { $path }: { $cause }
