/* Each rule in plain words, for the Rules page, the House Rules page and the manual's figures. */

#pragma once

#include "yut-lessons.h"
#include "yut-setup.h"

/* As a rule's option: no option changes it. */
#define YUT_EVERY_GAME YUT_N_OPTIONS

typedef struct
{
  const char *id;
  const char *heading;
  /* Its name among its option's values; NULL if House Rules does not offer it. */
  const char *choice;
  const char *text;
  /* The same for rules that have horses; NULL if it is no different. */
  const char *horse_text;
  /* May be NULL. For a trap or a twin it only has a description. */
  const YutDiagram *diagram;
  const YutLessonInfo *lesson;
  YutOption option;
  /* Unused for a set of points, whose rule applies unless the set is empty. */
  guint value;
} YutRule;

/* In reading order, with an option's values together. Ends with a NULL id. */
extern const YutRule yut_rule_book[];

/* The same for the party options. Their usual values change nothing, and so have no rules. */
extern const YutRule yut_party_book[];

/* A rule about Nak or Back-do applies only where that can be thrown. */
gboolean yut_rule_applies (const YutRule *rule, const YutRules *rules);

/* The rule's diagram, with a trap or a twin where @rules have it. FALSE if there is none. */
gboolean yut_rule_work_out (const YutRule *rule, const YutRules *rules, YutScene *scene);

/* Each YutRule of either book that applies, in reading order. (transfer container) */
GPtrArray *yut_rule_book_list (const YutSetup *setup);

/* The party rule in force for @option, or NULL. */
const YutRule *yut_party_book_find (YutOption option, const YutRules *rules);

/* The sticks' options are numbers, so they have no rules in the book. */
gboolean yut_rule_book_has_house_sticks (const YutRules *rules);

/* Every way from the yard round to the start corner. Each has a name, and no description. */
const YutDiagram *yut_rule_book_get_ways (YutPaths paths, guint *count);
