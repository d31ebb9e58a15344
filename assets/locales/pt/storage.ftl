## Stored files

stored-title = Há uma falha num arquivo
stored-line = linha { $line }
stored-newer = { $file } foi guardado por um Parlour mais novo. Pode continuar, mas as alterações não serão guardadas nele.
stored-stuck = Não é possível ler { $file }. Pode continuar: as alterações entram nele assim que for possível.
stored-to-mend = Parte de { $file } é ilegível: { $places }. O resto está em uso. O arquivo fica como está, e nada é guardado até ele ser corrigido ou removido.
stored-damaged = Parte de { $file } é ilegível: { $places }. O resto está em uso. O arquivo original fica em { $path }
rescued = O que a pasta de dados não aceitou está em { $path }. Volta sozinho no próximo início, se o sistema não esvaziar essa pasta.
brought-back = O que não foi guardado da última vez voltou à pasta de dados.
not-brought-back = O que não foi guardado da última vez ainda está em { $path }: { $cause }
