/* People's names: as they are typed in a list, and those that are remembered from earlier games. */

#pragma once

#include <gio/gio.h>

#include "yut-setup.h"

#define YUT_KNOWN_NAMES_KEY "known-names"

/* Splits at commas, semicolons, tabs and line ends. No name is empty. (transfer full) */
GStrv yut_names_split (const char *text);

/* The same for a list as a teacher has it. A column of numbers, or “1.” before a name, is left out.
 * The second pupil of a name gets a number after it. (transfer full) */
GStrv yut_names_read_list (const char *text);

/* Puts the people of @setup first. Those who have not played for longest make room. */
void yut_names_remember (GSettings *settings, const YutSetup *setup);
void yut_names_forget (GSettings *settings, const char *name);
typedef enum
{
  YUT_NAME_OF_PERSON,
  YUT_NAME_OF_TEAM,
} YutNameKind;

/* Without a list's “1.” or “2)”. A bare number goes only before a person: “7 Stars” is a team. */
char *yut_names_dup_unnumbered (const char *line, YutNameKind kind);
