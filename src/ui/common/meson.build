common_lib = static_library('yut-common',
  files(
    'yut-bindings.c',
    'yut-caption.c',
    'yut-dialogs.c',
    'yut-fonts.c',
    'yut-item-grid.c',
    'yut-line-breaks.c',
    'yut-main-menu.c',
    'yut-odds-chart.c',
    'yut-page.c',
    'yut-preset-row.c',
    'yut-reduced-motion.c',
    'yut-shortcuts-dialog.c',
    'yut-stage.c',
    'yut-text-column.c',
    'yut-text-row.c',
    'yut-widgets.c',
    'yut-zoom.c',
  ),
  dependencies: ui_libraries,
)

common_dep = declare_dependency(
  link_with: common_lib,
  include_directories: include_directories('.'),
  dependencies: ui_libraries,
)
