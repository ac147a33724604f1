/* The wishes and the fear before a throw, each with its animal. Its property is “referee”. */

#pragma once

#include <gtk/gtk.h>

#define YUT_TYPE_WISH_LIST (yut_wish_list_get_type ())
G_DECLARE_FINAL_TYPE (YutWishList, yut_wish_list, YUT, WISH_LIST, GtkBox)
