/* Bars for how often each throw came up, with lines for how often it should. */

#pragma once

#include <gtk/gtk.h>

#include "yut-sticks.h"

#define YUT_TYPE_ODDS_CHART (yut_odds_chart_get_type ())
G_DECLARE_FINAL_TYPE (YutOddsChart, yut_odds_chart, YUT, ODDS_CHART, GtkBox)

YutOddsChart *yut_odds_chart_new (void);

/* @odds add up to 1. A throw with no odds and no count is left out. */
void yut_odds_chart_set (YutOddsChart *self,
                         const guint counts[YUT_N_THROWS],
                         const double odds[YUT_N_THROWS]);
