<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hanoi">
    <comment>Hanoi lesson</comment>
    <sub-class-of type="text/plain"/>
    <icon name="app.hanoi.Hanoi"/>
    <glob pattern="*.hanoi"/>
  </mime-type>
</mime-info>
