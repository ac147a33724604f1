lessons_lib = static_library('yut-lessons',
  files(
    'yut-diagram.c',
    'yut-lesson-shortcuts.c',
    'yut-lesson-sticks.c',
    'yut-lessons.c',
  ),
  dependencies: engine_dep,
)

lessons_dep = declare_dependency(
  link_with: lessons_lib,
  include_directories: include_directories('.'),
  dependencies: engine_dep,
)
