<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minesweeper-avf">
    <comment>AVF Minesweeper replay</comment>
    <icon name="minesweeper"/>
    <!-- shared-mime-info gives *.avf to AVI video, at the usual weight of 50. -->
    <glob pattern="*.avf" weight="80"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-rmv">
    <comment>RMV Minesweeper replay</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.rmv"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-evf">
    <comment>EVF Minesweeper replay</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.evf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-mvf">
    <comment>MVF Minesweeper replay</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.mvf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-rawvf">
    <comment>RAWVF Minesweeper replay</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.rawvf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-mbf">
    <comment>Minesweeper board</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.mbf"/>
    <glob pattern="*.abf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-evfs">
    <comment>Set of EVF Minesweeper replays</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.evfs"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-mine">
    <comment>Minesweeper position</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.mine"/>
    <magic><match type="string" offset="0:3" value="# MINESWEEPER-BOARD"/></magic>
  </mime-type>
  <mime-type type="application/x-minesweeper-hexcells">
    <comment>Hexcells level</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.hexcells"/>
    <magic><match type="string" offset="0:3" value="Hexcells level v1"/></magic>
  </mime-type>
  <mime-type type="application/x-minesweeper-puz">
    <comment>Tametsi level</comment>
    <icon name="minesweeper"/>
    <!-- Crosswords are named *.puz too, so only the contents count. An XML declaration may come first. -->
    <magic><match type="string" offset="0:100" value="&lt;PUZZLE&gt;"/></magic>
  </mime-type>
  <mime-type type="application/x-minesweeper-replay">
    <comment>Minesweeper replay</comment>
    <icon name="minesweeper"/>
    <!-- Many games name their files *.replay, so only the contents count. An editor may have put a BOM first. -->
    <magic><match type="string" offset="0:3" value="minesweeper-replay "/></magic>
  </mime-type>
</mime-info>
