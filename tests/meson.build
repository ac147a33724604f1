test_env = environment(uninstalled + {
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'GDK_DEBUG': 'gl-disable',
  'GSETTINGS_BACKEND': 'memory',
  'GSK_RENDERER': 'cairo',
  'LANGUAGE': 'en',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'e2e/leaks.supp',
  'PYTHONDONTWRITEBYTECODE': '1',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'YUTNORI_APP_ID': app_id,
  'YUTNORI_BUILD': meson.project_build_root(),
})

support = static_library('yut-test-support',
  files('support/yut-exact.c', 'support/yut-test-support.c'),
  c_args: '-DTEST_DATA_DIR="@0@"'.format(meson.current_source_dir() / 'data'),
  dependencies: engine_dep,
)
support_dep = declare_dependency(link_with: support, include_directories: 'support')
app_support_dep = declare_dependency(
  sources: files('support/yut-test-app.c'),
  link_args: '-Wl,--wrap=rsvg_handle_render_document',
  dependencies: [ui_dep, support_dep],
)
session_support_dep = declare_dependency(sources: files('support/yut-test-session.c'), dependencies: model_dep)
sound_support_dep = declare_dependency(sources: sound_resources, dependencies: sound_dep)

# Each test links only the folders that it is about.
unit_tests = {
  'engine/evening': engine_dep,
  'engine/group': engine_dep,
  'engine/properties': engine_dep,
  'engine/record': engine_dep,
  'engine/sticks': engine_dep,
  'ai/baselines': ai_dep,
  'ai/coaching': ai_dep,
  'ai/comparison': ai_dep,
  'ai/levels': ai_dep,
  'ai/party': ai_dep,
  'lessons/content': lessons_dep,
  'lessons/facts': lessons_dep,
  'lessons/puzzles': [lessons_dep, ai_dep],
  'lessons/readiness': lessons_dep,
  'text/ending': text_dep,
  'text/questions': text_dep,
  'text/rules': text_dep,
  'text/sentence': text_dep,
  'model/advice': model_dep,
  'model/commentary': model_dep,
  'model/course': model_dep,
  'model/draft': model_dep,
  'model/evening': session_support_dep,
  'model/game': model_dep,
  'model/group': session_support_dep,
  'model/history': model_dep,
  'model/loose-sticks': model_dep,
  'model/matches': model_dep,
  'model/lineup': model_dep,
  'model/narration': model_dep,
  'model/move-selection': model_dep,
  'model/nothing-lost': session_support_dep,
  'model/practice': model_dep,
  'model/properties': model_dep,
  'model/released': session_support_dep,
  'model/saves': model_dep,
  'model/shelf': model_dep,
  'model/stars': model_dep,
  'model/turns': model_dep,
  'model/tutor': model_dep,
  'ui/sound': sound_support_dep,
}

foreach name, dependency : unit_tests
  source = name.replace('/', '/test-') + '.c'
  test(name.replace('/', '-'),
    executable('test-' + name.underscorify(), source, dependencies: [dependency, support_dep]),
    env: test_env,
    depends: [compiled_schema, translations[0]],
    protocol: 'tap',
    timeout: 1200,
    # It mostly waits for the disk, so it should not be left until last.
    priority: name == 'model/nothing-lost' ? 2 : 0,
    # Thousands of games would take a minute under the sanitizers.
    suite: name == 'ai/levels' ? 'strength' : 'unit',
  )
endforeach

# The system's Python, since that is the one with the accessibility bindings.
python = import('python').find_installation('/usr/bin/python3', modules: 'pytest',
  required: false,
)
pytest = ['-m', 'pytest', '-q', '-p', 'no:cacheprovider']
built = [app, cli, trainer, compiled_schema, translations[0], uninstalled_help]
with_display = find_program('e2e/with-display')

# A test that cannot run fails, and says what it lacks, rather than go missing from the count.
lacking = python.found() ? [] : ['pytest for /usr/bin/python3']
foreach program : ['Xvfb', 'openbox', 'xdotool', 'xprop', 'dbus-run-session', 'pdftotext', 'orca']
  lacking += find_program(program, required: false).found() ? [] : [program]
endforeach

if lacking.length() > 0
  message = 'The tests of the window and the scripts need: ' + ', '.join(lacking)
  warning(message)
  test('prerequisites', find_program('sh'), args: ['-c', 'echo "$0" >&2; exit 1', message])
endif

if python.found()
  foreach name : [
    'tools/cli', 'tools/drills', 'tools/generators', 'tools/build', 'po/translations',
    'data/validators', 'tools/dev',
  ]
    test(name.replace('/', '-'), python,
      args: [pytest, files(name.replace('/', '/test_') + '.py')],
      env: test_env,
      depends: built,
      timeout: 300,
      suite: 'scripts',
    )
  endforeach
endif

foreach name : ['growth', 'game-view', 'held-throws', 'inhibit', 'pages']
  test('ui-' + name, with_display,
    args: executable('test-ui-' + name, f'ui/test-@name@.c', dependencies: app_support_dep,
      link_args: name == 'inhibit' ? ['-Wl,--wrap=gtk_application_inhibit,--wrap=gtk_application_uninhibit'] : [],
    ),
    env: test_env,
    depends: built,
    timeout: 600,
    suite: 'e2e',
  )
endforeach

subdir('e2e')
subdir('fuzz')
subdir('bench')
subdir('desktop')
