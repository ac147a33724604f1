<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-yutnori-game">
    <comment>Yutnori game</comment>
    <sub-class-of type="text/plain"/>
    <magic>
      <!-- Any format's number, with or without a byte-order mark before the line. -->
      <match type="string" offset="0:3" value="yutnori 0" mask="0xfffffffffffffffff0"/>
    </magic>
    <glob pattern="*.yut"/>
  </mime-type>
</mime-info>
