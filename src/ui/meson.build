ui_libraries = [model_dep, gmodule_dep, gtk_dep, adwaita_dep]

# Features use common/ and board/, and learn/ embeds the game view. Nothing else crosses.
subdir('compat')
subdir('common')
subdir('board')
subdir('game')
subdir('setup')
subdir('group')
subdir('learn')
subdir('history')
subdir('print')

ui_resources = gnome.compile_resources('yut-ui-resources', 'ui.gresource.xml', c_name: 'yut_ui')
features = [game_dep, setup_dep, group_dep, learn_dep, history_dep, print_dep]

ui_lib = static_library('yut-ui',
  files(
    'yut-application.c',
    'yut-navigator.c',
    'yut-window-actions.c',
    'yut-window-files.c',
    'yut-window-inhibit.c',
    'yut-window-unsaved.c',
    'yut-window.c',
  ),
  data_resources,
  sound_resources,
  ui_resources,
  dependencies: features,
)

# Whole, because nothing refers to the resources by name.
ui_dep = declare_dependency(
  link_whole: ui_lib,
  include_directories: include_directories('.'),
  dependencies: features,
)
