/* Positions as text: “SIDES SEAT HELD OWED”, as yutnori-cli(6) describes. */

#pragma once

#include "yut-position.h"

/* Reads “y”, “h”, “5”, “5+5” or “23+23@27”, already in lower case. */
gboolean yut_group_parse (const char *word, const YutRules *rules, YutGroup *group, GError **error);
void yut_group_append (YutGroup group, GString *text);

gboolean
yut_position_parse (const char *text, const YutRules *rules, YutPosition *position, GError **error);
char *yut_position_to_string (const YutPosition *position);

/* Reads “RULES POSITION”. */
gboolean
yut_notation_parse (const char *text, YutRules *rules, YutPosition *position, GError **error);
