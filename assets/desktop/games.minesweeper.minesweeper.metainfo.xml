<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.minesweeper.minesweeper</id>
  <name>Minesweeper</name>
  <summary>Clear the board without hitting a mine</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>A fast Minesweeper for mouse, touch or keyboard. Its solver explains hints, shows exact odds and deals boards that need no guess, and its coach reviews your games and the replays of other programs.</p>
  </description>
  <launchable type="desktop-id">minesweeper.desktop</launchable>
  <provides>
    <binary>minesweeper</binary>
    <mediatype>application/x-minesweeper-avf</mediatype>
    <mediatype>application/x-minesweeper-rmv</mediatype>
    <mediatype>application/x-minesweeper-evf</mediatype>
    <mediatype>application/x-minesweeper-mvf</mediatype>
    <mediatype>application/x-minesweeper-rawvf</mediatype>
    <mediatype>application/x-minesweeper-mbf</mediatype>
    <mediatype>application/x-minesweeper-evfs</mediatype>
    <mediatype>application/x-minesweeper-mine</mediatype>
    <mediatype>application/x-minesweeper-replay</mediatype>
    <mediatype>application/x-minesweeper-hexcells</mediatype>
    <mediatype>application/x-minesweeper-puz</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
