project('yutnori', 'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized', 'strip=true'],
)

fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = get_option('app_id')
prefix = get_option('prefix')
datadir = prefix / get_option('datadir')

glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
gmodule_dep = dependency('gmodule-no-export-2.0', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
rsvg_dep = dependency('librsvg-2.0', version: '>= 2.54', include_type: 'system')
pulse_dep = dependency('libpulse-simple', include_type: 'system')
math_dep = cc.find_library('m', required: false)

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('GETTEXT_PACKAGE', 'yutnori')
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('WEBSITE', get_option('website'))
config.set_quoted('DATADIR', datadir)
config.set_quoted('LOCALEDIR', prefix / get_option('localedir'))
config.set('HAVE_TARGET_CLONES', cc.links('''
  __attribute__ ((target_clones ("avx2", "default"))) static int zero (void) { return 0; }
  int main (void) { return zero (); }
''', args: '-Werror', name: 'target_clones'))
configure_file(output: 'config.h', configuration: config)
config_include = include_directories('.')

# With both bounds pinned, one source builds without warnings on old and new libraries.
foreach library, version : {'GLIB': '2_74', 'GDK': '4_8', 'ADW': '1_2'}
  foreach bound : ['MIN_REQUIRED', 'MAX_ALLOWED']
    add_project_arguments(f'-D@library@_VERSION_@bound@=@library@_VERSION_@version@', language: 'c')
  endforeach
endforeach

add_project_arguments(
  '-DG_LOG_DOMAIN="Yutnori"',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    # A switch over an enum names every value, so that a new one cannot be forgotten.
    '-Wswitch-enum',
    '-Wundef',
    '-Wwrite-strings',
    # Callbacks have the signatures that GLib gives them.
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

subdir('data')
subdir('po')
subdir('src')
subdir('help')
# What the programs need to run from the build folder.
uninstalled = {
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'YUTNORI_HELP_DIR': meson.project_build_root() / 'help' / 'uninstalled',
  'YUTNORI_LOCALE_DIR': meson.project_build_root() / 'po',
}
meson.add_devenv(uninstalled)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)

if get_option('tests')
  subdir('tests')
endif
