/* Bars for how often each throw came up, with lines for how often it should.
 *
 * Its property is “frequencies”. A throw with no odds and no count is left out.
 */

#pragma once

#include <gtk/gtk.h>

#define YUT_TYPE_ODDS_CHART (yut_odds_chart_get_type ())
G_DECLARE_FINAL_TYPE (YutOddsChart, yut_odds_chart, YUT, ODDS_CHART, GtkBox)
