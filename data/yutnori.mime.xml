<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-yutnori-game">
    <comment>Yutnori game</comment>
    <sub-class-of type="text/plain"/>
    <magic>
      <match type="string" offset="0" value="yutnori 1"/>
    </magic>
    <glob pattern="*.yut"/>
  </mime-type>
</mime-info>
