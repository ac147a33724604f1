# Each folder sees only the headers of the folders that it depends on.
subdir('engine')
subdir('ai')
subdir('lessons')
subdir('text')
subdir('model')
subdir('sound')
subdir('tools')
subdir('ui')

app = executable('yutnori', 'main.c', dependencies: ui_dep, install: true)
