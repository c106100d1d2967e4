<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.minesweeper.digger</id>
  <name>Digger</name>
  <summary>Collect the diamonds and outrun the monsters</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>A real-time maze game in twelve stages, with three kinds of monster, for keyboard, gamepad, mouse or touch. It also plays level files in the common text format.</p>
  </description>
  <launchable type="desktop-id">digger.desktop</launchable>
  <provides>
    <binary>digger</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
