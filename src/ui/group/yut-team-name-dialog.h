/* Mends the name of a knock-out's team, after the draw. */

#pragma once

#include "yut-page.h"

void yut_team_name_dialog_present (YutPage *page);
