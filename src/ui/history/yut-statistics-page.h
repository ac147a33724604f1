/* Wins, captures and throws, counted from the saved games. */

#pragma once

#include "yut-page.h"

#define YUT_TYPE_STATISTICS_PAGE (yut_statistics_page_get_type ())
G_DECLARE_FINAL_TYPE (YutStatisticsPage, yut_statistics_page, YUT, STATISTICS_PAGE, YutPage)
