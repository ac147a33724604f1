pages = [
  'background.page',
  'cards.page',
  'coach.page',
  'evening.page',
  'file-format.page',
  'glossary.page',
  'index.page',
  'keyboard.page',
  'knock-out.page',
  'learning.page',
  'matches.page',
  'party.page',
  'people.page',
  'playing.page',
  'practice.page',
  'preferences.page',
  'printing.page',
  'real-sticks.page',
  'rule-sets.page',
  'rules.page',
  'saved-games.page',
  'sticks-only.page',
]
languages = fs.read('LINGUAS').split()

gnome.yelp('yutnori', sources: pages)

figures = custom_target('figures',
  output: 'figures',
  command: [figure_maker, meson.project_source_root() / 'data' / 'art', '@OUTPUT@'],
  depend_files: art,
  install: true,
  install_dir: datadir / 'help' / 'C' / 'yutnori',
)

# A page that is opened by its path finds only the figures beside it.
foreach language : languages
  install_symlink('figures',
    pointing_to: '../../C/yutnori/figures',
    install_dir: datadir / 'help' / language / 'yutnori',
  )
endforeach

uninstalled_help = custom_target('uninstalled-help',
  output: 'uninstalled',
  command: [find_program('link-pages'), meson.current_source_dir(), '@OUTPUT@'],
  depends: figures,
  depend_files: ['LINGUAS', 'meson.build'],
  build_by_default: true,
)
