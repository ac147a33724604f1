history_lib = static_library('yut-history',
  files(
    'yut-account-card.c',
    'yut-history-view.c',
    'yut-moves-page.c',
    'yut-playback.c',
    'yut-recent-page.c',
    'yut-review-page.c',
    'yut-saved-game-row.c',
    'yut-statistics-page.c',
    'yut-turning-point.c',
    'yut-win-chart.c',
  ),
  dependencies: board_dep,
)

history_dep = declare_dependency(
  link_with: history_lib,
  include_directories: include_directories('.'),
  dependencies: board_dep,
)
