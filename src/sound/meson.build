sound_lib = static_library('yut-sound',
  files(
    'yut-mixer.c',
    'yut-sound.c',
    'yut-speaker.c',
  ),
  dependencies: [engine_dep, gio_dep, pulse_dep, math_dep],
)

sound_dep = declare_dependency(
  link_with: sound_lib,
  include_directories: include_directories('.'),
  dependencies: [engine_dep, gio_dep, pulse_dep, math_dep],
)
