# Clang makes a global symbol for each cloned function, even a static one.
renamed = ['-Drun_layers=plain_run_layers']
foreach function : ['new', 'free', 'prepare', 'evaluate', 'to_bytes', 'from_bytes']
  renamed += f'-Dyut_network_@function@=plain_yut_network_@function@'
endforeach

plain_network = static_library('plain-network', network_source,
  c_args: [vectorised_args, renamed, '-fno-tree-vectorize', '-fno-tree-slp-vectorize'],
  dependencies: ai_dep,
)

executable('bench-computer',
  files(
    'bench-computer.c',
    'bench-networks.c',
    'bench-reasons.c',
    'bench-speed.c',
    'bench-strength.c',
  ),
  link_with: plain_network,
  dependencies: [ai_dep, support_dep],
)

executable('bench-engine', 'bench-engine.c', dependencies: [engine_dep, support_dep])
foreach name : ['frames', 'answers']
  executable('bench-' + name, f'bench-@name@.c', dependencies: app_support_dep)
endforeach
executable('bench-sound', 'bench-sound.c', dependencies: sound_support_dep)
executable('empty-window', 'empty-window.c', dependencies: adwaita_dep)
shared_module('first-frame', 'first-frame.c', dependencies: gtk_dep)
