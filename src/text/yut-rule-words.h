/* The rule book's rules, as they read at one table. The caller owns a result unless it is const. */

#pragma once

#include "yut-rule-book.h"

/* The rule alone, with pieces or horses as @rules have them. */
const char *yut_rule_words_plain (const YutRule *rule, const YutRules *rules);

/* The same, and where its traps or twin are. The first rule says how many pieces each side has. */
char *yut_rule_words (const YutRule *rule, const YutSetup *setup);
char *yut_rule_words_sticks (const YutRules *rules);
