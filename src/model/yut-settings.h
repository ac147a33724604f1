#pragma once

#include <gio/gio.h>

/* The app's settings. The schema is found under the install prefix even if the desktop does not
 * look there. */
GSettings *yut_settings_new (GError **error);

/* One person's lessons, practice and tips. Those of the empty @id are among @settings themselves,
 * where they were before there were people. (transfer full) */
GSettings *yut_settings_new_for_person (GSettings *settings, const char *id);

/* Adds @word to the list under @key, unless it is there; and takes it off. */
void yut_settings_add_word (GSettings *settings, const char *key, const char *word);
void yut_settings_remove_word (GSettings *settings, const char *key, const char *word);

/* Writes only if @value, which may be floating, is not what is stored. */
void yut_settings_update (GSettings *settings, const char *key, GVariant *value);
