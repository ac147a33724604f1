/* Sticks Only: a mat that fills the window, for people with a board and no sticks. */

#pragma once

#include "yut-page.h"

#define YUT_TYPE_STICKS_PAGE (yut_sticks_page_get_type ())
G_DECLARE_FINAL_TYPE (YutSticksPage, yut_sticks_page, YUT, STICKS_PAGE, YutPage)
