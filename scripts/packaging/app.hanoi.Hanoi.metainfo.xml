<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.hanoi.Hanoi</id>
  <name>Hanoi</name>
  <summary>Watch, explore and teach the Tower of Hanoi</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Hanoi plays the shortest solution between any two positions, at any speed and exact up to 64 disks.
      Move disks by hand, follow each algorithm as it runs, give lessons and print worksheets.
    </p>
  </description>
  <launchable type="desktop-id">app.hanoi.Hanoi.desktop</launchable>
  <provides>
    <binary>hanoi</binary>
    <mediatype>application/x-hanoi</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
