<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.parlour.Parlour</id>
  <name>Parlour</name>
  <summary>Kalah, Gobang, draughts, Reversi and Shatra</summary>
  <summary xml:lang="de">Kalah, Gobang, Dame, Reversi und Schatra</summary>
  <summary xml:lang="fr">Kalah, gobang, dames, reversi et shatra</summary>
  <summary xml:lang="nl">Kalah, gobang, dammen, reversi en shatra</summary>
  <summary xml:lang="pt">Kalah, gobang, damas, reversi e shatra</summary>
  <summary xml:lang="ru">Калах, гобанг, шашки, реверси и шатра</summary>
  <summary xml:lang="zh">播棋、五子棋、跳棋、黑白棋和沙特拉</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Parlour is a full-screen arcade of five old board games, in 24 rule sets. Play a friend, at the same
      screen or on another machine, or the computer at eight levels, with or without a clock.
    </p>
    <p>
      Every game is recorded. A coach teaches each game, and shows why one was lost. There are puzzles,
      ratings and tournaments, and a study for your own and imported games.
    </p>
  </description>
  <launchable type="desktop-id">parlour.desktop</launchable>
  <provides>
    <binary>parlour</binary>
    <mediatype>application/x-parlour-replay</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="2.0.0" date="2027-01-01"/>
  </releases>
</component>
