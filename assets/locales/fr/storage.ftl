## Stored files

stored-title = Un fichier a un défaut
stored-line = ligne { $line }
stored-newer = { $file } vient d’un Parlour plus récent. Tu peux continuer, mais aucun changement n’y sera enregistré.
stored-stuck = { $file } est illisible. Tu peux continuer : tes changements y seront ajoutés dès que possible.
stored-to-mend = { $file } est en partie illisible : { $places }. Le reste est utilisé. Le fichier reste tel quel, et rien n’y est enregistré tant qu’il n’est pas réparé ou effacé.
stored-damaged = { $file } est en partie illisible : { $places }. Le reste est utilisé. Le fichier d’origine est gardé ici : { $path }
rescued = Ce que le dossier de données a refusé est dans { $path }. Cela reviendra tout seul au prochain démarrage, sauf si le système a vidé ce dossier.
brought-back = Ce qui restait à enregistrer est revenu au dossier de données.
not-brought-back = Ce qui restait à enregistrer est encore dans { $path } : { $cause }
