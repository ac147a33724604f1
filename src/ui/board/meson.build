board_lib = static_library('yut-board',
  files(
    'yut-art-render.c',
    'yut-art.c',
    'yut-board-layout.c',
    'yut-board-view.c',
    'yut-marks.c',
    'yut-motion.c',
    'yut-move-animator.c',
    'yut-pace.c',
    'yut-piece-icon.c',
    'yut-pieces.c',
    'yut-side-card.c',
    'yut-side-cards.c',
    'yut-sound.c',
    'yut-sticks-view.c',
    'yut-turn-view.c',
  ),
  dependencies: [common_dep, rsvg_dep, gmodule_dep],
)

board_dep = declare_dependency(
  link_with: board_lib,
  include_directories: include_directories('.'),
  dependencies: [common_dep, rsvg_dep, gmodule_dep],
)
