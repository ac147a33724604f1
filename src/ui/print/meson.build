print_lib = static_library('yut-print',
  files(
    'yut-bracket-sheets.c',
    'yut-certificate.c',
    'yut-deck-sheets.c',
    'yut-print.c',
    'yut-sheet-board.c',
    'yut-sheet-pen.c',
    'yut-sheet-rules.c',
    'yut-sheet-throws.c',
    'yut-sheet-ways.c',
  ),
  dependencies: board_dep,
)

print_dep = declare_dependency(
  link_with: print_lib,
  include_directories: include_directories('.'),
  dependencies: board_dep,
)
