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
