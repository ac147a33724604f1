/* Every saved game, to resume, play back or delete. */

#pragma once

#include "yut-page.h"

#define YUT_TYPE_RECENT_PAGE (yut_recent_page_get_type ())
G_DECLARE_FINAL_TYPE (YutRecentPage, yut_recent_page, YUT, RECENT_PAGE, YutPage)
