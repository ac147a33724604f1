setup_lib = static_library('yut-setup',
  files(
    'yut-home-page.c',
    'yut-house-rules-page.c',
    'yut-new-game-page.c',
    'yut-preferences-page.c',
    'yut-seat-row.c',
  ),
  dependencies: board_dep,
)

setup_dep = declare_dependency(
  link_with: setup_lib,
  include_directories: include_directories('.'),
  dependencies: board_dep,
)
