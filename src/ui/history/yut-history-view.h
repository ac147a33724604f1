/* Shows a spinner while the saved games are read, and then its content, or that there are none.
 *
 * Properties: “history”, “content”, and the “description” to show with no games.
 */

#pragma once

#include <adwaita.h>

#define YUT_TYPE_HISTORY_VIEW (yut_history_view_get_type ())
G_DECLARE_FINAL_TYPE (YutHistoryView, yut_history_view, YUT, HISTORY_VIEW, AdwBin)
