/* Each rule in plain words, for the Rules page, the House Rules page and the manual's figures. */

#pragma once

#include "yut-lessons.h"

/* As a rule's option: no option changes it. */
#define YUT_EVERY_GAME YUT_N_OPTIONS

typedef struct
{
  const char *id;
  const char *heading;
  /* Its name among its option's values; NULL if House Rules does not offer it. */
  const char *choice;
  const char *text;
  /* May be NULL. */
  const YutDiagram *diagram;
  const YutLessonInfo *lesson;
  YutOption option;
  guint value;
} YutRule;

/* In reading order, with an option's values together. Ends with a NULL id. */
extern const YutRule yut_rule_book[];

gboolean yut_rule_applies (const YutRule *rule, const YutRules *rules);

/* In the language in force. The first rule also says how many pieces a side has. */
char *yut_rule_dup_text (const YutRule *rule, guint n_pieces);

/* The sticks' options are numbers, so they have no rules in the book. */
char *yut_rule_book_dup_sticks_text (const YutRules *rules);
gboolean yut_rule_book_has_house_sticks (const YutRules *rules);

/* Every way from the yard round to the start corner. Each has a name, and no description. */
const YutDiagram *yut_rule_book_get_ways (YutPaths paths, guint *count);
