text_lib = static_library('yut-text',
  files(
    'yut-call-words.c',
    'yut-coach-words.c',
    'yut-comparison-words.c',
    'yut-ending-words.c',
    'yut-history-words.c',
    'yut-language.c',
    'yut-lesson-words.c',
    'yut-measure-words.c',
    'yut-move-words.c',
    'yut-narration.c',
    'yut-position-words.c',
    'yut-question-explanation.c',
    'yut-question-words.c',
    'yut-refusal-words.c',
    'yut-review-words.c',
    'yut-sentence.c',
    'yut-turn-words.c',
    'yut-words.c',
  ),
  dependencies: [ai_dep, lessons_dep],
)

text_dep = declare_dependency(
  link_with: text_lib,
  include_directories: include_directories('.'),
  dependencies: [ai_dep, lessons_dep],
)
