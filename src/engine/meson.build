engine_lib = static_library('yut-engine',
  files(
    'yut-board.c',
    'yut-event.c',
    'yut-highlights.c',
    'yut-move.c',
    'yut-notation.c',
    'yut-opening.c',
    'yut-position.c',
    'yut-record-read.c',
    'yut-record-write.c',
    'yut-record.c',
    'yut-rules.c',
    'yut-setup.c',
    'yut-sticks.c',
    'yut-successors.c',
    'yut-text.c',
  ),
  c_args: get_option('fuzzers') ? '-fsanitize=fuzzer-no-link' : [],
  include_directories: config_include,
  dependencies: glib_dep,
)

engine_dep = declare_dependency(
  link_with: engine_lib,
  include_directories: [config_include, include_directories('.')],
  dependencies: [glib_dep, math_dep],
)
