## Stored files

stored-title = A saved file has a fault
stored-line = line { $line }
stored-newer = { $file } was saved by a newer Parlour. You can go on, but no change to it will be saved.
stored-stuck = { $file } cannot be read. You can go on: your changes are added to it once it can be.
stored-to-mend = Part of { $file } cannot be read: { $places }. The rest is in use. The file stays as it is, and no change is saved until it is mended or removed.
stored-damaged = Part of { $file } cannot be read: { $places }. The rest is in use. The file as it was is kept at { $path }
rescued = What the data folder would not take is in { $path }. It comes back by itself at the next start, unless the system has emptied that folder.
brought-back = What could not be saved last time is back in the data folder.
not-brought-back = What could not be saved last time is still in { $path }: { $cause }
