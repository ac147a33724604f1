/* Luck against choice, for one side. Its property is “item”, a YutSideAccount. */

#pragma once

#include <gtk/gtk.h>

#define YUT_TYPE_ACCOUNT_CARD (yut_account_card_get_type ())
G_DECLARE_FINAL_TYPE (YutAccountCard, yut_account_card, YUT, ACCOUNT_CARD, GtkBox)
