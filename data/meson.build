names = {'APP_ID': app_id, 'WEBSITE': get_option('website')}

schema = configure_file(
  input: 'yutnori.gschema.xml.in',
  output: app_id + '.gschema.xml',
  # Twice, since GSettings tells of no change to a key that a schema only inherits.
  configuration: names + {'PERSON_KEYS': import('fs').read('person-keys.xml')},
  install_dir: datadir / 'glib-2.0' / 'schemas',
)

compiled_schema = custom_target('schema',
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', meson.current_build_dir()],
  build_by_default: true,
)

i18n.merge_file(
  input: configure_file(input: 'yutnori.desktop.in', output: 'yutnori.desktop.in', configuration: names),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

i18n.merge_file(
  input: configure_file(
    input: 'yutnori.metainfo.xml.in',
    output: 'yutnori.metainfo.xml.in',
    configuration: names,
  ),
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

i18n.merge_file(
  input: 'yutnori.mime.xml',
  output: app_id + '.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

install_man('man/yutnori.6', 'man/yutnori-cli.6')

install_data('icons/app.svg',
  rename: app_id + '.svg',
  install_dir: datadir / 'icons' / 'hicolor' / 'scalable' / 'apps',
)
install_data('icons/app-symbolic.svg',
  rename: app_id + '-symbolic.svg',
  install_dir: datadir / 'icons' / 'hicolor' / 'symbolic' / 'apps',
)

data_resources = gnome.compile_resources('yut-data-resources',
  configure_file(input: 'data.gresource.xml.in', output: 'data.gresource.xml', configuration: names),
  source_dir: '.',
  c_name: 'yut_data',
)

# What the manual's figures are drawn from.
art = files(
  'art/board-round.svg',
  'art/board-square.svg',
  'art/emblem-blue.svg',
  'art/emblem-red.svg',
  'art/piece-blue.svg',
  'art/piece-red.svg',
  'art/stick-flat.svg',
  'art/stick-mark.svg',
  'art/stick-round.svg',
  'art/stick-shadow.svg',
)
