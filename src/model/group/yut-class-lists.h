/* Lists of names that are kept under a name of their own, such as a class's. */

#pragma once

#include <gio/gio.h>

#define YUT_CLASS_LISTS_KEY "class-lists"

/* Their titles; and the names of one, which are NULL if there is no such list. (transfer full) */
GStrv yut_class_lists_dup_titles (GSettings *settings);
GStrv yut_class_lists_dup_names (GSettings *settings, const char *title);

/* The names in @text, as long as they would fit into one game. (transfer full) */
GStrv yut_class_lists_parse (const char *text, GError **error);

/* Keeps @names in place of the list @old_title, which is NULL for a new one. It fails rather than
 * replace any other. */
gboolean yut_class_lists_keep (GSettings *settings,
                               const char *old_title,
                               const char *title,
                               const char *const *names,
                               GError **error);
void yut_class_lists_delete (GSettings *settings, const char *title);
