model_lib = static_library('yut-model',
  files(
    'yut-course.c',
    'yut-game.c',
    'yut-language.c',
    'yut-launch.c',
    'yut-lesson.c',
    'yut-move-words.c',
    'yut-narration.c',
    'yut-picker.c',
    'yut-position-words.c',
    'yut-saves.c',
    'yut-session.c',
    'yut-settings.c',
    'yut-words.c',
  ),
  dependencies: [ai_dep, lessons_dep, gio_dep],
)

model_dep = declare_dependency(
  link_with: model_lib,
  include_directories: include_directories('.'),
  dependencies: [ai_dep, lessons_dep, gio_dep],
)
