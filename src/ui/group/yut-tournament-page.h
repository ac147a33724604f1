/* The knock-out: the form for a new one, its table with who is next, and its champions. */

#pragma once

#include "yut-page.h"

#define YUT_TYPE_TOURNAMENT_PAGE (yut_tournament_page_get_type ())
G_DECLARE_FINAL_TYPE (YutTournamentPage, yut_tournament_page, YUT, TOURNAMENT_PAGE, YutPage)
