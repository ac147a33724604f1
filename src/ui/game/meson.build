game_lib = static_library('yut-game',
  files(
    'yut-advice.c',
    'yut-burst.c',
    'yut-call-view.c',
    'yut-chance-bar.c',
    'yut-game-actions.c',
    'yut-game-keys.c',
    'yut-game-page.c',
    'yut-game-panel.c',
    'yut-game-view.c',
    'yut-mark-labels.c',
    'yut-move-buttons.c',
    'yut-offer-marks.c',
    'yut-panel-layout.c',
    'yut-piece-drag.c',
    'yut-result-pad.c',
    'yut-sticks-page.c',
    'yut-token-tray.c',
    'yut-winner-card.c',
  ),
  dependencies: board_dep,
)

game_dep = declare_dependency(
  link_with: game_lib,
  include_directories: include_directories('.'),
  dependencies: board_dep,
)
