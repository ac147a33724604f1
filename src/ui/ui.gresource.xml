<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/yutnori">
    <file>yut-course-page.ui</file>
    <file>yut-diagram-player.ui</file>
    <file>yut-ending.ui</file>
    <file>yut-game-page.ui</file>
    <file>yut-home-page.ui</file>
    <file>yut-house-rules-page.ui</file>
    <file>yut-main-menu.ui</file>
    <file>yut-moves-page.ui</file>
    <file>yut-new-game-page.ui</file>
    <file>yut-page.ui</file>
    <file>yut-playback.ui</file>
    <file>yut-preferences-page.ui</file>
    <file>yut-recent-page.ui</file>
    <file>yut-review-page.ui</file>
    <file>yut-rules-page.ui</file>
    <file>yut-side-card.ui</file>
    <file>yut-statistics-page.ui</file>
    <file>yut-step-view.ui</file>
    <file>yut-window.ui</file>
  </gresource>
</gresources>
