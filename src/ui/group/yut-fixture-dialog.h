/* What can be done with one game of the knock-out. @page holds the table. */

#pragma once

#include "yut-page.h"

/* Asks who won; for a game that has a result, to correct it. */
void yut_fixture_dialog_present (YutPage *page, guint fixture);
void yut_fixture_play (YutPage *page, guint fixture);
