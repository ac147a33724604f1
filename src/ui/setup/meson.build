setup_lib = static_library('yut-setup',
  files(
    'yut-expanders.c',
    'yut-face-button.c',
    'yut-group-options.c',
    'yut-head-start-row.c',
    'yut-home-page.c',
    'yut-house-rules-page.c',
    'yut-member-row.c',
    'yut-name-chips.c',
    'yut-naming-dialog.c',
    'yut-new-game-page.c',
    'yut-party-rules-group.c',
    'yut-player-row.c',
    'yut-points-row.c',
    'yut-preferences-page.c',
    'yut-rule-set-row.c',
    'yut-team-card.c',
    'yut-teams-editor.c',
  ),
  dependencies: board_dep,
)

setup_dep = declare_dependency(
  link_with: setup_lib,
  include_directories: include_directories('.'),
  dependencies: board_dep,
)
