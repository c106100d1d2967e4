<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.minesweeper.village_war</id>
  <name>Village War</name>
  <summary>Build, train and attack until one village stands</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>A turn-based strategy game for two to eight players, who are humans at one screen or computers of three strengths. Battles have no luck in them, and every attack has a forecast.</p>
  </description>
  <launchable type="desktop-id">village-war.desktop</launchable>
  <provides>
    <binary>village-war</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
