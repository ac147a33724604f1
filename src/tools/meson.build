cli = executable('yutnori-cli',
  files(
    'yut-cli.c',
    'yut-cli-drills.c',
    'yut-cli-input.c',
    'yut-cli-lines.c',
    'yut-cli-match.c',
    'yut-cli-progress.c',
    'yut-cli-study.c',
  ),
  dependencies: text_dep,
  install: true,
)

trainer = executable('yutnori-train',
  files('yut-learning.c', 'yut-self-play.c', 'yut-train.c'),
  c_args: vectorised_args,
  dependencies: ai_dep,
)

sound_resources = gnome.compile_resources('yut-sound-resources', 'sounds.gresource.xml',
  c_name: 'yut_sound',
  dependencies: custom_target('sounds',
    output: [
      'backdo.wav', 'capture.wav', 'capture-stack.wav', 'cheer.wav', 'do.wav', 'gae.wav',
      'geol.wav', 'home.wav', 'match.wav', 'mo.wav', 'nak.wav', 'place.wav', 'roll.wav', 'sigh.wav',
      'stack.wav', 'step.wav', 'stick.wav', 'throw.wav', 'trap.wav', 'turn.wav', 'twin.wav',
      'win.wav', 'yut.wav',
    ],
    command: [
      executable('yutnori-sounds', 'yut-sounds.c', dependencies: [glib_dep, math_dep]),
      '@OUTDIR@',
    ],
  ),
)

figure_maker = executable('yutnori-figures', 'yut-figures.c', dependencies: [lessons_dep, rsvg_dep])
