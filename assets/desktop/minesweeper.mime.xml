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
  </mime-type>
  <mime-type type="application/x-minesweeper-replay">
    <comment>Minesweeper replay</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.replay"/>
    <magic><match type="string" offset="0" value="minesweeper-replay "/></magic>
  </mime-type>
</mime-info>
