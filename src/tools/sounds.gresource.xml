<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/yutnori/sounds">
    <file>capture.wav</file>
    <file>home.wav</file>
    <file>stack.wav</file>
    <file>step.wav</file>
    <file>throw.wav</file>
    <file>win.wav</file>
  </gresource>
</gresources>
