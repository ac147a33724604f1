weights = gnome.compile_resources('yut-weights', '../../data/weights/weights.gresource.xml',
  source_dir: '../../data/weights',
  c_name: 'yut_weights',
)

# Without fused multiply-add, every processor gets the same answers from the same weights.
# GCC's unroll-and-jam merges the rows' loops into one that it then fails to vectorise.
vectorised_args = cc.get_supported_arguments('-O3', '-ffp-contract=off', '-fno-loop-unroll-and-jam')
network_source = files('yut-network.c')

ai_lib = static_library('yut-ai',
  files(
    'yut-amateurs.c',
    'yut-analysis.c',
    'yut-comparison.c',
    'yut-computer.c',
    'yut-contest.c',
    'yut-danger.c',
    'yut-distances.c',
    'yut-facts.c',
    'yut-hint.c',
    'yut-inputs.c',
    'yut-judge.c',
    'yut-networks.c',
    'yut-orders.c',
    'yut-plan.c',
    'yut-race.c',
    'yut-reason.c',
    'yut-scorer.c',
    'yut-search.c',
  ),
  network_source,
  weights,
  c_args: vectorised_args,
  dependencies: [engine_dep, gio_dep],
)

ai_dep = declare_dependency(
  link_with: ai_lib,
  include_directories: include_directories('.'),
  dependencies: [engine_dep, gio_dep],
)
