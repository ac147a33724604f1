group_lib = static_library('yut-group',
  files(
    'yut-bracket-view.c',
    'yut-cards-page.c',
    'yut-deck-actions.c',
    'yut-entry-form.c',
    'yut-fixture-dialog.c',
    'yut-group-page.c',
    'yut-learner-page.c',
    'yut-people-page.c',
    'yut-person-row.c',
    'yut-players-page.c',
    'yut-sticks-options-page.c',
    'yut-team-name-dialog.c',
    'yut-tournament-page.c',
  ),
  dependencies: board_dep,
)

group_dep = declare_dependency(
  link_with: group_lib,
  include_directories: include_directories('.'),
  dependencies: board_dep,
)
