ai_lib = static_library('yut-ai',
  files(
    'yut-computer.c',
    'yut-match.c',
    'yut-scorer.c',
  ),
  dependencies: engine_dep,
)

ai_dep = declare_dependency(
  link_with: ai_lib,
  include_directories: include_directories('.'),
  dependencies: engine_dep,
)
