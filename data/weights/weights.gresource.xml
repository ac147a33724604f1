<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/yutnori/weights">
    <file>any-many.bin</file>
    <file>any-two.bin</file>
    <file>classic-two.bin</file>
    <file>exact-many.bin</file>
    <file>exact-two.bin</file>
    <file>family-many.bin</file>
    <file>family-two.bin</file>
    <file>nyout-two.bin</file>
  </gresource>
</gresources>
