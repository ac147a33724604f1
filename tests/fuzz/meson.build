foreach name : ['rules', 'position', 'record', 'deck', 'knockout', 'people']
  source = f'fuzz-@name@.c'
  tested = name == 'people' ? model_dep : engine_dep

  if get_option('fuzzers')
    fuzzer = executable('fuzz-' + name, source, link_args: '-fsanitize=fuzzer', dependencies: tested)
    test('fuzz-' + name, find_program('run-fuzzer'),
      args: [fuzzer, name],
      env: test_env,
      depends: compiled_schema,
      timeout: 0,
      suite: ['fuzz', 'sanitized'],
    )
  else
    # Compiled all the same, so that the linter sees it and it cannot rot.
    static_library('fuzz-' + name, source, dependencies: tested)
  endif
endforeach
