learn_lib = static_library('yut-learn',
  files(
    'yut-chart-step.c',
    'yut-course-page.c',
    'yut-diagram-player.c',
    'yut-diagram-step.c',
    'yut-game-step.c',
    'yut-lesson-page.c',
    'yut-lesson-row.c',
    'yut-points-step.c',
    'yut-quiz-step.c',
    'yut-rule-card.c',
    'yut-rules-page.c',
    'yut-step-footer.c',
    'yut-step-intro.c',
    'yut-step-panel.c',
    'yut-step-view.c',
    'yut-sticks-step.c',
    'yut-throw-list.c',
  ),
  dependencies: game_dep,
)

learn_dep = declare_dependency(
  link_with: learn_lib,
  include_directories: include_directories('.'),
  dependencies: game_dep,
)
