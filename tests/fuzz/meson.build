foreach name : ['rules', 'position', 'record']
  source = f'fuzz-@name@.c'

  if get_option('fuzzers')
    fuzzer = executable('fuzz-' + name, source, link_args: '-fsanitize=fuzzer', dependencies: engine_dep)
    test('fuzz-' + name, find_program('run-fuzzer'),
      args: [fuzzer, name],
      env: test_env,
      timeout: 0,
      suite: ['fuzz', 'sanitized'],
    )
  else
    # Compiled all the same, so that the linter sees it and it cannot rot.
    static_library('fuzz-' + name, source, dependencies: engine_dep)
  endif
endforeach
