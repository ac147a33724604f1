sound_libraries = [engine_dep, gio_dep, gmodule_dep, math_dep]
sound_dep = declare_dependency(
  link_with: static_library('yut-sound',
    files('yut-mixer.c', 'yut-sound.c', 'yut-speaker.c'),
    dependencies: sound_libraries,
  ),
  include_directories: include_directories('.'),
  dependencies: sound_libraries,
)

board_lib = static_library('yut-board',
  files(
    'yut-art-render.c',
    'yut-art.c',
    'yut-board-layout.c',
    'yut-board-painter.c',
    'yut-board-view.c',
    'yut-comparison-marks.c',
    'yut-comparison-view.c',
    'yut-label-places.c',
    'yut-marks.c',
    'yut-mat.c',
    'yut-member-strip.c',
    'yut-mixer.c',
    'yut-motion.c',
    'yut-move-animator.c',
    'yut-pace.c',
    'yut-piece-icon.c',
    'yut-pieces.c',
    'yut-side-card.c',
    'yut-side-cards.c',
    'yut-sound.c',
    'yut-speaker.c',
    'yut-sticks-view.c',
    'yut-threat-player.c',
    'yut-throw-icon.c',
    'yut-toss.c',
    'yut-turn-view.c',
  ),
  dependencies: [common_dep, rsvg_dep, sound_dep],
)

board_dep = declare_dependency(
  link_with: board_lib,
  include_directories: include_directories('.'),
  dependencies: [common_dep, rsvg_dep, sound_dep],
)
