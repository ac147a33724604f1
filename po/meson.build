translations = i18n.gettext('yutnori', preset: 'glib', args: ['--add-location=file'])
