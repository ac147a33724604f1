cli = executable('yutnori-cli',
  files(
    'yut-cli.c',
    'yut-cli-lines.c',
    'yut-cli-match.c',
    'yut-cli-study.c',
  ),
  dependencies: model_dep,
  install: true,
)

trainer = executable('yutnori-train',
  files('yut-learning.c', 'yut-self-play.c', 'yut-train.c'),
  c_args: vectorised_args,
  dependencies: ai_dep,
)
