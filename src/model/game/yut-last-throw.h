/* What the mat shows of a record: its last throw, for as long as the turn lasts. */

#pragma once

#include "yut-record.h"
#include "yut-values.h"

YutFall yut_last_throw_find_fall (const YutRecord *record);

/* The same in words; empty once the turn has passed. */
const char *yut_last_throw_describe (const YutRecord *record);
