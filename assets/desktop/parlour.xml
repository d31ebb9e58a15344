<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-parlour-replay">
    <comment>Parlour replay</comment>
    <comment xml:lang="de">Parlour-Partie</comment>
    <comment xml:lang="fr">Partie Parlour</comment>
    <comment xml:lang="nl">Parlour-partij</comment>
    <comment xml:lang="pt">Partida do Parlour</comment>
    <comment xml:lang="ru">Партия Parlour</comment>
    <comment xml:lang="zh">Parlour 棋谱</comment>
    <icon name="parlour"/>
    <glob pattern="*.parlour"/>
    <magic priority="50">
      <match type="string" offset="0" value="PARLOUR\x1a"/>
    </magic>
  </mime-type>
</mime-info>
