compat_lib = static_library('yut-compat',
  files(
    'yut-accessible.c',
    'yut-announcer.c',
    'yut-focus-names.c',
    'yut-listeners.c',
    'yut-reduced-motion.c',
    'yut-scale.c',
  ),
  dependencies: ui_libraries,
)

compat_dep = declare_dependency(
  link_with: compat_lib,
  include_directories: include_directories('.'),
  dependencies: ui_libraries,
)
