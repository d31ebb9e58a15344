## Stored files

stored-title = 保存的文件有问题
stored-line = 第{ $line }行
stored-newer = { $file }是用更新版本的Parlour保存的。你可以继续，但对它的改动不会保存。
stored-stuck = 无法读取{ $file }。你可以继续，等它能读取了，你的改动就会补进去。
stored-to-mend = { $file }有一部分无法读取：{ $places }。其余部分照常使用。文件会保持原样，修好或删除它之前，改动都不会保存。
stored-damaged = { $file }有一部分无法读取：{ $places }。其余部分照常使用。原文件保留在{ $path }
rescued = 没能存进数据文件夹的内容放在{ $path }。只要系统没有清空那个文件夹，下次启动时就会自动恢复。
brought-back = 上次没能保存的内容已经放回数据文件夹。
not-brought-back = 上次没能保存的内容还在{ $path }：{ $cause }
