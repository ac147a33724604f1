drag_source = executable('drag-source', 'drag-source.c', dependencies: gtk_dep)
export_sheet = executable('export-sheet', 'export-sheet.c', dependencies: ui_dep)

if python.found()
  # The longest come first.
  names = [
    'install', 'course', 'faults', 'games', 'pointer', 'table', 'files', 'access', 'saving', 'language',
    'setup',
    'practice',
    'stars',
    'print',
    'matches',
    'orca',
    'fonts',
    'desktop',
    'choosers',
    'meetings',
    'group',
  ]
  foreach name : names + 'monkey'
    test('e2e-' + name, with_display,
      args: [python.full_path(), pytest, files(f'test_@name@.py')],
      env: test_env,
      depends: [built, drag_source, export_sheet],
      timeout: 0,
      priority: 1,
      suite: {'monkey': 'sanitized', 'install': 'install', 'orca': 'orca'}.get(name, 'e2e'),
    )
  endforeach
endif
