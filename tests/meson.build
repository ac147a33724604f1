test_env = environment(uninstalled + {
  'G_DEBUG': 'fatal-warnings',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'LANGUAGE': 'en',
  'PYTHONDONTWRITEBYTECODE': '1',
  'YUTNORI_APP_ID': app_id,
  'YUTNORI_BUILD': meson.project_build_root(),
})

support = static_library('yut-test-support',
  files('support/yut-exact.c', 'support/yut-test-support.c'),
  c_args: '-DTEST_DATA_DIR="@0@"'.format(meson.current_source_dir() / 'data'),
  dependencies: engine_dep,
)
support_dep = declare_dependency(link_with: support, include_directories: 'support')

subdir('bench')

# Each test links only the folder that it is about.
unit_tests = {
  'engine/properties': engine_dep,
  'engine/record': engine_dep,
  'engine/sticks': engine_dep,
  'ai/baselines': ai_dep,
  'lessons/facts': lessons_dep,
  'model/course': model_dep,
  'model/game': model_dep,
  'model/narration': model_dep,
  'model/picker': model_dep,
  'model/saves': model_dep,
}

foreach name, dependency : unit_tests
  source = name.replace('/', '/test-') + '.c'
  test(name.replace('/', '-'),
    executable('test-' + name.underscorify(), source, dependencies: [dependency, support_dep]),
    env: test_env,
    depends: [compiled_schema, translations[0]],
    protocol: 'tap',
    timeout: 300,
    suite: 'unit',
  )
endforeach

validator = find_program('desktop-file-validate', required: false)
if validator.found()
  test('desktop-file', validator, args: desktop_file, suite: 'data')
endif

# The system's Python, since that is the one with the accessibility bindings.
python = import('python').find_installation('/usr/bin/python3', modules: 'pytest', required: false)
pytest = ['-m', 'pytest', '-q', '-p', 'no:cacheprovider']
built = [app, cli, compiled_schema, translations[0]]

if python.found()
  foreach name : ['tools/cli', 'po/translations']
    test(name.replace('/', '-'), python,
      args: [pytest, files(name.replace('/', '/test_') + '.py')],
      env: test_env,
      depends: built,
      timeout: 300,
      suite: 'scripts',
    )
  endforeach
endif

if python.found() and find_program('Xvfb', required: false).found()
  foreach name : ['course', 'games', 'language', 'saving']
    test('e2e-' + name, find_program('e2e/with-display'),
      args: [python.full_path(), pytest, files(f'e2e/test_@name@.py')],
      env: test_env,
      depends: built,
      timeout: 900,
      priority: 1,
      suite: 'e2e',
    )
  endforeach
endif
