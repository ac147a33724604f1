<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/yutnori/sounds">
    <file>backdo.wav</file>
    <file>capture-stack.wav</file>
    <file>capture.wav</file>
    <file>cheer.wav</file>
    <file>do.wav</file>
    <file>gae.wav</file>
    <file>geol.wav</file>
    <file>home.wav</file>
    <file>match.wav</file>
    <file>mo.wav</file>
    <file>nak.wav</file>
    <file>place.wav</file>
    <file>roll.wav</file>
    <file>sigh.wav</file>
    <file>stack.wav</file>
    <file>step.wav</file>
    <file>stick.wav</file>
    <file>throw.wav</file>
    <file>trap.wav</file>
    <file>turn.wav</file>
    <file>twin.wav</file>
    <file>win.wav</file>
    <file>yut.wav</file>
  </gresource>
</gresources>
