/* Who is to do what next. The caller owns each result. */

#pragma once

#include "yut-record.h"

/* @has_variants says that the selected move can be made in several ways. */
char *yut_narrate_prompt (const YutRecord *record, gboolean has_variants);

/* What stands in the prompt's place while @event is being shown. It gives no result away. */
char *yut_narrate_doing (const YutEvent *event, const YutSetup *setup);

/* That @player has the turn after this one. */
char *yut_narrate_next (const YutSetup *setup, guint player);
