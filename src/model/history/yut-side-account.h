/* How a side's chance of winning got from the start of a game to its end, in words.
 *
 * Properties: “name”, “start”, “luck”, “own-moves”, “other-moves”, “end”, “grades”.
 */

#pragma once

#include "yut-analysis.h"
#include "yut-values.h"

#define YUT_TYPE_SIDE_ACCOUNT (yut_side_account_get_type ())
G_DECLARE_FINAL_TYPE (YutSideAccount, yut_side_account, YUT, SIDE_ACCOUNT, GObject)

YutSideAccount *yut_side_account_new (const YutSetup *setup, guint side, const YutAccount *account);
